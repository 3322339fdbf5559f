"""What unhappiness brings: revolt, plague and migrants."""

from entrepot.core.ids import NOBODY, Seat, SettlementId, Tile, UnitId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.limits import Colour, Few


class UnrestRules(Rule, frozen=True):
    percent_per_point: Natural = 0
    most_percent: Natural = 0
    quiet_turns: Natural = 0
    migrant_percent: Natural = 0
    migrant_ships: Few = 0
    migrant_turns: Natural = 0
    plague_percent: Natural = 0
    rabble: UnitTypeId = ""
    rabble_colour: Colour = ""
    citizens_per_rabble: Positive = 1
    riot_every: Positive = 1
    raze_turns: Positive = 1
    plague_every: Positive = 1
    plague_turns: Positive = 1
    immune_turns: Natural = 0
    spread_one_in: Positive = 1
    least_spread_turns: Natural = 0


class Revolt(Record):
    """Its rabble are the units that have the settlement for their home."""

    began: int
    held: int | None = None
    """Full turns for which the rabble has held the settlement, once it has broken in."""


class Outbreak(Record):
    began: int
    least_turns: int = 0


class Unrest(Record):
    rabble: Seat = NOBODY
    """The seat of every rabble, made at the first revolt."""
    warned: list[SettlementId] = []
    """Those whose owners have been told that they are unhappy."""
    quiet_until: dict[SettlementId, int] = {}
    immune_until: dict[SettlementId, int] = {}
    revolts: dict[SettlementId, Revolt] = {}
    outbreaks: dict[SettlementId, Outbreak] = {}
    infected: dict[UnitId, int] = {}
    """Units that carry plague, and until when."""


class Trouble(Event, frozen=True):
    settlement: SettlementId

    abstract = True
    rank = Rank.URGENT


class TroubleBrewing(Trouble, frozen=True):
    happiness: int
    percent: int

    text = (
        "{settlement:settlement} is unhappy ({happiness}): each turn has a {percent}% chance of "
        "revolt or plague. Housing, a tavern, a garden or fewer citizens would help."
    )


class MigrantLeft(Trouble, frozen=True):
    unit: UnitId

    text = "An unhappy citizen of {settlement:settlement} has packed up to seek a life overseas."
    rank = Rank.NOTABLE


class PeasantRevolt(Trouble, frozen=True):
    rabble: int

    text = "The peasants of {settlement:settlement} rise, and will ruin it until they are beaten."


class Ravaged(Trouble, frozen=True):
    tile: Tile
    what: str
    cause: str

    text = "{cause:words} has left a ruin in {settlement:settlement} ({what:name})."
    rank = Rank.NOTABLE


class RabbleHoldsSettlement(Trouble, frozen=True):
    turns: int

    text = (
        "The rabble holds {settlement:settlement}. Turns until it is razed: {turns}. "
        "Beat the rabble or bring an armed unit in."
    )


class RevoltEnded(Trouble, frozen=True):
    text = "The revolt in {settlement:settlement} is over."
    rank = Rank.NOTABLE


class PlagueStarted(Trouble, frozen=True):
    source: str

    text = "Plague breaks out in {settlement:settlement}, brought by {source:words}."


class PlagueDeath(Trouble, frozen=True):
    profession: str

    text = "Plague has cost {settlement:settlement} a life ({profession:name})."
    rank = Rank.NOTABLE


class PlagueEnded(Trouble, frozen=True):
    immune_turns: int

    text = "The plague has left {settlement:settlement}, which is safe for {immune_turns} turns."
    rank = Rank.NOTABLE
