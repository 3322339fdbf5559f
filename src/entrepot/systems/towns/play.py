"""When the computer makes a town, and what a town's people work for."""

from entrepot.kernel import FOOD, HAMMERS, Settlement
from entrepot.systems.cities.happiness import housing, room_under_cap
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.settlements.production import production
from entrepot.systems.towns.life import cities_of, percent_lost, speciality_of, town_of
from entrepot.systems.towns.orders import MakeTown
from entrepot.systems.towns.rules import TownRules
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import partners

_HOME_CITIES = 2
_LEAST_TOWN = 5
_REVIEW_TURNS = 5
_FOOD_WORTH = 10
_RAW_WORTH = 2
_MOST_LOSS = 20


def keep_towns(player: Player) -> None:
    """At the cap, the lesser homeland cities make room for colonies."""
    world, seat = player.world, player.seat
    if not player.every(_REVIEW_TURNS):
        return
    for site in world.colonies_of(seat):
        if town_of(world, site):
            player.do(MakeTown(site.id, _speciality(player, site)))
    cities = [city for city in cities_of(world, seat) if world.is_home(seat, city.tile)]
    lesser = [city for city in cities if city is not capital_of(world, seat)]
    if len(cities) > _HOME_CITIES and room_under_cap(world, seat) <= 0:
        smallest = min(lesser, key=lambda city: city.population)
        if smallest.population >= _LEAST_TOWN:
            player.do(MakeTown(smallest.id, _speciality(player, smallest)))


def _speciality(player: Player, site: Settlement) -> str:
    world, table = player.world, player.rules.of(TownRules).specialities
    seat, enemies = player.seat, partners(player.world, player.seat)
    has_room = housing(world, site).total > site.population + 1
    could_feed = any(
        housing(world, city).total > city.population
        and percent_lost(world, site, city) <= _MOST_LOSS
        for city in cities_of(world, seat)
        if city is not site
    )
    made = production(world, site)

    def worth(id: str) -> float:
        each = table[id]
        if each.militia_percent:
            return 9 * any(world.at_war(seat, other) for other in enemies)
        if each.feeds or each.growth_percent:
            return 8 * could_feed if each.feeds else 6 * has_room
        return min(7, sum(made.output(effect.scope) / 2 for effect in each.effects))

    return max(table, key=worth)


def town_outputs(player: Player, site: Settlement) -> dict[str, int]:
    rules, town = player.rules.of(TownRules), town_of(player.world, site)
    if town is None:
        return {}
    speciality = speciality_of(player.world, town)
    is_hungry = speciality.feeds or speciality.militia_percent or speciality.growth_percent
    wants_hammers = any(effect.scope == HAMMERS for effect in speciality.effects)
    raw = dict.fromkeys(rules.raw_goods, _RAW_WORTH * rules.gold_per_hammer * (1 + wants_hammers))
    return {**raw, FOOD: _FOOD_WORTH if is_hungry else -_FOOD_WORTH // 2}
