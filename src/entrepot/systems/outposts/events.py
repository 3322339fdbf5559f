"""The news of explorers and outposts."""

from entrepot.core.ids import Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable


class MountainSurveyed(Event, frozen=True):
    unit: UnitId
    tile: Tile


class OutpostFounded(Notable, Event, frozen=True):
    settlement: SettlementId


class VisitorSetOut(Event, frozen=True):
    other: Seat
    tile: Tile
    outpost: SettlementId


class VisitorTurnedBack(Event, frozen=True):
    other: Seat
    settlement: SettlementId


class OutpostVisited(Event, frozen=True):
    settlement: SettlementId
    other: Seat
    village: int
    gift: str


class OutpostConverted(Notable, Event, frozen=True):
    settlement: SettlementId


class PowerAnnexed(Notable, Event, frozen=True):
    settlement: SettlementId
