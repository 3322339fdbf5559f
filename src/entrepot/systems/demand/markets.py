"""Which goods each land demands, and how many tons of them."""

from collections.abc import Iterator
from typing import NamedTuple

from entrepot.core.ids import GoodId
from entrepot.kernel import Breakdown, Refusal, Ruleset, Settlement, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import Commerce, Market


class NotDemanded(Refusal, frozen=True):
    land: str
    good: GoodId


class Census(NamedTuple):
    population: int
    specialists: int


def is_demanded(rules: Ruleset, land: str, good: GoodId) -> bool:
    ware = rules.wares.get(good)
    return ware is not None and ware.kind in ("resource", "craft") and ware.land != land


def demanded_goods(rules: Ruleset, land: str) -> list[GoodId]:
    """The resources, then the crafts."""
    return [good for good in rules.wares if is_demanded(rules, land, good)]


def is_luxury(rules: Ruleset, good: GoodId) -> bool:
    return rules.wares[good].kind == "craft"


def check_market(rules: Ruleset, land: str, good: GoodId) -> Refusal | None:
    if land not in rules.lands:
        return Unknown("land", land)
    if good not in rules.goods:
        return Unknown("good", good)
    return None if is_demanded(rules, land, good) else NotDemanded(land, good)


def census(world: World, land: str) -> Census:
    towns = [s for s in world.state.settlements.values() if land_at(world, s.tile) == land]
    return Census(
        sum(town.population for town in towns), sum(len(specialists(town)) for town in towns)
    )


def demand_for(world: World, people: Census, good: GoodId) -> Breakdown:
    """The tons a turn that a land with these people wants."""
    rules = world.of(DemandRules)
    tons = Breakdown()
    if is_luxury(world.rules, good):
        tons.add("base", rules.luxury_base)
        tons.add("specialists", people.specialists // rules.specialists_per_ton)
        tons.become("crisis", max(1, tons.total * world.of(Commerce).luxury_percent // 100))
    else:
        tons.add("base", rules.base)
        tons.add("population", people.population // rules.people_per_ton)
    return tons


def market_of(world: World, land: str, good: GoodId) -> Market:
    """For reading only: a market that has never opened is not in the state."""
    demand = world.of(Commerce).lands.get(land)
    return (demand and demand.markets.get(good)) or Market()


def latest_demand(world: World, land: str, good: GoodId) -> int:
    """The demand as everyone last saw it."""
    rounds = market_of(world, land, good).rounds
    return rounds[-1].demand if rounds else demand_for(world, census(world, land), good).total


def contentment(world: World, city: Settlement) -> Iterator[tuple[str, int]]:
    demand = world.of(Commerce).lands.get(world.nation(city.seat).homeland)
    if demand and world.is_home(city.seat, city.tile):
        yield "demand_met", demand.happiness
        yield "luxuries", demand.luxury_happiness
