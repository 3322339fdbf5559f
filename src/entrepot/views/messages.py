"""Events as each seat is told of them."""

from typing import Any

import msgspec

from entrepot.core.ids import NOBODY, NOWHERE, Seat, Tile
from entrepot.core.texts import has_text
from entrepot.kernel import Event, Rank, SavedState, View, World
from entrepot.kernel.base import tag_of
from entrepot.kernel.cursor import has_played
from entrepot.kernel.views import is_trifle
from entrepot.kernel.words import Wording

_DEALINGS = ("diplomacy", "peoples")


class Message(View):
    turn: int
    """The turn in which the seat reads it."""
    kind: str
    text: str
    rank: int
    settlement: int
    """0 if it concerns none of the seat's own."""
    tile: Tile
    topic: str = ""
    """The screen that it leads to."""
    nation: Seat = NOBODY
    """The one dealt with, in news of meetings, talks and treaties."""


class SavedMessage(SavedState):
    """A `Message` as facts, which are worded whenever it is shown."""

    turn: int
    kind: str
    rank: int
    settlement: int
    tile: Tile
    topic: str = ""
    nation: Seat = NOBODY
    facts: dict[str, Any] = {}
    names: dict[int, str] = {}
    text: str = ""
    """All that format 1 kept of what happened."""


def _is_told(seat: Seat, event: Event) -> bool:
    return event.public or seat in (event.seat, getattr(event, "other", NOBODY))


def _dealt_with(seat: Seat, event: Event) -> Seat:
    others = (getattr(event, name) for name in ("other", "host", "people") if hasattr(event, name))
    parties = [event.seat, next(others, NOBODY)]
    return parties[parties[0] == seat] if seat in parties else NOBODY


def _rank_for(seat: Seat, event: Event) -> Rank:
    """Another nation's fortunes are no alarm."""
    is_party = seat in (event.seat, getattr(event, "other", NOBODY), getattr(event, "ally", NOBODY))
    concerns_it = is_party or event.concerns_all
    return event.rank if concerns_it else min(event.rank, Rank.NOTABLE)


def message(world: World, seat: Seat, event: Event) -> SavedMessage | None:
    """To be asked straight after the command that brought the event, while its names hold."""
    key = f"news-{tag_of(event)}"
    if event.rank == Rank.SILENT or not _is_told(seat, event) or not has_text(key):
        return None
    if is_trifle(world, seat, event):
        return None
    settlement = world.state.settlements.get(getattr(event, "settlement", 0))
    unit = world.state.units.get(getattr(event, "unit", 0))
    tile = getattr(event, "tile", NOWHERE)
    if settlement:
        tile = settlement.tile
    elif tile == NOWHERE and unit and unit.seat == seat:
        tile = unit.tile
    if tile != NOWHERE and not world.nation(seat).chart.terrain[tile]:
        tile = NOWHERE
    own = settlement.id if settlement and settlement.seat == seat else 0
    is_for_next_turn = not world.state.ending and has_played(world, seat)
    facts, wording = msgspec.to_builtins(event), Wording(world)
    wording.phrase(key, facts)
    nation = _dealt_with(seat, event) if event.topic in _DEALINGS else NOBODY
    rank, turn = _rank_for(seat, event), world.turn + is_for_next_turn
    return SavedMessage(
        turn, facts.pop("kind"), rank, own, tile, event.topic, nation, facts, wording.names
    )


def worded(world: World, saved: SavedMessage) -> Message:
    text = saved.text or Wording(world, saved.names).sentence(f"news-{saved.kind}", saved.facts)
    return Message(
        saved.turn,
        saved.kind,
        text,
        saved.rank,
        saved.settlement,
        saved.tile,
        saved.topic,
        saved.nation,
    )
