"""Each game's requests, one at a time and off the event loop, and those who listen to it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from entrepot.core.texts import language, reading_in
from entrepot.host import seating
from entrepot.host.chair import bulletins_of
from entrepot.host.library import Library, NoSuchGame
from entrepot.host.party import Party
from entrepot.host.replies import Bulletin, TableView
from entrepot.host.session import Session
from entrepot.server.benches import Benches

T = TypeVar("T")

HEARTBEAT = 15
"""Seconds. A proxy drops a stream that stays silent."""
LOST_AFTER = 120
"""Seconds without a page open, after which someone who plays together has left."""
RETRY_AFTER = 30


class Outlook(NamedTuple):
    """All that the event loop knows of a game. Each list is by place."""

    by_language: dict[str, list[Bulletin]]
    marks: list[str]
    due: float | None

    @property
    def bulletins(self) -> list[Bulletin]:
        """For their facts, which are the same in every language."""
        return next(iter(self.by_language.values()))


def _outlook(session: Session, languages: Iterable[str]) -> Outlook:
    bulletins = {each: reading_in(each)(_bulletins)(session) for each in languages}
    if not isinstance(session, Party):
        return Outlook(bulletins, [], None)
    return Outlook(bulletins, [place.mark for place in session.table.places], session.due())


def _bulletins(session: Session) -> list[Bulletin]:
    if isinstance(session, Party):
        return bulletins_of(session)
    return [Bulletin(session.status(), None)]


def _doings(outlook: Outlook, place: int) -> object:
    bulletin = outlook.bulletins[place]
    return bulletin.status.revision, bulletin.table and bulletin.table.sitters[place].away


class Room:
    def __init__(self, outlook: Outlook, on_alarm: Callable[[], None]) -> None:
        self.listeners = Counter[int]()
        self._outlook, self._on_alarm = outlook, on_alarm
        self._left_at: dict[int, float] = {}
        self._stirred = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._is_closed = False
        self._resting_until = 0.0
        self._stir()

    @property
    def languages(self) -> list[str]:
        """Those that it has been visited in."""
        return list(self._outlook.by_language)

    def post(self, outlook: Outlook) -> None:
        if outlook == self._outlook:
            return
        for place in self._left_at:
            # A script may play on without its stream.
            if _doings(outlook, place) != _doings(self._outlook, place):
                self._left_at[place] = time.time()
        self._outlook = outlook
        self._stir()

    def close(self) -> None:
        self._is_closed = True
        self._stir()

    def rest(self, seconds: float) -> None:
        self._resting_until = time.time() + seconds
        self._stir()

    def with_presence(self, table: TableView) -> TableView:
        sitters = [
            replace(each, connected=self.listeners[each.place] > 0) for each in table.sitters
        ]
        return replace(table, sitters=sitters)

    async def follow(
        self, place: int, mark: str | None, reader: str
    ) -> AsyncIterator[Bulletin | None]:
        """Gives only the latest, so a slow listener holds nothing up. None is a heartbeat."""
        self.listeners[place] += 1
        self._stir()
        last, beat_at = None, time.monotonic() + HEARTBEAT
        try:
            while not self._is_closed and (mark is None or mark in self._outlook.marks):
                stirred, now = (
                    self._stirred,
                    self._bulletin(place, reader, is_guest=mark is not None),
                )
                if now != last:
                    last = now
                    yield now
                try:
                    # The beat keeps its own time, or its delay would tell of a hidden order.
                    async with asyncio.timeout(beat_at - time.monotonic()):
                        await stirred.wait()
                except TimeoutError:
                    beat_at = time.monotonic() + HEARTBEAT
                    yield None
        finally:
            self.listeners[place] -= 1
            self._left_at[place] = time.time()
            self._stir()

    def lost(self) -> dict[int, float]:
        """Those whom others wait for and whose page has gone, with when they count as away."""
        status, table = self._outlook.bulletins[0].status, self._outlook.bulletins[0].table
        if not table or status.play != "together":
            return {}
        present = [
            each for each in self.with_presence(table).sitters if not (each.away or each.out)
        ]
        return {
            each.place: self._left_at[each.place] + LOST_AFTER
            for each in present
            if each.awaited and not each.connected and each.place in self._left_at
            if any(other.connected for other in present)
        }

    def _bulletin(self, place: int, reader: str, is_guest: bool) -> Bulletin:
        bulletin = self._outlook.by_language[reader][place]
        status, table = bulletin.status, bulletin.table
        return Bulletin(replace(status, guest=is_guest), table and self.with_presence(table))

    def _stir(self) -> None:
        self._stirred.set()
        self._stirred = asyncio.Event()
        if self._alarm:
            self._alarm.cancel()
        times = [at for at in (self._outlook.due, *self.lost().values()) if at is not None]
        if times and not self._is_closed:
            wait = max(min(times), self._resting_until) - time.time()
            self._alarm = asyncio.get_running_loop().call_later(wait, self._on_alarm)


class Rooms:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._benches = Benches()
        self._rooms: dict[str, Room] = {}
        self._queues = WeakValueDictionary[str, asyncio.Lock]()
        self._stand_ins: dict[str, asyncio.Task[None]] = {}

    def __getitem__(self, game: str) -> Room:
        """By the name that its session has."""
        if game not in self._rooms:
            raise NoSuchGame(game)
        return self._rooms[game]

    async def visit(self, game: str, act: Callable[[Session], T]) -> T:
        def within() -> tuple[T, str, Outlook]:
            with self._library.held(game) as session:
                result, room = act(session), self._rooms.get(session.name)
                languages = {language(), *(room.languages if room else ())}
                return result, session.name, _outlook(session, languages)

        # They queue here, so that a busy game takes up one thread and not all.
        async with self._queues.setdefault(game, asyncio.Lock()):
            try:
                result, name, outlook = await self._benches.work(within)
            except NoSuchGame:
                self.close(game)
                raise
            if name in self._rooms:
                self._rooms[name].post(outlook)
            else:
                self._rooms[name] = Room(outlook, lambda: self._wake(name))
        return result

    def close(self, game: str) -> None:
        if room := self._rooms.pop(game, None):
            room.close()

    def close_all(self) -> None:
        for game in list(self._rooms):
            self.close(game)

    def _wake(self, game: str) -> None:
        if game not in self._stand_ins:
            self._stand_ins[game] = asyncio.create_task(self._stand_in(game, self._rooms[game]))

    async def _stand_in(self, game: str, room: Room) -> None:
        lost = [place for place, at in room.lost().items() if at <= time.time()]

        def play(session: Session) -> None:
            if isinstance(session, Party):
                for number in lost:
                    place = session.table.places[number]
                    seating.set_away(session, place, True, "away-lost")
                session.stand_in()

        try:
            await self.visit(game, play)
            room.rest(0)
        except Exception:
            logging.getLogger(__name__).exception("The autopilot could not stand in at %s.", game)
            room.rest(RETRY_AFTER)
        finally:
            del self._stand_ins[game]
