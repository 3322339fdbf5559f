"""What passes between a player, the `seat`, and a native nation, the `people`."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.model.base import Event, Question, Rank
from entrepot.model.units import PioneerJob


class TreatyOffer(Question):
    people: Seat
    tile: Tile


class LandClaim(Question):
    """Work is to be done on a village's land, by a settlement or else by a pioneer."""

    tile: Tile
    settlement: SettlementId = 0
    unit: UnitId = 0
    job: PioneerJob = "road"


class SaleOffer(Question):
    village: int
    unit: UnitId
    good: GoodId
    tons: int
    gold: int
    patience: int
    """Never shown to the seller."""
    haggled: bool = False


class WaresOffer(Question):
    village: int
    unit: UnitId
    tons: int
    prices: dict[GoodId, int]


class VisitorsRequest(Question):
    """Visitors ask for food, or demand goods, of a settlement or else of a wagon."""

    village: int
    visitor: UnitId
    tile: Tile
    good: GoodId
    tons: int
    friendly: bool
    begging: bool = False
    worth: int = 0
    settlement: SettlementId = 0
    wagon: UnitId = 0


class Dealing(Event, frozen=True):
    people: Seat
    tile: Tile

    abstract = True
    rank = Rank.NOTABLE


class PeopleMet(Dealing, frozen=True):
    text = "You have met the {people:seat}."


class PeopleDispersed(Dealing, frozen=True):
    text = "The {people:seat} have lost their last settlement."


class AlarmRose(Event, frozen=True):
    people: Seat
    mood: str

    text = "The {people:seat} are now {mood:words}."
    rank = Rank.URGENT


class AlarmFell(Event, frozen=True):
    people: Seat
    mood: str

    text = "The {people:seat} have grown calmer, and are now {mood:words}."


class MissionsBurned(Event, frozen=True):
    people: Seat

    text = "The {people:seat} have burned your missions."
    rank = Rank.URGENT


class SidedWithCrown(Event, frozen=True):
    people: Seat

    text = "The {people:seat} take up arms for the Crown."
    rank = Rank.URGENT


class LandBought(Dealing, frozen=True):
    gold: int

    text = "The {people:seat} sell a tile of their land for {gold} gold."
    rank = Rank.ROUTINE


class LandTaken(Dealing, frozen=True):
    text = "The {people:seat} resent your use of their land."
    rank = Rank.ROUTINE


# Trade


class PowerTraded(Dealing, frozen=True):
    good: GoodId
    tons: int
    gold: int
    deal: str
    """`sold` or `bought`."""

    text = "Among the {people:seat} you {deal:words} {tons:tons} of {good:name} for {gold} gold."
    rank = Rank.ROUTINE


class GiftMade(Dealing, frozen=True):
    good: GoodId
    tons: int

    text = "The {people:seat} accept your gift of {tons:tons} of {good:name}."
    rank = Rank.ROUTINE


class HaggleFailed(Dealing, frozen=True):
    text = "The {people:seat} have had enough of haggling, and send you away."


class CouldNotPay(Dealing, frozen=True):
    text = "You cannot pay what the {people:seat} ask, and they take it badly."


class WagonTurnedAway(Dealing, frozen=True):
    text = "The {people:seat} will not trade with an enemy."


class VisitorKilled(Dealing, frozen=True):
    type: str

    text = "Your {type:name} did not come back from the {people:seat}."
    rank = Rank.URGENT


# Chiefs, skills and tribute


class ChiefMet(Dealing, frozen=True):
    skill: str
    wants: list[GoodId]

    text = "These {people:seat} can train: {skill:name}. They most want: {wants:name}."


class ChiefRefusedAudience(Dealing, frozen=True):
    text = "The chief of these {people:seat} will not receive your scout."


class ChiefGaveGold(Dealing, frozen=True):
    gold: int

    text = "The chief of these {people:seat} sends you on with gifts worth {gold} gold."


class ChiefToldTales(Dealing, frozen=True):
    text = "The {people:seat} describe the country round about, and your chart grows."


class SkillLearned(Dealing, frozen=True):
    unit: UnitId
    profession: str

    text = "The {people:seat} have taught your colonist a profession: {profession:name}."


class PupilRefused(Dealing, frozen=True):
    text = "The {people:seat} do not trust you enough to teach you now."


class TributePaid(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = (
        "The {people:seat} send {tons:tons} of {good:name} to {settlement:settlement} as tribute."
    )


class TributeRefused(Dealing, frozen=True):
    text = "The {people:seat} will pay no tribute."


# Missions


class MissionFounded(Dealing, frozen=True):
    text = "You have founded a mission among the {people:seat}."


class MissionLost(Dealing, frozen=True):
    rival: Seat

    text = "The {people:seat} have given your mission to {rival:seat}."


class DenunciationFailed(Dealing, frozen=True):
    text = "The {people:seat} stand by their mission, and your missionary is lost."


class WarIncited(Dealing, frozen=True):
    against: Seat
    gold: int

    text = "For {gold} gold, the {people:seat} turn against {against:seat}."


class ConvertJoined(Dealing, frozen=True):
    unit: UnitId

    text = "A convert of the {people:seat} has come to live among you."


class ConvertLeft(Event, frozen=True):
    tile: Tile

    text = "A convert, left alone in the wild, has gone home."
    rank = Rank.NOTABLE


# Visits and war


class GiftReceived(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = "The {people:seat} bring {settlement:settlement} a gift of {tons:tons} of {good:name}."
    rank = Rank.ROUTINE


class GoodsStolen(Dealing, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = (
        "{people:seat} raiders carry off {tons:tons} of {good:name} from {settlement:settlement}."
    )
    rank = Rank.URGENT


class GoldStolen(Dealing, frozen=True):
    settlement: SettlementId
    gold: int

    text = "{people:seat} raiders carry off {gold} gold from {settlement:settlement}."
    rank = Rank.URGENT


class BuildingBurned(Dealing, frozen=True):
    settlement: SettlementId
    building: str

    text = "{people:seat} raiders burn the {building:name} in {settlement:settlement}."
    rank = Rank.URGENT


class ShipRaided(Dealing, frozen=True):
    settlement: SettlementId
    type: str

    text = "{people:seat} raiders damage the {type:name} in {settlement:settlement}."
    rank = Rank.URGENT


class ColonistKilled(Dealing, frozen=True):
    settlement: SettlementId
    profession: str

    text = "The {people:seat} have cost {settlement:settlement} a life ({profession:name})."
    rank = Rank.URGENT


class VillageDestroyed(Dealing, frozen=True):
    village: int
    unit: UnitId
    """The attacker."""

    text = "You have destroyed a settlement of the {people:seat}."
