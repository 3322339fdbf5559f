"""What all carriers that run by themselves share: setting out, or saying why they cannot."""

from collections.abc import Sequence

from entrepot.kernel import Event, Query, Tile, Unit, World
from entrepot.systems.units.commands import TASKS
from entrepot.systems.units.events import SetOut, UnitMoved, WayBarred
from entrepot.systems.units.hitches import hold_up, move_on
from entrepot.systems.units.journeys import obstacle, plan, set_out, travel
from entrepot.systems.units.movement import check_step


def open_way(world: World, unit: Unit, goals: Sequence[Tile]) -> list[Tile] | None:
    """The way to the nearest goal, if its first step can be taken."""
    path = plan(world, unit, goals)
    return None if path and check_step(world, unit, path[0]) else path


def head_for(world: World, unit: Unit, goals: Sequence[Tile]) -> bool:
    """Set out only if the unit will get somewhere, so that trying again can never loop."""
    if open_way(world, unit, goals) is None:
        return False
    move_on(unit)
    return set_out(world, unit, goals)


def stop_short(world: World, unit: Unit, goals: Sequence[Tile]) -> None:
    """Say why it stands. One with a task of the computer's is spoken for by the computer."""
    if unit.automation not in TASKS:
        hold_up(world, unit, obstacle(world, unit, goals))
    if not unit.automation:
        unit.barred = []


resume = Query[[Unit, Tile], bool]()
"""Whatever sent a unit toward a tile that is barred may know of another that serves as well."""


def travel_on(world: World, event: Event) -> None:
    """After all other reactions, so that whatever a step brought about can stop the journey."""
    if isinstance(event, UnitMoved | SetOut | WayBarred) and (
        unit := world.state.units.get(event.unit)
    ):
        if not isinstance(event, WayBarred):
            travel(world, unit)
        elif not resume(world, unit, event.goal):
            stop_short(world, unit, [event.goal])
