"""The watch: the people of a city in its homeland, who must be beaten company by company."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Ruleset, Settlement, World
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.war.events import Battle, SettlementCaptured
from entrepot.systems.war.fighters import Fighter, fighter_at


def full_watch(rules: Ruleset, population: int) -> int:
    each = rules.of(CityRules).watch.citizens_per_company
    return 1 + population // each if each else 0


def companies(world: World, city: Settlement) -> int:
    """Those that stand today."""
    if city.kind != "colony" or not world.is_home(city.seat, city.tile):
        return 0
    return max(0, full_watch(world.rules, city.population) - city.city.watch_beaten)


def watchmen(world: World, tile: Tile) -> Fighter | None:
    city = world.settlement_at.get(tile)
    if city is None or not (standing := companies(world, city)):
        return None
    company = fighter_at(world, city, "city_watch", world.of(CityRules).watch.defence)
    company.behind = standing - 1
    return company


def thin_the_watch(world: World, event: Battle | SettlementCaptured) -> None:
    city = world.state.settlements.get(event.settlement)
    if city and isinstance(event, SettlementCaptured):
        sullen = world.of(CityRules).watch.sullen_turns
        city.city.watch_beaten = sullen and full_watch(world.rules, city.population) + sullen
    elif city and isinstance(event, Battle) and event.won and not event.defender:
        city.city.watch_beaten += companies(world, city) > 0


def rally_the_watch(world: World, seat: Seat) -> None:
    """One company a turn."""
    for city in world.settlements_of(seat):
        if city.city.watch_beaten:
            city.city.watch_beaten -= 1
