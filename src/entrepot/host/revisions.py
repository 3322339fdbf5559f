"""Remembers, beside a save, the last revision that was played under its name.

A backup put in its place has an earlier revision, and would count up again through numbers that
open pages still hold for other positions. So its count goes on from the last instead.
"""

import os
from contextlib import suppress
from pathlib import Path
from struct import Struct

from entrepot.host.label import Head

_NOTE = Struct(">qd")


class LastRevision:
    """The note is no part of the game, which plays on where it cannot be kept."""

    def __init__(self, save: Path) -> None:
        save = save.resolve()
        self._path = save.with_name(f".{save.name}.last")

    def due_to(self, head: Head) -> int:
        """The revision under which this save may be shown."""
        with suppress(OSError):
            if len(note := self._path.read_bytes()) == _NOTE.size:
                revision, saved_at = _NOTE.unpack(note)
                if (revision, saved_at) != (head.revision, head.saved_at):
                    return max(head.revision, int(revision) + 1)
        return head.revision

    def note(self, head: Head) -> None:
        # Written over and never emptied, so that a kill leaves the old note or the new.
        with (
            suppress(OSError),
            os.fdopen(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file,
        ):
            file.write(_NOTE.pack(head.revision, head.saved_at))
