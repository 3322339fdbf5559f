"""The one door through which people, computer players and scripts act."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from entrepot.core.ids import Seat
from entrepot.game.steps import advance
from entrepot.kernel import Command, Event, World
from entrepot.kernel.catalogue import declared
from entrepot.kernel.hooks import AFTER_PLAY
from entrepot.kernel.reactions import react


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
