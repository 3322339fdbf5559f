"""The news of native nations and rumours."""

from entrepot.kernel import Event, GoodId, Rank, Seat, SettlementId, Tile, UnitId


class _News(Event, frozen=True):
    topic = "peoples"


class Dealing(_News, frozen=True):
    people: Seat
    tile: Tile

    abstract = True
    rank = Rank.NOTABLE


class PeopleMet(Dealing, frozen=True): ...


class PeopleDispersed(Dealing, frozen=True): ...


class AlarmRose(_News, frozen=True):
    people: Seat
    mood: str

    rank = Rank.URGENT


class AlarmFell(_News, frozen=True):
    people: Seat
    mood: str


class MissionsBurned(_News, frozen=True):
    people: Seat

    rank = Rank.URGENT


class SidedWithCrown(_News, frozen=True):
    people: Seat

    rank = Rank.URGENT


class LandBought(Dealing, frozen=True):
    gold: int

    rank = Rank.ROUTINE


class LandTaken(Dealing, frozen=True):
    rank = Rank.ROUTINE


class PowerTraded(Dealing, frozen=True):
    good: GoodId
    tons: int
    gold: int
    deal: str
    """`sold` or `bought`."""

    rank = Rank.ROUTINE


class GiftMade(Dealing, frozen=True):
    good: GoodId
    tons: int

    rank = Rank.ROUTINE


class HaggleFailed(Dealing, frozen=True): ...


class CouldNotPay(Dealing, frozen=True): ...


class WagonTurnedAway(Dealing, frozen=True): ...


class VisitorKilled(Dealing, frozen=True):
    type: str

    rank = Rank.URGENT


class ChiefMet(Dealing, frozen=True):
    skill: str
    wants: list[GoodId]


class ChiefRefusedAudience(Dealing, frozen=True): ...


class ChiefGaveGold(Dealing, frozen=True):
    gold: int


class ChiefToldTales(Dealing, frozen=True): ...


class SkillLearned(Dealing, frozen=True):
    unit: UnitId
    profession: str


class PupilRefused(Dealing, frozen=True): ...


class TributePaid(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class TributeRefused(Dealing, frozen=True): ...


class MissionFounded(Dealing, frozen=True): ...


class MissionLost(Dealing, frozen=True):
    rival: Seat


class DenunciationFailed(Dealing, frozen=True): ...


class WarIncited(Dealing, frozen=True):
    against: Seat
    gold: int


class ConvertJoined(Dealing, frozen=True):
    unit: UnitId


class ConvertLeft(_News, frozen=True):
    tile: Tile

    rank = Rank.NOTABLE


class GiftReceived(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    rank = Rank.ROUTINE


class GoodsStolen(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    rank = Rank.URGENT


class GoldStolen(Dealing, frozen=True):
    settlement: SettlementId
    gold: int

    rank = Rank.URGENT


class BuildingBurned(Dealing, frozen=True):
    settlement: SettlementId
    building: str

    rank = Rank.URGENT


class ShipRaided(Dealing, frozen=True):
    settlement: SettlementId
    type: str

    rank = Rank.URGENT


class ColonistKilled(Dealing, frozen=True):
    settlement: SettlementId
    profession: str

    rank = Rank.URGENT


class VillageDestroyed(Dealing, frozen=True):
    village: int
    unit: UnitId
    """The attacker."""


class RumourExplored(Event, frozen=True):
    tile: Tile
    outcome: str

    rank = Rank.SILENT


class NothingFound(Event, frozen=True):
    tile: Tile

    rank = Rank.NOTABLE


class GoldFound(Event, frozen=True):
    tile: Tile
    source: str
    gold: int

    rank = Rank.NOTABLE


class TreasureFound(Event, frozen=True):
    tile: Tile
    unit: UnitId
    source: str
    gold: int

    rank = Rank.NOTABLE


class FountainFound(Event, frozen=True):
    tile: Tile
    recruits: int

    rank = Rank.NOTABLE


class ExpeditionLost(Event, frozen=True):
    tile: Tile
    type: str

    rank = Rank.URGENT


class SurvivorsFound(Event, frozen=True):
    tile: Tile
    unit: UnitId

    rank = Rank.NOTABLE


class SacredGroundEntered(Event, frozen=True):
    tile: Tile
    people: Seat

    rank = Rank.URGENT
