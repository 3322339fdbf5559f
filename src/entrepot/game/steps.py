"""Runs the steps of a turn. The state names the next, so a question can pause it across a save."""

from collections.abc import Iterable
from itertools import pairwise

from entrepot.core.allowance import Allowance
from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import World
from entrepot.kernel.cursor import awaited, end_game
from entrepot.kernel.hooks import ROUND_STEPS, SEAT_STEPS
from entrepot.kernel.reactions import react
from entrepot.kernel.state import Cursor, Ending
from entrepot.systems.order import ROUND_END, SEAT_TURN

_STEPPED_KINDS = {kind for kinds in SEAT_TURN.values() for kind in kinds}


def _successors(order: Iterable[str]) -> dict[str, str]:
    """The last is followed by none."""
    return dict(pairwise([*order, ""]))


_NEXT_SEAT_STEP, _NEXT_ROUND_STEP = _successors(SEAT_TURN), _successors(ROUND_END)


def advance(world: World) -> None:
    """Run steps until a seat must act or the game is over."""
    if world.state.ending is None and awaited(world) == NOBODY:
        _run_steps(world)


def _run_steps(world: World) -> None:
    nations = world.state.nations
    # Within a round somebody must act, once all have entered the game. The rest is a margin.
    rounds = 3 + max(0, *(nation.first_turn - world.turn for nation in nations))
    steps = Allowance(2 * rounds * (len(nations) * len(SEAT_TURN) + len(ROUND_END)))
    while world.state.ending is None and awaited(world) == NOBODY:
        steps.spend(world.state.cursor)
        if world.state.cursor.seat == NOBODY:
            _run_round_step(world)
        else:
            _run_seat_step(world, world.state.cursor.seat)
        react(world)


def _run_seat_step(world: World, seat: Seat) -> None:
    nation, step = world.nation(seat), world.state.cursor.step or next(iter(SEAT_TURN))
    plays = not nation.out and nation.kind in _STEPPED_KINDS and world.turn >= nation.first_turn
    if plays and nation.kind in SEAT_TURN[step] and (run := world.named(SEAT_STEPS).get(step)):
        run(world, seat)
        react(world)
    if plays and _NEXT_SEAT_STEP[step]:
        world.state.cursor = Cursor(seat, _NEXT_SEAT_STEP[step])
    else:
        # Whatever a seat could not be asked is dropped.
        if nation.out or nation.kind != "power":
            world.state.questions = [q for q in world.state.questions if q.seat != seat]
        world.state.cursor = Cursor(seat + 1 if seat + 1 < len(world.state.nations) else NOBODY)


def _run_round_step(world: World) -> None:
    step = world.state.cursor.step or ROUND_END[0]
    if run := world.named(ROUND_STEPS).get(step):
        run(world)
    following = _NEXT_ROUND_STEP[step]
    world.state.cursor = Cursor(NOBODY, following) if following else Cursor(0)


def next_turn(world: World) -> None:
    if not world.powers():
        end_game(world, Ending("defeat", cause="Every nation has left the game."))
    world.state.turn += 1
