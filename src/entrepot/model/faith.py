"""Religions, the settlements and peoples that follow them, and their beliefs."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import field

from entrepot.core.checks import Names
from entrepot.core.ids import NOBODY, AdvanceId, NationId, Seat, SettlementId, Tile, UnitId
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.effects import Boon, Holder
from entrepot.model.limits import Colour, Few, Radius
from entrepot.model.relics import Relic, RelicRules

CreedId: TypeAlias = str
"""A creed is founded once at most, so it also names the religion."""
NO_RELIGION: Final = ""

Income: TypeAlias = dict[Literal["gold", "science", "culture", "influence"], Natural]
"""What goes into a treasury each turn."""

BeliefKind = Literal["founder", "follower", "primacy", "gift"]
"""The first two are slotted. The others take no slot, and come with a religion's first convert."""


class Sphere(Rule, frozen=True):
    name: str


class Creed(Rule, frozen=True):
    name: str
    sphere: Annotated[str, Names("sphere", ("faith.spheres",))]
    centre: str
    """What its religious centres are called."""
    colour: Colour
    favoured_by: list[NationId] = []
    """Computer seats of these nations found it if they can."""


class Belief(Boon, frozen=True):
    """A follower card's effects act on each settlement of the religion, others' on the holder."""

    kind: BeliefKind
    civic: AdvanceId = ""
    starts_with: list[NationId] = []
    """Nations that begin with it slotted."""
    per_settlement: Income = {}
    """Yields for each settlement of the religion, as the next three are for what they name."""
    per_power: Income = {}
    per_rival_centre: Income = {}
    per_convert: Income = {}
    priesthood: bool = False
    allows_conversion: bool = False

    def holder(self) -> Holder:
        return "settlement" if self.kind == "follower" else "nation"


class Affinity(Rule, frozen=True):
    name: str
    about: str
    beyond_the_line: bool = False
    kin_regard: int = 0
    """What other creeds of the sphere think of its members, as the next is for other spheres."""
    stranger_regard: int = 0
    stranger_strength: Natural = 0
    """Percent, in battle with another sphere."""
    endeavour_discount: Natural = 0
    power_pressure: Natural = 0


class ConversionRules(Rule, frozen=True):
    zeal: Natural = 0
    zeal_fade: Natural = 0
    road_pressure: Natural = 0


class MissionaryRules(Rule, frozen=True):
    charges: Natural = 0
    extra_charges: dict[AdvanceId, Natural] = {}
    """By civic."""
    reach: Radius = 0
    charter_points: Natural = 0


class PowerRules(Rule, frozen=True):
    reach: Radius = 0
    from_settlement: Natural = 0
    from_outpost: Natural = 0
    converts_at: Positive = 1
    influence: Natural = 0
    charter_points: Natural = 0
    convert_one_in: Positive = 1
    legacy: Positive = 1


class DefenderRules(Rule, frozen=True):
    losses: dict[
        Annotated[
            str,
            Names(
                "loss",
                also=(
                    "unit",
                    "outpost",
                    "colony",
                ),
            ),
        ],
        Natural,
    ] = {}
    """For a unit, an outpost and a colony."""
    fade_turns: Positive = 1
    roused_at: Positive = 1
    strength: Natural = 0


class VictoryRules(Rule, frozen=True):
    per_belief: Natural = 0
    most_from_beliefs: Natural = 0
    legacy: Positive = 1
    victory: Positive = 1
    from_turn: Natural = 0
    turns: Positive = 1


class FaithRules(Rule, frozen=True):
    founding_civic: AdvanceId = ""
    slots: Few = 0
    """Of each kind, and one more for each of the next."""
    slot_civics: list[AdvanceId] = []
    most_affinities: Natural = 0
    conversion: ConversionRules = field(default_factory=ConversionRules)
    missions: MissionaryRules = field(default_factory=MissionaryRules)
    powers: PowerRules = field(default_factory=PowerRules)
    defender: DefenderRules = field(default_factory=DefenderRules)
    victory: VictoryRules = field(default_factory=VictoryRules)
    relics: RelicRules = field(default_factory=RelicRules)
    creeds: dict[CreedId, Creed] = {}
    spheres: dict[str, Sphere] = {}
    affinities: dict[str, Affinity] = {}
    beliefs: dict[str, Belief] = {}

    def sphere_of(self, creed: CreedId) -> str:
        return self.creeds[creed].sphere if creed else ""


