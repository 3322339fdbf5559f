"""How colonies weigh on the villages near them, and how time and missions calm those."""

from functools import cache, partial
from typing import NamedTuple

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.core.numbers import trunc_div
from entrepot.kernel import Settlement, Village, World
from entrepot.systems.land.claims import villages_stamp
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


_NO_PRESSURE = Pressure()


def pressures(world: World) -> dict[int, Pressure]:
    """By village, for those that feel any: only the heaviest neighbour counts."""
    heaviest: dict[int, Pressure] = {}
    for nation in world.powers():
        # A city in its own homeland is an old neighbour, not a newcomer.
        colonies = [c for c in world.colonies_of(nation.seat) if not world.is_home(c.seat, c.tile)]
        troops = cache(partial(_troops, world, _attacks(world, nation.seat) if colonies else {}))
        effects = world.effects(nation.seat)
        for colony in colonies:
            for village, presence in _presences(world, colony):
                amount = effects.apply(PeoplesEffect.ALARM_RISE, presence + troops(village.tile))
                if amount > heaviest.get(village.id, _NO_PRESSURE).amount:
                    heaviest[village.id] = Pressure(amount, colony.seat)
    villages = world.state.villages
    return {id: _as_felt(world, villages[id], pressure) for id, pressure in heaviest.items()}


def _presences(world: World, colony: Settlement) -> list[tuple[Village, int]]:
    """What its people and buildings weigh on each village in reach."""
    rules = world.of(PeoplesRules).pressure
    human = world.nation(colony.seat).unaided
    weight = rules.building_weight[world.level] if human else rules.computer_building_weight
    built = len(colony.buildings) * weight // rules.computer_building_weight
    buildings = (built - rules.free_buildings) // rules.buildings_per_point
    people = colony.population
    size = people + max(0, people - rules.crowded_above) + buildings + level_for(world, colony.seat)

    def weigh(village: Village, distance: int) -> int:
        presence = size + min(people // 2, level_of(world, village.seat).rank)
        amount = max(0, (2 * presence - distance - 1) // (distance + rules.distance_offset))
        is_overseas = landmass(world, colony.tile) != landmass(world, village.tile)
        return amount // 2 if is_overseas else amount

    def weigh_all() -> list[tuple[Village, int]]:
        near = villages_near(world, colony.tile, rules.reach)
        return [(village, weigh(village, distance)) for village, distance in near]

    return world.memo(("presences", colony.id), weigh_all, (size, people, villages_stamp(world)))


def _attacks(world: World, seat: Seat) -> dict[Tile, int]:
    """The summed attack of the troops on each tile. A garrison counts for half."""
    attacks: dict[Tile, int] = {}
    for unit in world.units_of(seat):
        kind = world.type_of(unit)
        if kind.attack > 1 and kind.domain == "land" and not unit.carrier:
            attacks[unit.tile] = attacks.get(unit.tile, 0) + kind.attack
    return {tile: n // 2 if tile in world.settlement_at else n for tile, n in attacks.items()}


def _troops(world: World, attacks: dict[Tile, int], village: Tile) -> int:
    reach = world.of(PeoplesRules).pressure.troop_reach
    total = 0
    for tile in attacks.keys() & world.grid.square(village, reach, corners=False):
        total += attacks[tile] // 2 if world.grid.steps(tile, village) > 1 else attacks[tile]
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
