"""What a player is told in answer to a request."""

import msgspec

from entrepot.core.ids import Seat
from entrepot.views.messages import Message


class Person(msgspec.Struct):
    seat: Seat
    nation: str
    out: bool


class Status(msgspec.Struct):
    game: str
    title: str
    revision: int
    turn: int
    seat: Seat
    """The person to move, or the first of them once the game is over."""
    nation: str
    hot_seat: bool
    can_undo: bool
    ended: bool
    left_out: list[str]
    """What an imported file held that the game does not, until the first command."""
    people: list[Person]
    """Once the game is over, each of them may ask for their own views."""


class Reason(msgspec.Struct):
    why: str
    text: str


class Verdict(msgspec.Struct):
    refusal: Reason | None


class Outcome(msgspec.Struct):
    status: Status
    refusal: Reason | None = None
    messages: list[Message] = []
