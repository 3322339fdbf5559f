"""What happens to units as their owner's turn begins."""

from entrepot.core.ids import Seat
from entrepot.kernel import Unit, World
from entrepot.systems.units.pioneers import work
from entrepot.systems.units.roster import full_moves, look


def refresh_units(world: World, seat: Seat) -> None:
    for unit in world.units_of(seat):
        unit.moves = full_moves(world, unit)
        unit.has_moved = False
        if unit.orders == "fortifying":
            unit.orders = "fortified"
    # Units of a type that stand together see the same.
    for unit in {(u.tile, u.type, u.carrier): u for u in world.units_of(seat)}.values():
        look(world, unit)


def continue_work(world: World, seat: Seat) -> None:
    for unit in world.units_of(seat):
        match unit.orders:
            case "road" | "clear" | "plow" as job:
                work(world, unit, job)


def is_dug_in(unit: Unit) -> bool:
    return unit.orders in ("fortifying", "fortified")


def is_idle(unit: Unit) -> bool:
    """It could act now, and has been told nothing."""
    busy = unit.orders or unit.path or unit.automation or unit.repair
    return unit.place == "map" and unit.moves > 0 and not busy
