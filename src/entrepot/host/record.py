"""The record of a game in its save file: begun, added to, taken back and branched."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import msgspec

from entrepot.core.files import BadInput, check_replaceable
from entrepot.core.ids import Seat
from entrepot.core.release import VERSION
from entrepot.host.label import Head, label_of, read_head
from entrepot.host.table import Table
from entrepot.model.world import World
from entrepot.storage import codec
from entrepot.storage.locks import check_not_in_use
from entrepot.storage.savefile import Entry, SaveFile, Snapshot
from entrepot.views.messages import Message


class Record:
    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.rules = codec.rules_of(save)
        self.head = read_head(save)
        self._latest = save.latest()

    @classmethod
    def begin(cls, world: World, left_out: Sequence[str] = ()) -> Self:
        """A record in memory, of a game whose journal starts here."""
        save = SaveFile.in_memory()
        head = Head(0, time.time(), label_of(world, [world.turn]), [VERSION], list(left_out))
        with save.transaction():
            save.set_fact("rules", codec.encode(world.rules))
            save.set_fact("head", msgspec.json.encode(head))
            save.add_snapshot(Snapshot(0, world.turn, False, codec.encode(world.state)))
        return cls(save)

    @property
    def can_undo(self) -> bool:
        return self._latest.undoable

    def world(self) -> World:
        """The game as it was last saved."""
        return codec.world_at(self.save, self._latest, self.rules)

    def messages(self, seat: Seat) -> list[Message]:
        return [codec.parse(self.save, text, Message) for text in self.save.messages(seat)]

    def add(
        self, table: Table, news: Sequence[tuple[Seat, Message]] = (), undoable: bool = False
    ) -> None:
        """Save the table's new commands and the state that they led to, as one change."""
        save, world, before = self.save, table.world, self._latest
        entries = [Entry(seat, _as_text(command)) for seat, command in table.journal]
        position = before.position + len(entries)
        latest = Snapshot(position, world.turn, undoable, codec.encode(world.state))
        is_new_turn = latest.turn != before.turn
        with save.transaction():
            save.add_entries(before.position, entries)
            save.add_snapshot(latest)
            for seat, message in news:
                save.add_message(position, message.turn, seat, _as_text(message))
            if is_new_turn:
                save.forget_before(latest.turn)
            head = self._write_head(world)
        self.head, self._latest = head, latest
        table.journal.clear()
        if is_new_turn:
            save.flush()

    def undo(self) -> None:
        self._return_to(self.save.before(self._latest.position))

    def branch(self, turn: int | None = None) -> Self:
        """A copy in memory, taken back to the start of a turn if one is given."""
        copy = type(self)(self.save.copy())
        if turn is None:
            return copy
        if turn not in (kept := self.save.turns()):
            raise BadInput(f"Turn {turn} was not kept. These were: {', '.join(map(str, kept))}.")
        copy._return_to(copy.save.start_of(turn))
        return copy

    def export(self, path: Path) -> None:
        """Write a copy at exactly this path, unless a server is playing the game that is there."""
        check_replaceable(path)
        check_not_in_use(path)
        self.save.write_to(path)

    def _return_to(self, snapshot: Snapshot) -> None:
        world = codec.world_at(self.save, snapshot, self.rules)
        with self.save.transaction():
            self.save.forget_after(snapshot.position)
            head = self._write_head(world)
        self.head, self._latest = head, snapshot

    def _write_head(self, world: World) -> Head:
        label = label_of(world, self.save.turns())
        releases = sorted({*self.head.releases, VERSION})
        head = Head(self.head.revision + 1, time.time(), label, releases)
        self.save.set_fact("head", msgspec.json.encode(head))
        return head


def _as_text(struct: msgspec.Struct) -> str:
    return msgspec.json.encode(struct).decode()
