"""Whose turn it is. Seats move one by one, but those in the cursor's company move at once."""

from typing import Final

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel.base import Refusal
from entrepot.kernel.commands import Command
from entrepot.kernel.refusals import NoChange
from entrepot.kernel.state import Ending, GameEnded
from entrepot.kernel.world import World

ORDERS: Final = "orders"
"""The step at which a turn waits for its seat's commands."""
AFTER_ORDERS: Final = "after_orders"
DONE: Final = "done"
"""Between the two, for one of a company who may yet go back to its orders."""


def awaited(world: World) -> Seat:
    """The seat whose command the game waits for; NOBODY while steps remain or once it is over.

    Of a company, it is the first.
    """
    cursor = world.state.cursor
    if world.state.ending or cursor.seat == NOBODY:
        return NOBODY
    if cursor.seat in cursor.company:
        return next((seat for seat in cursor.company if is_awaited(world, seat)), NOBODY)
    nation = world.nation(cursor.seat)
    if nation.kind != "power" or nation.out:
        return NOBODY
    return cursor.seat if cursor.step == ORDERS or world.question(cursor.seat) else NOBODY


def is_awaited(world: World, seat: Seat) -> bool:
    cursor = world.state.cursor
    if cursor.seat not in cursor.company:
        return seat == awaited(world)
    return is_moving(world, seat) and (cursor.company[seat] == ORDERS or bool(world.question(seat)))


def all_awaited(world: World) -> list[Seat]:
    cursor = world.state.cursor
    seats = cursor.company if cursor.seat in cursor.company else [cursor.seat]
    return [seat for seat in seats if seat != NOBODY and is_awaited(world, seat)]


def is_in_company(world: World, seat: Seat) -> bool:
    """Whether the company is playing now, and the seat with it."""
    cursor = world.state.cursor
    is_there = cursor.seat in cursor.company and seat in cursor.company
    return is_there and not world.state.ending and not world.nation(seat).out


def is_moving(world: World, seat: Seat) -> bool:
    """For one of a company."""
    return _has_turn_left(world, seat) and enemy_ahead(world, seat) == NOBODY


def enemy_ahead(world: World, seat: Seat) -> Seat:
    """Those of a company who are at war with each other move in the order of their seats."""
    for each in world.state.cursor.company:
        if each < seat and world.at_war(seat, each) and _has_turn_left(world, each):
            return each
    return NOBODY


def _has_turn_left(world: World, seat: Seat) -> bool:
    company = world.state.cursor.company
    return is_in_company(world, seat) and company[seat] not in (DONE, AFTER_ORDERS)


def has_played(world: World, seat: Seat) -> bool:
    """Whether the round has gone past the seat."""
    cursor = world.state.cursor
    if seat in cursor.company:
        return cursor.seat not in cursor.company
    return cursor.seat == NOBODY or cursor.seat > seat


def close_orders(world: World, seat: Seat) -> None:
    """End a seat's turn for good, if it is giving orders."""
    cursor = world.state.cursor
    if cursor.company.get(seat) in (ORDERS, DONE):
        cursor.company[seat] = AFTER_ORDERS
    elif (cursor.seat, cursor.step) == (seat, ORDERS):
        cursor.step = AFTER_ORDERS


class EndTurn(Command, frozen=True):
    def apply(self, world: World, seat: Seat) -> None:
        if is_in_company(world, seat):
            world.state.cursor.company[seat] = DONE
        else:
            close_orders(world, seat)


class EnemyHasBegun(Refusal, frozen=True):
    other: Seat


class TurnIsOver(Refusal, frozen=True): ...


class ResumeTurn(Command, frozen=True):
    """Take back `end_turn`, while others who play at the same time are still awaited."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        step = world.state.cursor.company.get(seat)
        if step != DONE:
            return TurnIsOver() if step == AFTER_ORDERS else NoChange()
        for each in world.state.cursor.company:
            if each > seat and world.at_war(seat, each) and is_in_company(world, each):
                return EnemyHasBegun(each)
        return None

    def apply(self, world: World, seat: Seat) -> None:
        world.state.cursor.company[seat] = ORDERS


def end_game(world: World, ending: Ending) -> None:
    """Unless it has ended already."""
    if world.state.ending is None:
        world.state.ending = ending
        world.emit(GameEnded(max(0, ending.winner), ending.kind))
