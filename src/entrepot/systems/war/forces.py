"""How strong a unit is before any fight, and how strong a nation."""

from collections.abc import Iterable
from typing import Literal

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Breakdown, Unit, World, plus_percent
from entrepot.systems.units.cargo import holds_used
from entrepot.systems.war.rules import CombatRules, NavalRules, WarEffect

Role = Literal["attack", "defence"]


def is_ship(world: World, unit: Unit) -> bool:
    return world.type_of(unit).domain == "sea"


def is_privateer(world: World, unit: Unit) -> bool:
    return unit.type == world.of(NavalRules).privateer


def is_warship(world: World, unit: Unit) -> bool:
    return is_ship(world, unit) and world.type_of(unit).attack > 0


def troop_types(world: World) -> set[str]:
    """The land units that are armed for war, as a scout is not."""

    def find() -> set[str]:
        types, least = world.rules.unit_types.items(), world.of(CombatRules).armed_from
        return {id for id, kind in types if kind.domain == "land" and kind.attack >= least}

    return world.memo("troop_types", find)


def is_troop(world: World, unit: Unit) -> bool:
    return unit.type in troop_types(world)


def is_native(world: World, seat: Seat) -> bool:
    return world.nation(seat).kind == "native"


def is_veteran(world: World, unit: Unit) -> bool:
    combat = world.of(CombatRules)
    return unit.profession == combat.veteran and unit.type in combat.continentals


def troops_at(world: World, tile: Tile) -> list[Unit]:
    armed = troop_types(world)
    return [unit for unit in world.units_at(tile) if unit.type in armed]


def stat(world: World, unit: Unit, role: Role) -> int:
    kind = world.type_of(unit)
    step, figure = (
        (WarEffect.ATTACK, kind.attack) if role == "attack" else (WarEffect.DEFENCE, kind.defence)
    )
    return world.effects(unit.seat).apply(step, figure, unit.type)


def base_strength(world: World, unit: Unit, role: Role) -> Breakdown:
    combat, kind = world.of(CombatRules), world.type_of(unit)
    strength = Breakdown({unit.type: combat.points_per_stat * stat(world, unit, role)})
    if is_veteran(world, unit):
        strength.become("veteran", plus_percent(strength.total, combat.veteran_percent))
    world.effects(unit.seat).explain(WarEffect.STRENGTH, strength, unit.type, kind.domain)
    if kind.domain == "sea" and kind.holds:
        strength.add("cargo", -holds_used(world, unit))
    return strength


def power_of(world: World, units: Iterable[Unit]) -> int:
    return sum(
        base_strength(world, unit, "attack").total
        for unit in units
        if world.type_of(unit).attack and not is_ship(world, unit)
    )


def power(world: World, seat: Seat) -> int:
    return power_of(world, world.units_of(seat))


def summed_attack(world: World, units: Iterable[Unit]) -> int:
    return sum(world.type_of(unit).attack for unit in units if not is_ship(world, unit))
