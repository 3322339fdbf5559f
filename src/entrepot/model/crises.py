"""The crisis that ends the age: a bourgeois revolution, or tulip mania."""

from typing import Final, Literal

from msgspec import field

from entrepot.core.ids import NOBODY, ProfessionId, Seat, SettlementId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.effects import Boon, SettlementBoon
from entrepot.model.limits import Colour, Count, Few

REVOLUTION: Final = "bourgeois_revolution"
TULIPS: Final = "tulip_mania"
CrisisKind = Literal["", "bourgeois_revolution", "tulip_mania"]


class Concession(Boon, frozen=True):
    stage: Positive = 1


class UprisingRules(Rule, frozen=True):
    name: str = ""
    about: str = ""
    stages: Few = 0
    stage_turns: Positive = 1
    concessions: dict[str, Concession] = {}
    tax_per_agitation: Positive = 1
    boiling_point: Positive = 1
    faction: str = ""
    faction_adjective: str = ""
    colour: Colour = ""
    emblem: str = ""
    army_type: UnitTypeId = ""
    citizens_per_unit: Positive = 1
    least_army: Count = 0
    revanchist_units: list[UnitTypeId] = []
    revanchist_profession: ProfessionId = ""
    revanchist_percent: Count = 0


class ManiaRules(Rule, frozen=True):
    name: str = ""
    about: str = ""
    first_price: Positive = 1
    climb: tuple[Natural, Natural] = (0, 0)
    contracts_per_point: Positive = 1
    most_swing: Natural = 0
    most_per_order: Natural = 0
    first_crash_percent: Natural = 0
    crash_percent_step: Positive = 1
    boom_luxury_percent: Natural = 100
    slump_luxury_percent: Natural = 100
    slump_turns: Natural = 0
    loss_per_regret: Positive = 1
    most_regret: Few = 0
    regret: SettlementBoon = field(default_factory=lambda: SettlementBoon(name=""))


class CrisisRules(Rule, frozen=True):
    turn: Natural = 0
    bourgeois_revolution: UprisingRules = field(default_factory=UprisingRules)
    tulip_mania: ManiaRules = field(default_factory=ManiaRules)


class Speculator(Record):
    contracts: int = 0
    order: int = 0
    """To buy, or if negative to sell, when the turn ends."""
    outlay: int = 0
    """Gold paid for contracts, less gold had for them."""


class Crisis(Record):
    kind: CrisisKind = ""
    """Drawn by lot when it begins, unless a setting has chosen it."""
    began: int | None = None
    over: bool = False

    faction: Seat = NOBODY
    agitation: dict[SettlementId, int] = {}
    lost: dict[Seat, list[SettlementId]] = {}
    """The settlements that each player has lost to anyone, at any time."""
    overrun: list[Seat] = []
    """The players that have lost one to the revolution."""
    offered_dark_age: list[Seat] = []
    revanchists: list[Seat] = []

    prices: list[int] = []
    """Of a bulb contract, on each turn from the first."""
    crashed: int | None = None
    speculators: dict[Seat, Speculator] = {}


class ConcessionDemanded(Question):
    stage: int


class DarkAgeOffer(Question):
    """One settlement is left: turn revanchist?"""


class CrisisBegan(Event, frozen=True):
    crisis: str

    text = "The age is drawing to its end, in a crisis: {crisis:name}."
    rank = Rank.URGENT
    public = True


class CrisisPassed(Event, frozen=True):
    crisis: str

    text = "The crisis has run its course: {crisis:name}."
    rank = Rank.NOTABLE
    public = True


class ConcessionAdopted(Event, frozen=True):
    concession: str

    text = "You have given way: {concession:name}."
    rank = Rank.NOTABLE


class RevolutionNear(Event, frozen=True):
    settlement: SettlementId
    turns: int

    text = "At this rate {settlement:settlement} goes over to the revolution in {turns:turns}."
    rank = Rank.URGENT


class SettlementWentOver(Event, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} has gone over to the revolution."
    rank = Rank.URGENT


class DarkAgeChosen(Event, frozen=True):
    text = "{seat:seat} has given up its legacies and sworn to take back what it lost."
    rank = Rank.NOTABLE
    public = True


class BulbsTraded(Event, frozen=True):
    deal: str
    contracts: int
    price: int

    text = "Bulb contracts {deal}: {contracts}, at {price} gold each."


class BulbsCrashed(Event, frozen=True):
    contracts: int
    loss: int

    text = "Nobody bids for bulbs. Your contracts ({contracts}) are worthless; gold lost: {loss}."
    rank = Rank.URGENT
