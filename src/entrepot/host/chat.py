"""What the people at a game say to each other, and what the game announces to them all."""

import time

from entrepot.host.table import CHAT, Place
from entrepot.kernel import SavedState
from entrepot.storage import codec
from entrepot.storage.savefile import SaveFile

LINES_KEPT = 200


class Line(SavedState, omit_defaults=False):
    at: float
    turn: int
    text: str
    place: int | None = None
    """The speaker's; none for an announcement."""
    name: str = ""
    to: int | None = None
    """The one place that may read it besides; none for all."""
    to_name: str = ""
    """Who sat there at the time."""
    kind: str = ""
    """Of an announcement, which is worded when it is read, from the names in its facts."""
    facts: dict[str, str] = {}

    def reaches(self, number: int, place: Place) -> bool:
        """Whoever takes over a place does not read its earlier whispers."""
        return self.to is None or (number in (self.place, self.to) and self.at >= place.since)


def announcement(turn: int, kind: str, **facts: str) -> Line:
    return Line(time.time(), turn, "", kind=kind, facts=facts)


class Chat(SavedState):
    lines: list[Line] = []

    def add(self, line: Line) -> None:
        """Each speaker crowds out only their own old lines to the same hearer."""
        alike = [each for each in self.lines if (each.place, each.to) == (line.place, line.to)]
        if len(alike) >= LINES_KEPT:
            self.lines.remove(alike[0])
        self.lines.append(line)


def read_chat(save: SaveFile) -> Chat:
    kept = save.fact(CHAT)
    return codec.decode(save, "chat", kept, Chat) if kept else Chat()
