"""Who sits at a game that is played with friends. It is kept in the save, beside the game."""

from secrets import token_hex
from typing import Annotated, Literal

import msgspec

from entrepot.core.ids import Seat
from entrepot.game.setup import Setup
from entrepot.kernel import SavedState
from entrepot.storage import codec
from entrepot.storage.savefile import SaveFile

Play = Literal["hot_seat", "in_order", "together"]
LONGEST_TIMER = 14 * 24 * 3600
Timer = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_TIMER)]
"""Seconds for a turn; 0 for no limit."""

HOST = 0
"""The place of the owner."""
TABLE, CHAT = "table", "chat"


def new_mark() -> str:
    return token_hex(8)


class Place(SavedState):
    """One person's. It stays theirs when they choose another nation, or side with its colonies."""

    seat: Seat
    nation: str
    mark: str
    """What its key is made from, by a secret that no save holds. A new one voids the key."""
    name: str = ""
    is_taken: bool = False
    """Its person has made a choice, so its nation is no longer for others to take."""
    since: float = 0
    """When it was last given to someone else."""
    revision: int = 0
    """Rises with each order for this seat."""
    edition: int = 0
    """Rises whenever this seat may know something new."""
    is_away: bool = False
    deadline: float = 0
    undoable: list[int] = []
    """The positions, in the journal, of the orders that it may take back."""


class Table(SavedState):
    play: Play
    places: list[Place]
    timer: Timer = 0
    is_waiting: bool = False
    """People are still choosing their nations."""
    setup: Setup | None = None
    """To make the world anew from, once they have."""
    active_turn: int = 0
    """The last in which a person gave an order."""


def is_shared(save: SaveFile) -> bool:
    return save.fact(TABLE) is not None


def read_table(save: SaveFile) -> Table:
    return codec.decode(save, "table", save.fact(TABLE) or b"", Table)


def clear_table(save: SaveFile) -> None:
    """A copy is a game at one machine, and holds nobody's name or chat."""
    if is_shared(save):
        save.erase_facts(TABLE, CHAT)
