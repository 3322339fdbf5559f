"""A script's game. It keeps only its commands, and makes a save of them when one is wanted."""

from collections.abc import Callable
from functools import cache

import msgspec

from entrepot.core.ids import Seat
from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner, people_at, seat_to_move
from entrepot.host.session import news_of
from entrepot.kernel import Event, Ruleset, World
from entrepot.kernel.cursor import awaited
from entrepot.kernel.state import GameState, saved_state
from entrepot.views.messages import Message, SavedMessage, worded


def state_bytes(world: World) -> bytes:
    return msgspec.json.encode(world.state)


@cache
def _decoder() -> "msgspec.json.Decoder[GameState]":
    return msgspec.json.Decoder(saved_state())


def world_from(state: bytes, rules: Ruleset) -> World:
    return World(_decoder().decode(state), rules)


class UnsavedGame:
    def __init__(self, world: World, origin: GameRecord | bytes | None = None) -> None:
        """`origin` is the world as it stands, if that is at hand."""
        self._origin = origin or state_bytes(world)
        self._news: list[tuple[Seat, SavedMessage]] = []
        self.runner = GameRunner(world, self._hear)

    @property
    def world(self) -> World:
        return self.runner.world

    def change(self, act: Callable[[GameRunner], None]) -> list[Message]:
        """Gives the news for the seat that acted. If acting fails, the game is as it was."""
        seat, done = seat_to_move(self.world), len(self.runner.journal)
        self._news = []
        try:
            act(self.runner)
        except BaseException:
            journal = self.runner.journal[:done]
            self.runner = GameRunner(self._first_world(), self._hear)
            for entry in journal:
                self.runner.issue(*entry)
            raise
        return [worded(self.world, news) for to, news in self._news if to == seat]

    def record(self) -> GameRecord:
        """Plays the commands again, for the start of each turn and its news."""
        origin, rules = self._origin, self.world.rules
        record = (
            GameRecord.begin(world_from(origin, rules)) if isinstance(origin, bytes) else origin
        )
        news: list[tuple[Seat, SavedMessage]] = []
        again = GameRunner(record.world(), lambda events: news.extend(news_of(again.world, events)))
        record, turn = record.branch(), again.world.turn
        for entry in self.runner.journal:
            if again.world.turn != turn and awaited(again.world) in people_at(again.world):
                record.add(again, news)
                news.clear()
                turn = again.world.turn
            again.issue(*entry)
        if again.journal:
            again.world = self.world
            record.add(again, news)
        self._origin = record
        self.runner.journal.clear()
        return record

    def _first_world(self) -> World:
        origin = self._origin
        return world_from(origin, self.world.rules) if isinstance(origin, bytes) else origin.world()

    def _hear(self, events: list[Event]) -> None:
        if events:
            self._news += news_of(self.world, events)
