"""A game with people at it. Nothing is acknowledged before it is saved."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from entrepot.core.ids import Seat
from entrepot.core.texts import language, text
from entrepot.core.validation import converted
from entrepot.game.commands import any_command, command_kinds
from entrepot.host import screens
from entrepot.host.record import GameRecord
from entrepot.host.replies import Outcome, Person, Reason, Status
from entrepot.host.runner import (
    GameRunner,
    collector_paused,
    computers_awaited,
    people_at,
    seat_to_move,
)
from entrepot.host.undo import Knowledge
from entrepot.host.watching import Film
from entrepot.kernel import Command, Event, World, nation_name, words
from entrepot.kernel.base import tag_of
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.views.messages import Message, SavedMessage, message, worded


def stale() -> Reason:
    return Reason("stale", text("order-stale"))


class NotYourView(PermissionError):
    pass


class Session:
    def __init__(self, record: GameRecord, name: str = "") -> None:
        self.record = record
        self.name = name
        self._events: list[Event] = []
        self._news: list[tuple[Seat, SavedMessage]] = []
        self._film: tuple[tuple[Seat, int, str], Film] | None = None
        self._sit_down()
        self._catch_up()

    @property
    def world(self) -> World:
        return self._runner.world

    @property
    def seat(self) -> Seat:
        return seat_to_move(self.world)

    # Asking

    def status(self) -> Status:
        head, world = self.record.head, self.world
        people = [
            Person(seat, nation_name(world, seat), world.nation(seat).out)
            for seat in people_at(world)
        ]
        return Status(
            game=self.name,
            title=self.title_for(people[0].nation),
            revision=head.revision,
            edition=head.revision,
            awaited=not head.label.ended,
            turn=self.world.turn,
            seat=self.seat,
            nation=nation_name(world, self.seat),
            hot_seat=len(people) > 1,
            can_undo=self.record.can_undo,
            ended=head.label.ended,
            left_out=head.left_out_as_read(),
            people=people,
        )

    def title_for(self, nation: str) -> str:
        return f"{nation}, {self.world.rules.calendar.date(self.world.turn)}"

    def view(self, screen: str, params: dict[str, Any], seat: Seat | None = None) -> object:
        return screens.view(self.world, self._viewer(seat), screen, params)

    def messages(self, seat: Seat | None = None) -> list[Message]:
        return [worded(self.world, each) for each in self.record.messages(self._viewer(seat))]

    def frame(self, turn: int, seat: Seat | None = None) -> bytes:
        wanted = self._viewer(seat), self.record.head.revision, language()
        if self._film is None or self._film[0] != wanted:
            self._film = wanted, Film(self.record, wanted[0])
        return self._film[1].at(turn)

    def check(self, command: object, seat: Seat) -> Reason | None:
        return self.refusal(seat, decoded(command))

    def _viewer(self, seat: Seat | None) -> Seat:
        if seat is None:
            return self.seat
        if seat not in (people_at(self.world) if self.world.state.ending else [self.seat]):
            raise NotYourView(text("look-only-in-turn"))
        return seat

    def refusal(self, seat: Seat, command: Command) -> Reason | None:
        refusal = check(self.world, seat, command)
        return Reason(tag_of(refusal), words(self.world, refusal)) if refusal else None

    # Acting

    def command(self, given: object, seat: Seat, revision: int) -> Outcome:
        command = decoded(given)
        if refusal := self._staleness(revision) or self.refusal(seat, command):
            return Outcome(self.status(), refusal)
        return self._change(lambda: self._runner.obey(seat, command), Knowledge(self.world, seat))

    def autopilot(self, seat: Seat, revision: int) -> Outcome:
        refusal = self._staleness(revision)
        if not refusal and seat != awaited(self.world):
            refusal = self.refusal(seat, EndTurn())
        return Outcome(self.status(), refusal) if refusal else self._change(self._runner.play_turn)

    def undo(self, seat: Seat, revision: int) -> Outcome:
        if refusal := self._staleness(revision):
            return Outcome(self.status(), refusal)
        if seat != self.seat or not self.record.can_undo:
            return Outcome(self.status(), Reason("no_undo", text("order-no-undo")))
        self.record.undo()
        self._sit_down()
        return Outcome(self.status())

    def _staleness(self, revision: int) -> Reason | None:
        return None if revision == self.record.head.revision else stale()

    def _change(self, act: Callable[[], None], known: Knowledge | None = None) -> Outcome:
        seat = self.seat
        with self._all_or_nothing():
            act()
            undoable = known is not None and known.is_all_there_is(self._events)
            self.record.add(self._runner, self._news, undoable)
        return Outcome(self.status(), messages=self._told(seat))

    def _told(self, seat: Seat) -> list[Message]:
        return [worded(self.world, news) for to, news in self._news if to == seat]

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """If acting or saving fails, the game goes back to what was last saved."""
        self._events, self._news = [], []
        try:
            with collector_paused():
                yield
        except BaseException:
            self._sit_down()
            raise

    def _catch_up(self) -> None:
        if computers_awaited(self.world):
            self._change(self._runner.play_computers)

    def _sit_down(self) -> None:
        self._runner = GameRunner(self.record.world(), self._hear)

    def _hear(self, events: list[Event]) -> None:
        self._events += events
        self._news += news_of(self.world, events)


def news_of(world: World, events: list[Event]) -> list[tuple[Seat, SavedMessage]]:
    told = ((seat, message(world, seat, event)) for seat in people_at(world) for event in events)
    return [(seat, news) for seat, news in told if news]


def decoded(command: object) -> Command:
    tag = command.get("do") if isinstance(command, dict) else None
    # The union of every kind takes far longer to apply than one does.
    kind = command_kinds().get(tag) if isinstance(tag, str) else None
    typed: Command = converted(command, kind or any_command(), text("the-command"))
    return typed
