"""The turn timer, and when the autopilot must stand in."""

from entrepot.host.table import Place, Table
from entrepot.kernel import World
from entrepot.kernel.cursor import DONE, is_awaited

GRACE_AFTER_RESTART = 60


def wind(table: Table, world: World, now: float) -> None:
    """Each has the whole time from when they are awaited. Taking back Done adds none."""
    # Or a game that everyone has left would play itself to the end.
    runs = table.timer and not table.is_waiting and world.turn <= table.active_turn + 1
    for place in table.places:
        if runs and is_awaited(world, place.seat):
            place.deadline = place.deadline or now + table.timer
        elif not runs or world.state.cursor.company.get(place.seat) != DONE:
            place.deadline = 0


def allow_for_downtime(table: Table, now: float) -> None:
    for place in table.places:
        if place.deadline:
            place.deadline = max(place.deadline, now + min(table.timer, GRACE_AFTER_RESTART))


def stand_ins(table: Table, world: World) -> list[tuple[float, Place]]:
    """The places that the autopilot is to play, each with the time from which."""
    living = [place for place in table.places if not world.nation(place.seat).out]
    if table.is_waiting or all(place.is_away for place in living):
        return []
    return [
        (0 if place.is_away else place.deadline, place)
        for place in living
        if is_awaited(world, place.seat) and (place.is_away or place.deadline)
    ]
