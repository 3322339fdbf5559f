"""The record of a game in its save file: begun, added to, taken back and branched."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from entrepot.core.files import BadInput, check_replaceable
from entrepot.core.ids import Seat
from entrepot.core.release import VERSION
from entrepot.core.texts import text
from entrepot.game.commands import play_on
from entrepot.game.next_age import next_age
from entrepot.host.label import Head, label_of, read_head
from entrepot.host.names import new_identity
from entrepot.host.runner import GameRunner, people_at
from entrepot.host.table import clear_table
from entrepot.kernel import Event, World
from entrepot.storage import codec
from entrepot.storage.failures import SaveFailed
from entrepot.storage.locks import check_not_in_use
from entrepot.storage.savefile import SPARE_RULES, Entry, SaveFile, Snapshot
from entrepot.views.messages import SavedMessage, message


class GameRecord:
    def __init__(self, save: SaveFile, on_saved: Callable[[Head], None] = lambda _: None) -> None:
        self.save = save
        self.rules = codec.rules_of(save)
        self.head = read_head(save)
        self._on_saved = on_saved
        self._latest = save.latest()
        self.can_undo = save.can_undo(self._latest.position)

    @classmethod
    def begin(
        cls, world: World, left_out: Sequence[str] = (), events: Iterable[Event] = ()
    ) -> Self:
        """A record in memory, of a game whose journal starts here."""
        save = SaveFile.in_memory()
        head = Head(0, time.time(), label_of(world, [world.turn]), [VERSION], [*left_out], 0)
        with save.transaction():
            write_facts(save, codec.encode(world.rules), head)
            save.set_latest(Snapshot(0, world.turn, codec.encode(world.state)))
            _tell_of_the_start(save, world, events)
        return cls(save)

    def start_over(self, world: World, events: Iterable[Event], facts: Mapping[str, bytes]) -> None:
        """Puts another world in place of all that it held."""
        with self._changing_to(Snapshot(0, world.turn, codec.encode(world.state)), world):
            self.save.forget_after(-1)
            _tell_of_the_start(self.save, world, events)
            self._set(facts)

    @property
    def position(self) -> int:
        return self._latest.position

    def next_age(self) -> Self:
        """A record in memory, of this finished game played on."""
        world = next_age(self.world())
        return self.begin(world, events=play_on(world))

    def world(self) -> World:
        """The game as it was last saved."""
        return codec.world_at(self.save, self._latest, self.rules)

    def messages(self, seat: Seat) -> list[SavedMessage]:
        told = self.save.messages(seat)
        return [codec.decode(self.save, "message", each, SavedMessage) for each in told]

    def add(
        self,
        runner: GameRunner,
        news: Sequence[tuple[Seat, SavedMessage]] = (),
        undoable: bool = False,
        facts: Mapping[str, bytes] = {},
        struck: int | None = None,
    ) -> None:
        """Save the runner's new commands and the state that they led to, as one change.

        `struck` is the position of an earlier one, without which that state was reached.
        """
        save, world, before = self.save, runner.world, self._latest
        latest = Snapshot(before.position + 1, world.turn, codec.encode(world.state))
        with self._changing_to(latest, world):
            save.add_entries(latest.position, [Entry(*entry) for entry in runner.journal])
            self._set(facts)
            if struck is not None:
                save.strike(struck)
            if undoable:
                save.allow_undo(before.state, latest)
            else:
                save.forbid_undo()
            for seat, told in news:
                save.add_message(latest.position, told.turn, seat, codec.encode(told))
            if latest.turn != before.turn:
                self._check_can_be_read(latest)
                save.forget_before(latest.turn)
        runner.journal.clear()

    def keep(self, facts: Mapping[str, bytes]) -> None:
        """Those that have changed. They are no part of the game, so its revision stays."""
        if changed := {name: new for name, new in facts.items() if self.save.fact(name) != new}:
            with self.save.transaction():
                self._set(changed)

    def _set(self, facts: Mapping[str, bytes]) -> None:
        for name, value in facts.items():
            self.save.set_fact(name, value)

    def undo(self) -> None:
        self._return_to(self.save.before(self._latest))

    def branch(self, turn: int | None = None) -> Self:
        """A copy in memory, taken back to the start of a turn if one is given."""
        copy = type(self)(self.save.copy())
        clear_table(copy.save)
        if turn is None:
            return copy
        if turn not in (kept := self.save.turns()):
            turns = ", ".join(map(str, kept))
            raise BadInput(text("record-turn-not-kept", turn=turn, kept=turns))
        copy._return_to(copy.save.start_of(turn))
        return copy

    def export(self, path: Path) -> None:
        """Write a copy at exactly this path, unless a server is playing the game that is there."""
        check_replaceable(path)
        check_not_in_use(path)
        self.save.write_to(path)

    def count_on_from(self, revision: int) -> None:
        head = replace(self.head, revision=revision)
        if head != self.head:
            with self.save.transaction():
                self.save.set_fact("head", codec.encode(head))
        self._saved(head)

    def _check_can_be_read(self, snapshot: Snapshot) -> None:
        try:
            codec.world_at(self.save, snapshot, self.rules)
        except BadInput as error:
            raise SaveFailed(text("record-would-not-open", file=self.save.name)) from error

    def _return_to(self, snapshot: Snapshot) -> None:
        with self._changing_to(snapshot, codec.world_at(self.save, snapshot, self.rules)):
            self.save.forget_after(snapshot.position)

    @contextmanager
    def _changing_to(self, latest: Snapshot, world: World) -> Iterator[None]:
        save, releases = self.save, sorted({*self.head.releases, VERSION})
        with save.transaction():
            yield
            save.set_latest(latest)
            save.make_room()
            label = label_of(world, save.turns())
            head = Head(self.head.revision + 1, time.time(), label, releases, [], latest.position)
            save.set_fact("head", codec.encode(head))
            can_undo = save.can_undo(latest.position)
        self._latest, self.can_undo = latest, can_undo
        self._saved(head)

    def _saved(self, head: Head) -> None:
        self.head = head
        self._on_saved(head)


def _tell_of_the_start(save: SaveFile, world: World, events: Iterable[Event]) -> None:
    for event, seat in product(events, people_at(world)):
        if told := message(world, seat, event):
            save.add_message(0, told.turn, seat, codec.encode(told))


def write_facts(save: SaveFile, rules: bytes, head: Head) -> None:
    """The rules are written twice, since nothing can be recovered without them."""
    save.set_fact("rules", rules)
    save.set_fact("identity", new_identity().encode())
    save.set_fact("head", codec.encode(head))
    save.set_fact(SPARE_RULES, rules)
