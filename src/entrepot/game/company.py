"""People who play together take their turns at once, where the first of them sits."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Question, World
from entrepot.kernel.cursor import ORDERS, is_moving


def gather(world: World) -> None:
    """Once the round has come to a person, all who have yet to play join that one."""
    cursor = world.state.cursor
    if cursor.seat == NOBODY or cursor.seat in cursor.company:
        return
    people = [
        nation.seat
        for nation in world.powers()
        if nation.controller == "person" and world.turn >= nation.first_turn
        if nation.seat >= cursor.seat and nation.seat not in cursor.company
    ]
    if cursor.seat in people:
        steps = cursor.company | dict.fromkeys(people, "") | {cursor.seat: cursor.step}
        cursor.company, cursor.step = dict(sorted(steps.items())), ""


def next_to_step(world: World) -> Seat:
    """One of the company whose turn can go on without a command."""
    for seat, step in world.state.cursor.company.items():
        if step != ORDERS and not world.question(seat) and is_moving(world, seat):
            return seat
    return NOBODY


def drop_moot_questions(world: World) -> None:
    """While one person ponders, another may sink the ship or burn the village in question."""
    state = world.state
    state.questions = [
        each
        for each in state.questions
        if each.seat not in state.cursor.company or not _is_moot(world, each)
    ]


def _is_moot(world: World, question: Question) -> bool:
    state = world.state
    for name, things in (("unit", state.units), ("settlement", state.settlements)):
        if (id := getattr(question, name, 0)) and (
            id not in things or things[id].seat != question.seat
        ):
            return True
    return bool((village := getattr(question, "village", 0)) and village not in state.villages)
