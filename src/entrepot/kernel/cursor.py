"""Whose turn it is."""

from typing import Final

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel.commands import Command
from entrepot.kernel.state import Ending, GameEnded
from entrepot.kernel.world import World

ORDERS: Final = "orders"
"""The step at which a turn waits for its seat's commands."""
AFTER_ORDERS: Final = "after_orders"


def awaited(world: World) -> Seat:
    """The seat whose command the game waits for; NOBODY while steps remain or once it is over."""
    cursor = world.state.cursor
    if world.state.ending or cursor.seat == NOBODY:
        return NOBODY
    nation = world.nation(cursor.seat)
    if nation.kind != "power" or nation.out:
        return NOBODY
    return cursor.seat if cursor.step == ORDERS or world.question(cursor.seat) else NOBODY


def close_orders(world: World, seat: Seat) -> None:
    """End a seat's turn, if it is giving orders."""
    cursor = world.state.cursor
    if (cursor.seat, cursor.step) == (seat, ORDERS):
        cursor.step = AFTER_ORDERS


class EndTurn(Command, frozen=True):
    def apply(self, world: World, seat: Seat) -> None:
        close_orders(world, seat)


def end_game(world: World, ending: Ending) -> None:
    """Unless it has ended already."""
    if world.state.ending is None:
        world.state.ending = ending
        world.emit(GameEnded(max(0, ending.winner), ending.kind))
