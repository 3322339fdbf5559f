"""What a player is told in answer to a request."""

import msgspec

from entrepot.core.ids import Seat
from entrepot.host.starting import NationChoice
from entrepot.host.table import Play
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
    """With friends, the asker's. Else the person to move, or the first once the game is over."""
    nation: str
    hot_seat: bool
    can_undo: bool
    ended: bool
    left_out: list[str]
    """What an imported file held that the game does not, until the first command."""
    people: list[Person]
    """Once the game is over, each of them may ask for their own views."""
    edition: int
    """Rises whenever the seat has something new to read. With friends, `revision` may not."""
    awaited: bool
    """The game waits for this seat."""
    play: Play = "hot_seat"
    waiting: bool = False
    """Friends are still choosing their nations."""
    guest: bool = False


class Reason(msgspec.Struct):
    why: str
    text: str


class Verdict(msgspec.Struct):
    refusal: Reason | None


class Sitter(msgspec.Struct):
    place: int
    seat: Seat
    name: str
    nation: str
    nation_name: str
    taken: bool
    """Someone has chosen its nation, which no other can then take."""
    awaited: bool
    away: bool
    """The autopilot plays the seat."""
    out: bool
    deadline: float
    """In seconds since 1970; 0 for none."""
    connected: bool = False


class TableView(msgspec.Struct):
    place: int
    """The asker's own."""
    timer: int
    sitters: list[Sitter]
    nations: list[NationChoice]
    """To choose from, in the waiting room."""
    resume: Verdict | None
    """On `resume_turn`, for one who is done while others are not."""
    enemy_ahead: str
    """The nation at war with the asker's that moves first."""
    last_word: float
    """When the last line of chat that the asker may read was said."""


class Bulletin(msgspec.Struct):
    status: Status
    table: TableView | None
    now: float = 0
    """The server's clock, to read deadlines by."""


class Outcome(msgspec.Struct):
    status: Status
    refusal: Reason | None = None
    messages: list[Message] = []
