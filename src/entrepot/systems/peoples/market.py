"""What a village has to spare and what it wants."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import GoodId, Seat
from entrepot.core.numbers import sign
from entrepot.kernel import FOOD, HORSES, Village, World, clamp, plus_percent
from entrepot.systems.land.claims import villages_stamp
from entrepot.systems.peoples.rules import Measure, PeoplesRules
from entrepot.systems.peoples.state import People
from entrepot.systems.peoples.villages import level_of, people_of, villages_of

CROPS = ("sugar", "tobacco", "cotton")


class Market(NamedTuple):
    supply: dict[GoodId, int]
    demand: dict[GoodId, int]
    """Both have every good of the ruleset, in its order."""


def market_of(world: World, village: Village) -> Market:
    rules = world.of(PeoplesRules).market
    glut = people_of(world, village.seat).glut
    country = _tally(world, village)
    supply = _supply(world, village, country)
    demand = _demand(world, village, country, supply)
    market = Market({}, {})
    for good in world.rules.goods:
        spare = supply[good] if good in supply and _for_sale(world, village, good) else 0
        if not (spare or good in demand or good in glut):
            market.supply[good] = market.demand[good] = 0
            continue
        wanted = clamp(demand.get(good, 0), 0, rules.most_demand)
        if village.capital:
            spare = plus_percent(spare, rules.capital_supply_percent.get(good, 0))
            wanted = plus_percent(wanted, rules.capital_demand_percent.get(good, 0))
        loads = (glut.get(good, 0) + rules.glut_tons // 2) // rules.glut_tons
        sated = wanted - loads * rules.glut_demand
        market.supply[good] = max(sign(spare), spare - max(0, sated) // 2)
        market.demand[good] = max(1, sated - spare // 2) if sated > 0 else 0
    return market


def wares(world: World, market: Market) -> list[GoodId]:
    """The goods that it sells, the most plentiful first."""
    goods = [good for good in _ranked(market.supply) if good != FOOD]
    return goods[: world.of(PeoplesRules).market.wares]


def wants(world: World, market: Market) -> list[GoodId]:
    """The goods that it would most like to buy."""
    own = [FOOD, *wares(world, market)]
    goods = [good for good in _ranked(market.demand) if good not in own]
    return goods[: world.of(PeoplesRules).chiefs.wants_told]


def stock_measures(people: People) -> dict[Measure, int]:
    return {"base": 1, "herds": people.herds, "lots": people.lots}


def weighted_sum(weights: dict[Measure, int], measures: dict[Measure, int]) -> int:
    return sum(weight * measures.get(measure, 0) for measure, weight in weights.items())


def record_deal(people: People, good: GoodId, tons: int) -> None:
    """`tons` were sold to the nation, or bought from it if below 0."""
    people.glut[good] = people.glut.get(good, 0) + tons


def fade_glut(people: People, tons: int) -> None:
    people.glut = {
        good: glut - sign(glut) * tons for good, glut in people.glut.items() if abs(glut) > tons
    }


def _ranked(amounts: dict[GoodId, int]) -> list[GoodId]:
    return sorted((good for good in amounts if amounts[good] > 0), key=lambda g: -amounts[g])


def _for_sale(world: World, village: Village, good: GoodId) -> bool:
    land = world.of(PeoplesRules).market.only_in.get(good)
    return land is None or land == world.rules.land_ids[world.map.land[village.tile]]


def _tally(world: World, village: Village) -> Counter[str]:
    """Callers share the result, and must not change it."""
    rules, terrain = world.of(PeoplesRules).market, world.map.terrain
    wild = [
        terrain[tile]
        for tile in world.grid.square(village.tile, rules.reach)
        if tile not in world.worked_by and tile not in world.settlement_at
    ]

    def count() -> Counter[str]:
        country: Counter[str] = Counter()
        for code, tiles in Counter(wild).items():
            for measure, amount in rules.country.get(world.rules.terrain_ids[code], {}).items():
                country[measure] += tiles * amount
        return country

    return world.memo(("country", village.id), count, wild)


def _ranges(world: World, people: Seat) -> int:
    """The mountains of `_tally`, over all of a nation's villages."""
    rules = world.of(PeoplesRules).market

    def country() -> NDArray[np.intp]:
        squares = [world.grid.square(v.tile, rules.reach) for v in villages_of(world, people)]
        return np.concatenate(squares)

    tiles = world.memo(("country", people), country, villages_stamp(world))
    by_terrain = [
        rules.country.get(each, {}).get("mountains", 0) for each in world.rules.terrain_ids
    ]
    mountains = np.array(by_terrain)[np.frombuffer(world.map.terrain, np.uint8)[tiles]]
    return sum(
        by_terrain[world.map.terrain[tile]]
        for tile in tiles[mountains != 0].tolist()
        if tile not in world.worked_by and tile not in world.settlement_at
    )


def _supply(world: World, village: Village, country: Counter[str]) -> dict[GoodId, int]:
    rules = world.of(PeoplesRules).market
    level = level_of(world, village.seat)
    villages = villages_of(world, village.seat)
    fish = country["water"] * (level.rank + 1) // rules.water_per_catch * rules.catch
    supply = {crop: country[crop] for crop in CROPS}
    supply[FOOD] = (level.rank + village.size + 1) * (country[FOOD] + fish) // level.food_divisor
    supply["furs"] = country["furs"] // 2 // (level.rank + 1)
    supply["cloth"] = (level.rank + country["cotton"]) // 2 * 2
    supply["coats"] = (level.rank + supply["furs"]) // 2 * 2
    supply[HORSES] = people_of(world, village.seat).horses // (len(villages) // 2 + 1)
    if level.mines_ore:
        supply["ore"] = country["ore"]
    if level.silver_per_mountain:
        shared = level.rank * _ranges(world, village.seat) // len(villages)
        supply["silver"] = level.silver_per_mountain * country["mountains"] + shared
    return supply


def _demand(
    world: World, village: Village, country: Counter[str], supply: dict[GoodId, int]
) -> dict[GoodId, int]:
    level = level_of(world, village.seat)
    people = village.size + 1
    measures: dict[Measure, int] = {
        **stock_measures(people_of(world, village.seat)),
        "people": people,
        "people_squared": people * people,
        "level": level.rank,
        "level_by_people": level.rank * people,
        "cold": country["cold"],
        "warm": country["warm"],
        "half_warm": country["warm"] // 2,
        "winter_work": level.rank * people << (country["cold"] // 2 + 1),
        "cloth": supply["cloth"],
        "furs": supply["furs"],
    }
    table = world.of(PeoplesRules).market.demand
    demand = {good: weighted_sum(weights, measures) for good, weights in table.items()}
    demand[FOOD] = demand.get(FOOD, 0) * level.appetite_percent // 100
    return demand
