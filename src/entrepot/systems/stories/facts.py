"""The facts that a condition can ask about. A system can add its own to `FACTS`."""

from collections.abc import Iterable

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World, scopes
from entrepot.kernel.conditions import Condition, Fact, facts
from entrepot.systems.advances.study import knows
from entrepot.systems.cities.happiness import happiness, housing
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.europe.market import bid, has_port, port_of
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.offerings import rival_centres
from entrepot.systems.faith.victory import census
from entrepot.systems.independence.theatre import colonies_abroad
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.land.rebellions import rebellion_of
from entrepot.systems.land.regions import is_port
from entrepot.systems.outposts.charters import outposts_of
from entrepot.systems.settlements.census import population
from entrepot.systems.stories.state import Stories
from entrepot.systems.war.stances import partners

_GOOD = scopes.entries_of("a good", "goods")
_ANY_GOOD = scopes.entries_of("a good", "goods", required=False)


def _sold(world: World, seat: Seat, good: str) -> int:
    quotes = port_of(world, seat).quotes if has_port(world, seat) else {}
    return sum(max(0, quote.net_sold) for id, quote in quotes.items() if good in ("", id))


def _followers(world: World, seat: Seat) -> int:
    people, creed = census(world), creed_of(world, seat)
    return 100 * people[creed] // max(1, people.total()) if creed else 0


def _choice(world: World, seat: Seat, story: str) -> int:
    telling = world.of(Stories).told.get(story, {}).get(seat)
    return telling.choice if telling else 0


def _is_free(world: World, seat: Seat) -> bool:
    rebellion = rebellion_of(world, seat)
    return rebellion is not None and rebellion.outcome == "won"


def _rival_centres(world: World, site: Settlement) -> int:
    return rival_centres(world, [site], creed_of(world, site.seat))


OF_NATIONS = {
    "turn": Fact(lambda world, _: world.turn),
    "year": Fact(lambda world, _: world.rules.calendar.shown_year(world.turn)),
    "nation": Fact(
        lambda world, seat, of: civilization_of(world, seat) == of,
        scope=scopes.entries_of("a nation", "nations"),
        is_switch=True,
    ),
    "choice": Fact(_choice, scope=scopes.entries_of("a story", "stories")),
    "gold": Fact(lambda world, seat: world.nation(seat).gold),
    "influence": Fact(lambda world, seat: world.nation(seat).influence, needs="cities"),
    "tax": Fact(lambda world, seat: world.nation(seat).tax),
    "population": Fact(population),
    "settlements": Fact(lambda world, seat: len(world.colonies_of(seat))),
    "colonies": Fact(lambda world, seat: len(colonies_abroad(world, seat))),
    "outposts": Fact(lambda world, seat: len(outposts_of(world, seat)), needs="outposts"),
    "units": Fact(
        lambda world, seat, of: sum(of in ("", unit.type) for unit in world.units_of(seat)),
        scope=scopes.UNITS,
    ),
    "advance": Fact(
        knows,
        scope=scopes.entries_of("an advance", "advances"),
        needs="advances",
        is_switch=True,
    ),
    "wars": Fact(
        lambda world, seat: sum(world.at_war(seat, each) for each in partners(world, seat)),
    ),
    "rebels": Fact(lambda world, seat: world.nation(seat).rebel_percent),
    "independent": Fact(_is_free, needs="independence", is_switch=True),
    "price": Fact(
        lambda world, seat, of: bid(world, seat, of) if has_port(world, seat) else 0,
        scope=_GOOD,
    ),
    "sold": Fact(_sold, scope=_ANY_GOOD),
    "monopolies": Fact(
        lambda world, seat, of: sum(of in ("", good) for _, good in monopolies_of(world, seat)),
        scope=_ANY_GOOD,
        needs="demand",
    ),
    "religion": Fact(
        lambda world, seat: bool(creed_of(world, seat)),
        needs="faith",
        is_switch=True,
    ),
    "followers": Fact(_followers, needs="faith"),
}
OF_SETTLEMENTS = {
    "citizens": Fact(lambda _, site: site.population),
    "coastal": Fact(lambda world, site: is_port(world, site.tile), is_switch=True),
    "abroad": Fact(lambda world, site: not in_homeland(world, site), is_switch=True),
    "building": Fact(
        lambda _, site, of: of in site.buildings,
        scope=scopes.entries_of("a building", "buildings"),
        is_switch=True,
    ),
    "stock": Fact(lambda _, site, of: site.stock.get(of, 0), scope=_GOOD),
    "specialists": Fact(lambda _, site: len(specialists(site))),
    "happiness": Fact(lambda world, site: happiness(world, site).total, needs="cities"),
    "room": Fact(
        lambda world, site: housing(world, site).total - site.population,
        needs="cities",
    ),
    "ruins": Fact(lambda _, site: len(site.city.ruins), needs="cities"),
    "rival_centres": Fact(_rival_centres, needs="faith"),
}
EVERY_FACT = OF_NATIONS | {id: fact._replace(is_local=True) for id, fact in OF_SETTLEMENTS.items()}


def reading(world: World, seat: Seat, site: Settlement | None, condition: Condition) -> int | None:
    """None for a settlement's fact, where there is no settlement."""
    fact = facts()[condition.fact]
    if fact.is_local and site is None:
        return None
    subject = [condition.of] if fact.scope else []
    return int(fact.read(world, site if fact.is_local else seat, *subject))


def hold(
    world: World, seat: Seat, site: Settlement | None, conditions: Iterable[Condition]
) -> bool:
    readings = ((each, reading(world, seat, site, each)) for each in conditions)
    return all(value is not None and each.admits(value) for each, value in readings)
