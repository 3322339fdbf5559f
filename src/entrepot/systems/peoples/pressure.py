"""How colonies weigh on the villages near them, and how time and missions calm those."""

from functools import cache, partial
from typing import NamedTuple

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.core.numbers import trunc_div
from entrepot.kernel import Settlement, Village, World
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.alarm import (
    add_grudge,
    alarm_of,
    band_at,
    level_for,
    regard,
    set_alarm,
)
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.villages import (
    dice,
    is_expert_mission,
    level_of,
    people_of,
    villages_near,
    villages_of,
)


class Pressure(NamedTuple):
    amount: int = 0
    seat: Seat = NOBODY


def pressures(world: World) -> dict[int, Pressure]:
    """By village, for those that feel any: only the heaviest neighbour counts."""
    reach = world.of(PeoplesRules).pressure.reach
    heaviest: dict[int, Pressure] = {}
    for nation in world.powers():
        troops = cache(partial(_troops, world, nation.seat))
        for colony in world.colonies_of(nation.seat):
            # A city in its own homeland is an old neighbour, not a newcomer.
            if world.is_home(colony.seat, colony.tile):
                continue
            for village, distance in villages_near(world, colony.tile, reach):
                amount = _colony_pressure(world, colony, village, distance, troops(village.tile))
                if amount > heaviest.get(village.id, Pressure()).amount:
                    heaviest[village.id] = Pressure(amount, colony.seat)
    villages = world.state.villages
    return {id: _as_felt(world, villages[id], pressure) for id, pressure in heaviest.items()}


def _colony_pressure(
    world: World, colony: Settlement, village: Village, distance: int, troops: int
) -> int:
    rules = world.of(PeoplesRules).pressure
    human = world.nation(colony.seat).unaided
    weight = rules.building_weight[world.level] if human else rules.computer_building_weight
    built = len(colony.buildings) * weight // rules.computer_building_weight
    buildings = (built - rules.free_buildings) // rules.buildings_per_point
    people = colony.population
    presence = people + max(0, people - rules.crowded_above)
    presence += min(people // 2, level_of(world, village.seat).rank)
    presence += buildings + level_for(world, colony.seat)
    amount = max(0, (2 * presence - distance - 1) // (distance + rules.distance_offset))
    if landmass(world, colony.tile) != landmass(world, village.tile):
        amount //= 2
    amount += troops
    return world.effects(colony.seat).apply(PeoplesEffect.ALARM_RISE, amount)


def _troops(world: World, seat: Seat, village: Tile) -> int:
    reach = world.of(PeoplesRules).pressure.troop_reach
    total = 0
    for tile in world.units_by_tile.keys() & world.grid.square(village, reach, corners=False):
        units = world.units_by_tile[tile]
        if units[0].seat != seat:
            continue
        types = [world.type_of(unit) for unit in units if not unit.carrier]
        attack = sum(each.attack for each in types if each.attack > 1 and each.domain == "land")
        if tile in world.settlement_at:
            attack //= 2
        if world.grid.steps(tile, village) > 1:
            attack //= 2
        total += attack
    return total


def _as_felt(world: World, village: Village, pressure: Pressure) -> Pressure:
    rules = world.of(PeoplesRules).pressure
    amount = pressure.amount
    if village.mission != NOBODY:
        own = village.mission == pressure.seat
        percents = rules.mission_percent if own else rules.rival_mission_percent
        amount += trunc_div(amount * percents[is_expert_mission(world, village)], 100)
    return Pressure(amount * 2 if village.capital else amount, pressure.seat)


def mission_calm(world: World, village: Village) -> int:
    calm = world.of(PeoplesRules).missions.calm[is_expert_mission(world, village)]
    if village.capital:
        calm *= 2
    return world.effects(village.mission).apply(PeoplesEffect.MISSION_CALM, calm)


def weigh_neighbours(world: World, people: Seat, felt: dict[int, Pressure]) -> None:
    """One turn of a nation's feelings toward every player."""
    rules = world.of(PeoplesRules)
    _calm_with_time(world, people)
    for village in villages_of(world, people):
        if village.mission != NOBODY:
            calm = mission_calm(world, village)
            regard(world, people, village.mission).calm += calm
            add_grudge(village, village.mission, -rules.missions.grudge_per_calm * calm)
        if village.id in felt:
            amount, seat = felt[village.id]
            regard(world, people, seat).calm -= amount
            grudge = amount // 2 if village.mission == seat else amount
            grudge += alarm_of(world, people, seat) // rules.alarm.grudge_divisor
            add_grudge(village, seat, grudge)
    for seat, held in people_of(world, people).regards.items():
        if points := trunc_div(held.calm, rules.alarm.calm_per_point):
            held.calm -= points * rules.alarm.calm_per_point
            # Effects have softened the pressure already, and would round a point away.
            set_alarm(world, people, seat, held.alarm - points)


def _calm_with_time(world: World, people: Seat) -> None:
    roll = dice(world).roll
    one_in = world.of(PeoplesRules).alarm.calm_one_in
    villages = len(villages_of(world, people))
    for seat in world.nation(people).stances:
        if world.nation(seat).has_declared:
            continue
        held = regard(world, people, seat)
        heat = band_at(world, held.alarm) ** 2
        held.calm += sum(roll(1, one_in - heat) == 1 for _ in range(villages * (heat + 1)))
