"""What a save holds of the port and the Crown."""

from typing import Final

from entrepot.core.ids import NOWHERE, GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Question, SavedState

PORT: Final = 0
"""Stands for the home port where a route's stop would name a settlement."""


class Quote(SavedState):
    """One good in one port."""

    price: int
    counter: int = 0
    """The pressure of trade: enough of it moves the price a step."""
    net_sold: int = 0


class Lot(SavedState):
    """Tons that changed hands at one price."""

    tons: int
    price: int


class Stop(SavedState):
    settlement: SettlementId = PORT
    unload: list[GoodId] = []
    load: list[GoodId] = []


class Route(SavedState):
    name: str
    by_sea: bool
    stops: list[Stop]


class Port(SavedState):
    seat: Seat
    market: str = ""
    """Ports of one market push each other's counters and share a demand memory."""
    city: SettlementId = 0
    """The settlement that the port lies in, or 0 for a port beyond the map."""
    displaced: bool = False
    """Its city has fallen, and there is no other to move to."""

    quotes: dict[GoodId, Quote] = {}
    history: dict[GoodId, list[tuple[int, int]]] = {}
    """For a human seat: each turn on which a bid changed, with the new bid."""
    boycotts: list[GoodId] = []
    bought: dict[GoodId, list[Lot]] = {}
    """Purchases not yet sold back, oldest first. Kept, like the next two, under mended sales."""
    bought_this_turn: dict[GoodId, list[Lot]] = {}
    sold_this_turn: dict[GoodId, list[Lot]] = {}

    candidates: list[str] = []
    crosses: int = 0
    recruits_bought: int = 0
    had_immigrant: bool = False
    artillery_bought: int = 0
    ships_bought: int = 0
    last_departure: Tile = NOWHERE
    lanes: list[Tile] = []
    """The high seas that its ships have visited."""

    war_chest: int = 0
    royal_force: dict[str, int] = {}
    """Units still at home, by type."""
    weddings: int = 0
    kings_frigates: list[UnitId] = []
    grants_taken: int = 0
    next_audience: int = 0
    reserve: dict[GoodId, int] = {}
    """A computer seat's spare horses and muskets."""
    routes: dict[int, Route] = {}


class Europe(SavedState):
    memory: dict[str, dict[GoodId, int]] = {}
    """By market: the tons of each good that it remembers taking."""
    ports: dict[Seat, Port] = {}
    left_from: dict[UnitId, Tile] = {}
    """Where each ship that is off the map will come back."""
    bound_for_port: dict[UnitId, Tile] = {}
    """Ships that will begin the crossing on reaching this tile."""
    exports: dict[SettlementId, list[GoodId]] = {}
    """What each custom house sells, where the owner has changed the usual list."""
    cheated: bool = False


class TaxRaise(Question):
    """The King wants more, and a tea party is possible."""

    occasion: str
    points: int
    good: GoodId
    settlement: SettlementId


class FrigateOffer(Question):
    points: int


class MercenaryOffer(Question):
    other: Seat
    troops: int
    artillery: int
    price: int
    settlement: SettlementId


class CarriageOffer(Question):
    """The King would carry a treasure home, for a share."""

    unit: UnitId
    percent: int


class ImmigrantChoice(Question):
    """Which of the candidates emigrates."""


class PurchaseOffer(Question):
    type: str
    count: int
    price: int


class CrossingOffer(Question):
    """A ship is heading out over the high seas: is it bound for port?"""

    unit: UnitId
