"""A unit's hitches: each is kept with the unit while it lasts, and told once."""

from collections.abc import Sequence

from entrepot.kernel import Hitch, Unit, World
from entrepot.systems.units.events import Hampered, HeldUp, JourneyBlocked


def hold_up(world: World, unit: Unit, hitch: Hitch, told_as: type[HeldUp] | None = None) -> None:
    """Say so every turn that it lasts. A unit stands still for one reason at a time."""
    if hitch in unit.hitches:
        return
    if hitch.halts:
        move_on(unit)
    unit.hitches.append(hitch)
    halted = told_as or (HeldUp if unit.automation or unit.orders else JourneyBlocked)
    news = halted if hitch.halts else Hampered
    world.emit(news(unit.seat, unit.id, unit.tile, hitch))


def keep_hitches(world: World, unit: Unit, kinds: tuple[str, ...], found: Sequence[Hitch]) -> None:
    """Of these kinds it has just those found: the new are told, and the others are over."""
    unit.hitches = [each for each in unit.hitches if each in found or each.why not in kinds]
    for hitch in found:
        hold_up(world, unit, hitch)


def move_on(unit: Unit) -> None:
    """Whatever kept it standing is over."""
    if unit.hitches:
        unit.hitches = [hitch for hitch in unit.hitches if not hitch.halts]


def assign(unit: Unit, automation: str) -> None:
    """Give it a standing task, or none. The hitches of the last one go with it."""
    unit.automation = automation
    unit.hitches, unit.barred = [], []