class Religion(Record):
    founder: Seat = NOBODY
    """NOBODY once its last player has left it. Its centres stand all the same."""
    converts: list[Seat] = []
    affinities: list[str] = []
    has_neighbour: bool = False
    had_convert: bool = False
    gift: str = ""
    """The card that its founder picked for the converts."""

    def members(self) -> list[Seat]:
        return [] if self.founder == NOBODY else [self.founder, *self.converts]


class Believer(Record):
    """One player's standing in matters of faith."""

    creed: CreedId = NO_RELIGION
    beliefs: list[str] = []
    may_change: bool = False
    """A civic has just been completed, so cards may be taken out of their slots."""
    turns_held: int = 0
    won_over: list[int] = []
    """The settlements whose conversion has been rewarded, as the next is for powers."""
    powers_won_over: list[int] = []


class Congregation(Record):
    """The faith of one settlement."""

    urban: CreedId = NO_RELIGION
    zeal: int = 0
    centres: dict[Tile, CreedId] = {}
    rural: dict[Tile, CreedId] = {}


class PowerFaith(Record):
    creed: CreedId = NO_RELIGION
    pressure: dict[CreedId, int] = {}


class Ministry(Record):
    """What a unit has spent its charges on."""

    used: int = 0
    built_in: list[SettlementId] = []


class Grudge(Record):
    """One sphere's tally of losses to another."""

    sphere: str
    against: str
    losses: int = 0


class Faith(Record):
    religions: dict[CreedId, Religion] = {}
    believers: dict[Seat, Believer] = {}
    congregations: dict[SettlementId, Congregation] = {}
    powers: dict[int, PowerFaith] = {}
    ministries: dict[UnitId, Ministry] = {}
    grudges: list[Grudge] = []
    relics: dict[str, Relic] = {}

    def creed_of(self, seat: Seat) -> CreedId:
        return self.believers[seat].creed if seat in self.believers else NO_RELIGION

    def affinities_of(self, seat: Seat) -> list[str]:
        creed = self.creed_of(seat)
        return self.religions[creed].affinities if creed else []


class ReligionFounded(Event, frozen=True):
    creed: CreedId

    text = "{seat:seat} has taken up {creed:name}."
    rank = Rank.NOTABLE
    public = True


class ReligionJoined(Event, frozen=True):
    other: Seat
    creed: CreedId

    text = "{seat:seat} has joined {other:seat} in {creed:name}."
    rank = Rank.NOTABLE
    public = True


class AffinityDue(Event, frozen=True):
    creed: CreedId

    text = "{creed:name} has met its first neighbour. Choose another affinity on the faith screen."
    rank = Rank.URGENT


class AffinityChosen(Event, frozen=True):
    creed: CreedId
    affinity: str

    text = "{creed:name} has a new affinity: {affinity:name}."


class GiftDue(Event, frozen=True):
    text = "Your religion has its first convert. Pick the converts' card on the faith screen."
    rank = Rank.URGENT


class BeliefSlotted(Event, frozen=True):
    belief: str

    text = "Your people now hold to {belief:name}."


class CentreBuilt(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    creed: CreedId

    text = "{settlement:settlement} has a new centre of {creed:name}."


class SettlementConverted(Event, frozen=True):
    """The townspeople changed their religion. `other` is the new one's founder, if it has one."""

    other: Seat
    settlement: SettlementId
    creed: CreedId

    text = "{settlement:settlement} has turned to {creed:name}."
    rank = Rank.NOTABLE


class PowerConverted(Event, frozen=True):
    other: Seat
    tile: Tile
    creed: CreedId

    text = "The {other:seat} have turned to {creed:name}."
    rank = Rank.NOTABLE


class DefenderOfFaith(Event, frozen=True):
    sphere: str
    against: str

    text = "Roused by their losses, the faithful of {sphere:name} rally against {against:name}."
    rank = Rank.NOTABLE
    public = True


class ReligiousVictoryNears(Event, frozen=True):
    creed: CreedId
    turns: int

    text = "{seat:seat} will win in {turns:turns} unless {creed:name} loses followers."
    rank = Rank.URGENT
    public = True
