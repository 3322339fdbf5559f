"""The news of cities, the three lands and the age."""

from entrepot.kernel import Event, GoodId, Rank, SettlementId, Tile


class DistrictBuilt(Event, frozen=True):
    settlement: SettlementId
    tile: Tile

    rank = Rank.NOTABLE


class TileImproved(Event, frozen=True):
    """A wild or ruined tile became rural."""

    settlement: SettlementId
    tile: Tile

    rank = Rank.SILENT


class RuinBuiltOver(Event, frozen=True):
    settlement: SettlementId
    tile: Tile


class Overpopulation(Event, frozen=True):
    settlement: SettlementId
    unhappiness: int

    rank = Rank.URGENT


class DepositFound(Event, frozen=True):
    good: GoodId
    tile: Tile
    settlement: int

    rank = Rank.NOTABLE


class ReducedToOutpost(Event, frozen=True):
    settlement: int

    rank = Rank.NOTABLE


class WonderFound(Event, frozen=True):
    wonder: str
    tile: Tile
    culture: int

    rank = Rank.NOTABLE


class LegacyCompleted(Event, frozen=True):
    legacy: str

    rank = Rank.NOTABLE
    public = True


class NationFell(Event, frozen=True):
    rank = Rank.URGENT
    public = True
