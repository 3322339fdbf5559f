"""Runs the steps of a turn. The state names the next, so a question can pause it across a save."""

from collections.abc import Iterable
from itertools import pairwise

from entrepot.core.allowance import Allowance
from entrepot.core.ids import NOBODY, Seat
from entrepot.core.pauses import pause
from entrepot.game import company
from entrepot.kernel import World
from entrepot.kernel.cursor import AFTER_ORDERS, awaited, end_game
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
    if _is_a_step_due(world):
        _run_steps(world)


def _is_a_step_due(world: World) -> bool:
    state = world.state
    if state.ending:
        return False
    if state.together:
        company.gather(world)
    if state.cursor.seat in state.cursor.company:
        company.drop_moot_questions(world)
        if company.next_to_step(world) != NOBODY:
            return True
    return awaited(world) == NOBODY


def _run_steps(world: World) -> None:
    nations = world.state.nations
    # Within a round somebody must act, once all have entered the game. The rest is a margin.
    rounds = 3 + max(0, *(nation.first_turn - world.turn for nation in nations))
    steps = Allowance(2 * rounds * (len(nations) * len(SEAT_TURN) + len(ROUND_END)))
    while _is_a_step_due(world):
        cursor = world.state.cursor
        steps.spend(cursor)
        pause()
        if cursor.seat == NOBODY:
            _run_round_step(world)
        elif cursor.seat in cursor.company:
            _run_company_step(world)
        elif following := _run_seat_step(world, cursor.seat, cursor.step):
            cursor.step = following
        else:
            _pass_on(world)
        react(world)


def _run_seat_step(world: World, seat: Seat, step: str) -> str:
    """Gives the next, if there is one."""
    nation, step = world.nation(seat), step or next(iter(SEAT_TURN))
    plays = not nation.out and nation.kind in _STEPPED_KINDS and world.turn >= nation.first_turn
    if plays and nation.kind in SEAT_TURN[step] and (run := world.named(SEAT_STEPS).get(step)):
        run(world, seat)
        react(world)
    return _NEXT_SEAT_STEP[step] if plays else ""


def _run_company_step(world: World) -> None:
    steps = world.state.cursor.company
    if (seat := company.next_to_step(world)) != NOBODY:
        steps[seat] = _run_seat_step(world, seat, steps[seat]) or AFTER_ORDERS
    else:
        steps |= dict.fromkeys(steps, AFTER_ORDERS)
        _pass_on(world)


def _pass_on(world: World) -> None:
    state, seat = world.state, world.state.cursor.seat
    # Whatever a seat could not be asked is dropped.
    if world.nation(seat).out or world.nation(seat).kind != "power":
        state.questions = [q for q in state.questions if q.seat != seat]
    is_last = seat + 1 == len(state.nations)
    state.cursor = Cursor(NOBODY) if is_last else Cursor(seat + 1, "", state.cursor.company)


def _run_round_step(world: World) -> None:
    step = world.state.cursor.step or ROUND_END[0]
    if run := world.named(ROUND_STEPS).get(step):
        run(world)
    following = _NEXT_ROUND_STEP[step]
    world.state.cursor = Cursor(NOBODY, following) if following else Cursor(0)


def next_turn(world: World) -> None:
    if not world.powers():
        end_game(world, Ending("defeat", cause="Every nation has left the game."))  # not shown
    world.state.turn += 1
