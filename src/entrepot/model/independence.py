"""Wars of independence, the ways a game ends, and the score."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import NOBODY, ProfessionId, Seat, SettlementId, Tile, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.limits import Colour, Count, Few, PositiveCount, PositiveFew
from entrepot.model.treaties import Graded

Force = dict[str, int]
"""Units by type."""
Side = Literal["homeland", "colonies"]
Outcome = Literal["", "won", "lost", "drawn"]
"""How a revolution ended for the rebels."""
_GRANTING = ("nations", "fathers", "advances", "charters", "disasters", "crises", "faith")
GrantingTable = Annotated[str, Names("table of what a nation holds", also=_GRANTING)]


class Crown(Rule, frozen=True):
    colour: Colour
    emblem: str
    foot: UnitTypeId
    horse: UnitTypeId
    guns: UnitTypeId
    ship: UnitTypeId


class LandingRules(Rule, frozen=True):
    loyalist_bias: Natural
    garrison_weight: Natural
    muskets_per_unit: Positive
    strength_per_unit: Positive
    need_percent_by_walls: Annotated[list[Natural], Entries(1)]
    wave: tuple[PositiveFew, PositiveFew]
    need_per_support: Positive
    support: tuple[Few, Few]


class UprisingRules(Rule, frozen=True):
    quiet_one_in: Graded
    per_hundred_tories: Count
    extra: Graded
    foot: UnitTypeId
    horse: UnitTypeId
    veteran_every: Positive
    horse_every: Positive


class InterventionRules(Rule, frozen=True):
    bells: Graded
    goodwill: Graded
    most_field_power: Natural
    ships_base: Count
    guns_base: Count
    power_per_gun: Positive
    horse_base: Count
    power_per_horse: Positive
    foot_base: Graded
    colonists_per_foot: Positive
    support_per_ship: Count
    troops_per_ship: PositiveCount
    foot: UnitTypeId
    horse: UnitTypeId


class IndependenceRules(Rule, frozen=True):
    sentiment_needed: Natural
    mobilised_from: Natural
    rivals_free_at: Graded
    succession_per_colony: Natural
    succession_per_ship: Natural
    spent_reserve: Natural
    defeat_percent: Natural
    warning_percent: Natural
    warning_ports: Natural
    crown: Crown
    landing: LandingRules
    uprising: UprisingRules
    intervention: InterventionRules


class EndingRules(Rule, frozen=True):
    """The calendar of a game that is decided by independence."""

    dismissal_year: int = 0
    retirement_year: int = 0
    wartime_retirement_year: int = 0
    notice_years: Natural = 0


class ScoreRules(Rule, frozen=True):
    specialist: Natural = 0
    unskilled: dict[ProfessionId, Natural] = {}
    father: Natural = 0
    gold_per_point: Positive = 1
    village_destroyed: Graded = Graded(0)
    bells_per_point: Positive = 1
    most_for_bells: Natural = 0
    early_before_year: int = 0
    per_early_year: Natural = 0
    victory_parts: Positive = 1
    rating_per_thousand: Annotated[list[Natural], Entries(1)] = []


class ColonialWarRules(Rule, frozen=True):
    breaks_out_on_turn: Natural = 0
    least_colonies: Positive = 1
    draw_on_turn: Natural = 0
    troops_per_turn: PositiveCount = 1
    force_percent: tuple[Count, Count] = (100, 100)
    """How much of the Royal force sails if no colonist is a rebel, and at the least."""
    least_force_from: Positive = 100
    """The rebel percentage at which the force has shrunk to its least."""
    rebels_per_levy: Positive = 1
    levy: UnitTypeId = ""
    inherited: list[GrantingTable] = []
    """The tables of which the colonies get a copy of whatever the homeland holds."""
    colours: Annotated[list[Colour], Entries(1)] = []


class Revolution(Record):
    rebel: Seat
    crown: Seat
    year: int
    reserve: Force = {}
    """What the Crown has yet to send."""
    claims: list[SettlementId] = []
    """The colonies that rose. What a homeland founds or wins elsewhere is no part of the war."""
    mobilised: bool = False
    bells: int = 0
    """Rung since the declaration."""
    ally: Seat = NOBODY
    ally_force: Force = {}
    """What the ally has yet to send."""
    ally_joined: bool = False
    bells_with_ally: int = 0
    risen: list[SettlementId] = []
    warned: bool = False
    outcome: Outcome = ""


class Independence(Record):
    revolutions: list[Revolution] = []
    succession_settled: bool = False
    freed: list[Seat] = []
    """The rivals who were granted independence without a war."""
    last_scores: dict[Seat, int] = {}
    """Of the humans who left a game that others played on."""
    departures: dict[Seat, str] = {}
    """Why each of them left, as the cause of an `Ending`."""

    def war_of(self, seat: Seat) -> Revolution | None:
        """The revolution that a nation is now fighting, on either side."""
        for revolution in self.revolutions:
            if not revolution.outcome and seat in (revolution.rebel, revolution.crown):
                return revolution
        return None

    def rebellion_of(self, seat: Seat) -> Revolution | None:
        """The revolution that a nation began, however it stands."""
        return next((each for each in self.revolutions if each.rebel == seat), None)


class SideAwaited(Question):
    """The colonial war has broken out."""


class ColonialWarBegan(Event, frozen=True):
    other: Seat

    text = "The colonial war has come to {other:seat}."
    rank = Rank.URGENT
    public = True


class RoyalForceMustered(Event, frozen=True):
    settlement: SettlementId
    units: int

    text = "{units} units of the Royal Expeditionary Force await orders in {settlement:settlement}."
    rank = Rank.NOTABLE


class ColonialWarDrawn(Event, frozen=True):
    other: Seat

    text = "The age ends with {other:seat} and its colonies still at war."
    rank = Rank.NOTABLE
    public = True


class IndependenceDeclared(Event, frozen=True):
    text = "{seat:seat} has declared its independence."
    rank = Rank.URGENT
    public = True


class IndependenceGranted(Event, frozen=True):
    text = "The colonies of {seat:seat} have been granted independence without a war."
    rank = Rank.NOTABLE
    public = True


class Succession(Event, frozen=True):
    other: Seat

    text = "A war of succession ends: {other:seat} cedes all its colonies to {seat:seat}."
    rank = Rank.NOTABLE
    public = True


class Mobilised(Event, frozen=True):
    settlement: SettlementId
    units: int

    text = "{settlement:settlement} has mustered {units} of its veterans as continentals."
    rank = Rank.NOTABLE


class RoyalForceLanded(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int

    text = "The Royal Expeditionary Force has landed {units} units near {settlement:settlement}."
    rank = Rank.URGENT


class UnitsOverrun(Event, frozen=True):
    tile: Tile
    units: int

    text = "The Crown's landing has swept away {units} of your units."
    rank = Rank.URGENT


class ToryUprising(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int

    text = "Tories have risen near {settlement:settlement}, {units} units strong."
    rank = Rank.URGENT


class Intervention(Event, frozen=True):
    ally: Seat

    text = "{ally:seat} has entered the war on the side of {seat:seat}."
    rank = Rank.URGENT
    public = True


class AllyLanded(Event, frozen=True):
    settlement: SettlementId
    units: int

    text = "Your ally has put {units} units ashore at {settlement:settlement}."
    rank = Rank.NOTABLE


class DefeatLooms(Event, frozen=True):
    percent: int
    ports: int

    text = "The cause is in danger: the Crown holds {percent}% of your people. Ports left: {ports}."
    rank = Rank.URGENT


class IndependenceWon(Event, frozen=True):
    other: Seat

    text = "{seat:seat} has won its war of independence."
    rank = Rank.URGENT
    public = True


class RevolutionCrushed(Event, frozen=True):
    other: Seat

    text = "{seat:seat} has lost its war of independence."
    rank = Rank.URGENT
    public = True


class Dismissed(Event, frozen=True):
    text = "With no colony to govern, the viceroy of {seat:seat} is dismissed."
    rank = Rank.URGENT
    public = True


class Retired(Event, frozen=True):
    text = "The viceroy of {seat:seat} has retired."
    rank = Rank.URGENT
    public = True


class RetirementNears(Event, frozen=True):
    year: int

    text = "Your service ends in {year}, whatever is left undone."
    rank = Rank.URGENT
