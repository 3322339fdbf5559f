"""The one door through which people, computer players and scripts act."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from entrepot.core.ids import Seat
from entrepot.game.steps import advance
from entrepot.kernel import Answer, Command, Event, World
from entrepot.kernel.candidates import candidates
from entrepot.kernel.catalogue import declared, system_of
from entrepot.kernel.cursor import is_awaited
from entrepot.kernel.hooks import AFTER_PLAY
from entrepot.kernel.reactions import react
from entrepot.kernel.views import question_view


@cache
def command_kinds() -> dict[str, type[Command]]:
    return declared(Command)


@cache
def any_command() -> Any:
    """The union of all commands, for msgspec."""
    return reduce(or_, command_kinds().values())


def decode_command(data: object) -> Command:
    """From the JSON form, as in `{"do": "end_turn"}`. Raises `msgspec.ValidationError`."""
    command: Command = msgspec.convert(data, any_command())
    return command


def apply(world: World, seat: Seat, command: Command) -> list[Event]:
    """Carry out a command that `check` has passed, and play on until some seat must act."""
    world.former_names.clear()
    world.commands_given += 1
    command.apply(world, seat)
    return play_on(world)


def play_on(world: World) -> list[Event]:
    """Run whatever is due, and hand over every event since the last call."""
    for play in (react, advance):
        play(world)
        for judge in world.added(AFTER_PLAY):
            judge(world)
        react(world)
    if world.state.ending:
        world.state.questions.clear()
    events, world.history = world.history, []
    return events


@cache
def _orders(systems: tuple[str, ...]) -> dict[str, type[Command]]:
    kinds = command_kinds().items()
    return {
        tag: kind
        for tag, kind in kinds
        if not issubclass(kind, Answer) and system_of(kind) in ("", *systems)
    }


def legal(world: World, seat: Seat, do: str | None = None, **given: int) -> list[dict[str, Any]]:
    """In their JSON form. An open question leaves only its answers."""
    if not is_awaited(world, seat):
        return []
    if question := question_view(world, seat):
        answers = (each.command for each in question.actions if not each.refusal)
        return [each for each in answers if do in (None, each["do"]) and not given]
    kinds = [kind for tag, kind in _orders(tuple(world.rules.systems)).items() if do in (None, tag)]
    found = [each for kind in kinds for each in candidates(world, seat, kind, given)]
    listed: list[dict[str, Any]] = msgspec.to_builtins(found)
    return listed
