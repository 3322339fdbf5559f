"""The news of explorers and outposts."""

from entrepot.kernel import Event, Rank, Seat, SettlementId, Tile, UnitId


class MountainSurveyed(Event, frozen=True):
    unit: UnitId
    tile: Tile


class OutpostFounded(Event, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE


class OutpostVisited(Event, frozen=True):
    settlement: SettlementId
    other: Seat
    village: int
    gift: str


class OutpostConverted(Event, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE


class PowerAnnexed(Event, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE
