"""A saved game shown turn by turn, as one of its people saw it."""

from itertools import chain

import msgspec

from entrepot.core.files import BadInput
from entrepot.core.ids import Seat
from entrepot.core.texts import text
from entrepot.host.record import GameRecord
from entrepot.host.replay import play_again
from entrepot.host.runner import people_at
from entrepot.kernel import clamp
from entrepot.storage import codec
from entrepot.systems.land.views import Banner, banner
from entrepot.views.map import MapView, map_view
from entrepot.views.score import StandingView, standing_view


class Frame(msgspec.Struct):
    date: str
    standing: StandingView
    banners: list[Banner]
    map: MapView


class Film:
    """The journal is played only as far as has been asked for."""

    def __init__(self, record: GameRecord, seat: Seat) -> None:
        save, start = record.save, record.save.start_of_journal()
        self._world, self._seat = codec.world_at(save, start, record.rules), seat
        self._entries = iter([*chain.from_iterable(save.journal(after=start.position))])
        self._first = self._world.turn
        self._frames = [self._frame()]

    def at(self, turn: int) -> bytes:
        """A `Frame` in JSON: the start of that turn, or the nearest that the journal has."""
        while self._world.turn < turn and (entry := next(self._entries, None)):
            if play_again(self._world, [entry]):
                self._entries = iter(())
                raise BadInput(text("replay-stops", turn=self._world.turn))
            while self._first + len(self._frames) <= self._world.turn:
                self._frames.append(self._frame())
        return self._frames[clamp(turn - self._first, 0, len(self._frames) - 1)]

    def _frame(self) -> bytes:
        world = self._world
        # Colonies that will break away are still their homeland's.
        seat = self._seat if self._seat < len(world.state.nations) else people_at(world)[0]
        banners = [banner(world, seat, nation) for nation in world.state.nations]
        date = world.rules.calendar.date(world.turn)
        return msgspec.json.encode(
            Frame(date, standing_view(world, seat), banners, map_view(world, seat))
        )
