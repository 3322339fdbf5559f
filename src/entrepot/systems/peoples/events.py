"""The news of native nations and rumours."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable, Rank, Silent, Urgent


class _News(Event, frozen=True):
    topic = "peoples"


class Dealing(Notable, _News, frozen=True):
    people: Seat
    tile: Tile

    abstract = True


class PeopleMet(Dealing, frozen=True): ...


class PeopleDispersed(Dealing, frozen=True): ...


class AlarmRose(Urgent, _News, frozen=True):
    people: Seat
    mood: str


class AlarmFell(_News, frozen=True):
    people: Seat
    mood: str


class MissionsBurned(Urgent, _News, frozen=True):
    people: Seat


class SidedWithCrown(Urgent, _News, frozen=True):
    people: Seat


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


class VisitorKilled(Urgent, Dealing, frozen=True):
    type: str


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


class ConvertLeft(Notable, _News, frozen=True):
    tile: Tile


class GiftReceived(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    rank = Rank.ROUTINE


class GoodsStolen(Urgent, Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class GoldStolen(Urgent, Dealing, frozen=True):
    settlement: SettlementId
    gold: int


class BuildingBurned(Urgent, Dealing, frozen=True):
    settlement: SettlementId
    building: str


class ShipRaided(Urgent, Dealing, frozen=True):
    settlement: SettlementId
    type: str


class ColonistKilled(Urgent, Dealing, frozen=True):
    settlement: SettlementId
    profession: str


class VillageDestroyed(Dealing, frozen=True):
    village: int
    unit: UnitId
    """The attacker."""


class RumourExplored(Silent, Event, frozen=True):
    tile: Tile
    outcome: str


class NothingFound(Notable, Event, frozen=True):
    tile: Tile


class GoldFound(Notable, Event, frozen=True):
    tile: Tile
    source: str
    gold: int


class TreasureFound(Notable, Event, frozen=True):
    tile: Tile
    unit: UnitId
    source: str
    gold: int


class FountainFound(Notable, Event, frozen=True):
    tile: Tile
    recruits: int


class ExpeditionLost(Urgent, Event, frozen=True):
    tile: Tile
    type: str


class SurvivorsFound(Notable, Event, frozen=True):
    tile: Tile
    unit: UnitId


class SacredGroundEntered(Urgent, Event, frozen=True):
    tile: Tile
    people: Seat
