"""A game that several people play from their own machines. Each acts through a `Chair`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from entrepot.core.ids import Seat
from entrepot.core.texts import text
from entrepot.host import clock
from entrepot.host.chat import Line, announcement, read_chat
from entrepot.host.glimpse import glimpse, outward_look
from entrepot.host.record import GameRecord
from entrepot.host.replay import play_again
from entrepot.host.runner import GameRunner, computers_awaited, people_at
from entrepot.host.session import Session
from entrepot.host.table import CHAT, TABLE, Place, read_table
from entrepot.host.undo import Knowledge
from entrepot.kernel import Command, Event, World, translated
from entrepot.kernel.cursor import is_awaited
from entrepot.rivals.caretaker import Caretaker
from entrepot.storage import codec
from entrepot.storage.failures import damaged
from entrepot.systems.land.nations import civilization_of
from entrepot.views.messages import Message


class Party(Session):
    def __init__(self, record: GameRecord, name: str = "", was_restored: bool = False) -> None:
        super().__init__(record, name)
        with self.rearranging():
            clock.allow_for_downtime(self.table, time.time())
            if was_restored:
                self.announce("restored")
                for place in self.table.places:
                    place.revision = place.edition = record.head.revision

    def awaits(self, place: Place) -> bool:
        return not self.table.is_waiting and is_awaited(self.world, place.seat)

    def who(self, place: Place) -> str:
        return place.name or self.nation_of(place)

    def nation_of(self, place: Place) -> str:
        if self.table.setup:
            return self.world.rules.nations[place.nation].name
        return next(each.name for each in self.world.state.nations if each.id == place.nation)

    def as_read(self, who: str) -> str:
        """A nation's name is saved in English, and a person's stays as it was typed."""
        rules = self.world.rules
        nations = [each.name for each in rules.nations.values()]
        nations += [each.name for each in self.world.state.nations]
        return translated(rules, who) if who in nations else who

    # The table

    @contextmanager
    def rearranging(self) -> Iterator[None]:
        """For a change to the table or the chat, and none to the game."""
        with self._all_or_nothing():
            yield
            self.record.keep(self._facts())

    def announce(self, kind: str, **names: str) -> None:
        self.say(announcement(self.world.turn, kind, **names))

    def say(self, line: Line) -> None:
        self.chat.add(line)
        self._has_spoken = True

    def start_over(self, world: World, events: list[Event]) -> None:
        """With the world that the waiting room has settled on."""
        with self._all_or_nothing():
            self._runner = GameRunner(world, self._hear)
            self.table.is_waiting, self.table.setup = False, None
            seats = {nation.id: nation.seat for nation in world.state.nations}
            for place in self.table.places:
                place.seat = seats[place.nation]
                place.edition += 1
            self.record.start_over(world, events, self._facts())
        self._sit_down()
        self._catch_up()

    # The game

    def obey(self, place: Place, command: Command) -> list[Message]:
        seat = place.seat
        known, look = Knowledge(self.world, seat), outward_look(self.world, seat)

        def is_private() -> bool:
            return known.is_all_there_is(self._events) and outward_look(self.world, seat) == look

        return self._order(place, lambda: self._runner.obey(seat, command), is_private)

    def fly(self, place: Place) -> list[Message]:
        """The autopilot that a person asks for, and watches."""
        return self._order(place, lambda: self._runner.stand_in(place.seat))

    def due(self) -> float | None:
        """When `stand_in` next has something to do."""
        return min((at for at, _ in clock.stand_ins(self.table, self.world)), default=None)

    def stand_in(self) -> None:
        """Plays one turn of one person who is away or out of time."""
        for at, place in clock.stand_ins(self.table, self.world):
            if at <= time.time():
                with self._all_or_nothing():
                    if not place.is_away:
                        self.announce("time-out", who=self.who(place))
                    self._runner.stand_in(place.seat, Caretaker)
                    self._save(place)
                return

    def take_back(self, place: Place) -> bool:
        """Plays the turn again without the order, if all that others have done comes out alike."""
        save, position = self.record.save, place.undoable[-1]
        start = save.start_of(self.world.turn)
        changes = enumerate(save.journal(after=start.position), start=start.position + 1)
        world = codec.world_at(save, start, self.record.rules)
        others = [each.seat for each in self.table.places if each is not place]
        is_harmless = (
            not play_again(world, chain.from_iterable(each for n, each in changes if n != position))
            and world.state.rolls == self.world.state.rolls
            and all(glimpse(world, seat) == self._glimpses[seat] for seat in others)
        )
        with self._all_or_nothing():
            if is_harmless:
                self._runner = GameRunner(world, self._hear)
                self._save(place, place.undoable[:-1], struck=position)
            else:
                place.undoable = []
                self.record.keep(self._facts())
        return is_harmless

    def _order(
        self, place: Place, act: Callable[[], None], is_private: Callable[[], bool] = lambda: False
    ) -> list[Message]:
        seat, position = place.seat, self.record.position + 1
        with self._all_or_nothing():
            place.is_away, self.table.active_turn = False, self.world.turn
            act()
            self._save(place, [*place.undoable, position] if is_private() else None)
        return self._told(seat)

    def _save(
        self, actor: Place | None, undoable: list[int] | None = None, struck: int | None = None
    ) -> None:
        self._follow_those_who_changed_sides()
        touched = {seat for seat, _ in self._news} | {event.seat for event in self._events}
        is_new_turn = self.world.turn != self.record.head.label.turn
        is_private = True
        for place in self.table.places:
            before, now = self._glimpses.get(place.seat), glimpse(self.world, place.seat)
            self._glimpses[place.seat] = now
            is_touched = place.seat in touched or not before or before[0] != now[0]
            if place is actor or is_touched or before != now:
                place.edition += 1
                is_private = is_private and place is actor
            if is_touched:
                place.undoable = []
            if is_new_turn:
                place.deadline = 0
        if actor:
            actor.revision += 1
            actor.undoable = (undoable or []) if is_private else []
        self.record.add(self._runner, self._news, facts=self._facts(), struck=struck)

    def _follow_those_who_changed_sides(self) -> None:
        world, people = self.world, people_at(self.world)
        for place in self.table.places:
            if place.seat not in people:
                kin = civilization_of(world, place.seat)
                seat = next((s for s in people if civilization_of(world, s) == kin), place.seat)
                place.seat, place.nation = seat, world.nation(seat).id

    def _facts(self) -> dict[str, bytes]:
        clock.wind(self.table, self.world, time.time())
        spoken, self._has_spoken = self._has_spoken, False
        return {TABLE: codec.encode(self.table)} | (
            {CHAT: codec.encode(self.chat)} if spoken else {}
        )

    def _catch_up(self) -> None:
        if computers_awaited(self.world) and not self.table.is_waiting:
            with self._all_or_nothing():
                self._runner.play_computers()
                self._save(None)

    def _sit_down(self) -> None:
        super()._sit_down()
        save, seats = self.record.save, range(len(self.world.state.nations))
        self.table, self.chat, self._has_spoken = read_table(save), read_chat(save), False
        if not self.table.places or any(place.seat not in seats for place in self.table.places):
            raise damaged(save.name, text("damage-table"))
        self._glimpses: dict[Seat, tuple[bytes, object]] = {
            place.seat: glimpse(self.world, place.seat) for place in self.table.places
        }
