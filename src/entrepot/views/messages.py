"""Events as each seat is told of them."""

from entrepot.core.ids import NOBODY, NOWHERE, GoodId, Seat, Tile
from entrepot.model.base import Event, Rank, tag_of
from entrepot.model.crises import CrisisBegan
from entrepot.model.demand import EconomicVictoryNears, GoodsTurnedIn
from entrepot.model.europe_events import BackFromPort, PriceChanged, ReachedPort
from entrepot.model.faith import ReligiousVictoryNears
from entrepot.model.state import GameEnded
from entrepot.model.world import World
from entrepot.views.common import View
from entrepot.views.words import words

_CONCERN_EVERYONE = (CrisisBegan, EconomicVictoryNears, GameEnded, ReligiousVictoryNears)
_DEALINGS = ("treaties", "diplomacy", "peoples_events")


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
    """The module of `model` that declares the event."""
    nation: Seat = NOBODY
    """The one dealt with, in news of meetings, talks and treaties."""


def _is_told(seat: Seat, event: Event) -> bool:
    return event.public or seat in (event.seat, getattr(event, "other", NOBODY))


def _has_any(world: World, seat: Seat, good: GoodId) -> bool:
    stores = [each.stock for each in world.settlements_of(seat)]
    holds = [unit.cargo for unit in world.units_of(seat)]
    return any(stock.get(good) for stock in (*stores, *holds))


def _has_sold_lately(world: World, seat: Seat) -> bool:
    """Before the market day that has just been held."""
    markets = (m for land in world.state.commerce.lands.values() for m in land.markets.values())
    return any(seat in past.sales for market in markets for past in market.rounds[:-1])


def _dealt_with(seat: Seat, event: Event) -> Seat:
    others = (getattr(event, name) for name in ("other", "host", "people") if hasattr(event, name))
    parties = [event.seat, next(others, NOBODY)]
    return parties[parties[0] == seat] if seat in parties else NOBODY


def _rank_for(seat: Seat, event: Event) -> Rank:
    """Another nation's fortunes are no alarm."""
    is_party = seat in (event.seat, getattr(event, "other", NOBODY), getattr(event, "ally", NOBODY))
    concerns_it = is_party or isinstance(event, _CONCERN_EVERYONE)
    return event.rank if concerns_it else min(event.rank, Rank.NOTABLE)


def message(world: World, seat: Seat, event: Event) -> Message | None:
    """To be asked straight after the command that brought the event, while its names hold."""
    if event.rank == Rank.SILENT or not event.text or not _is_told(seat, event):
        return None
    if isinstance(event, PriceChanged) and not _has_any(world, seat, event.good):
        return None
    if isinstance(event, GoodsTurnedIn) and _has_sold_lately(world, seat):
        return None
    settlement = world.state.settlements.get(getattr(event, "settlement", 0))
    unit = world.state.units.get(getattr(event, "unit", 0))
    if isinstance(event, ReachedPort | BackFromPort) and unit and unit.automation:
        return None
    tile = getattr(event, "tile", NOWHERE)
    if settlement:
        tile = settlement.tile
    elif tile == NOWHERE and unit and unit.seat == seat:
        tile = unit.tile
    if tile != NOWHERE and not world.nation(seat).chart.terrain[tile]:
        tile = NOWHERE
    own = settlement.id if settlement and settlement.seat == seat else 0
    playing = world.state.cursor.seat
    has_played = not world.state.ending and (playing == NOBODY or playing > seat)
    topic = type(event).__module__.rpartition(".")[2]
    text = words(world, event)
    nation = _dealt_with(seat, event) if topic in _DEALINGS else NOBODY
    turn = world.turn + has_played
    return Message(turn, tag_of(event), text, _rank_for(seat, event), own, tile, topic, nation)
