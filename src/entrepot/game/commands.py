"""The one door through which people, computer players and scripts act."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from entrepot.core.ids import Seat
from entrepot.game.catalogue import command_kinds, system_of
from entrepot.game.cursor import awaited
from entrepot.game.reactions import react
from entrepot.game.turn import advance
from entrepot.model.base import Answer, Command, Event, Refusal
from entrepot.model.world import World


class GameOver(Refusal, frozen=True):
    text = "The game is over."


class NotYourTurn(Refusal, frozen=True):
    text = "It is not your turn."


class QuestionOpen(Refusal, frozen=True):
    text = "A question awaits your answer first."


class NotInRuleset(Refusal, frozen=True):
    system: str

    text = "These rules have no {system:words}."


@cache
def any_command() -> Any:
    """The union of all commands, for msgspec."""
    return reduce(or_, command_kinds().values())


def decode_command(data: object) -> Command:
    """From the JSON form, as in `{"do": "end_turn"}`. Raises `msgspec.ValidationError`."""
    command: Command = msgspec.convert(data, any_command())
    return command


def check(world: World, seat: Seat, command: Command) -> Refusal | None:
    if world.state.ending:
        return GameOver()
    if seat != awaited(world):
        return NotYourTurn()
    if (system := system_of(type(command))) and not world.uses(system):
        return NotInRuleset(system)
    if world.question(seat) and not isinstance(command, Answer):
        return QuestionOpen()
    return command.check(world, seat)


def apply(world: World, seat: Seat, command: Command) -> list[Event]:
    """Carry out a command that `check` has passed, and play on until some seat must act."""
    world.former_names.clear()
    command.apply(world, seat)
    return play_on(world)


def play_on(world: World) -> list[Event]:
    """Run whatever is due, and hand over every event since the last call."""
    react(world)
    advance(world)
    events, world.history = world.history, []
    return events
