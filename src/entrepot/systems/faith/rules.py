"""The tables of a ruleset for faith and relics."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import field

from entrepot.core.checks import Names
from entrepot.core.ids import AdvanceId, JobId, LandId, NationId, UnitTypeId
from entrepot.kernel import EffectSource, Few, Natural, On, Positive, Radius, Rule, Step
from entrepot.kernel.effects import Holder, LocalEffectSource
from entrepot.kernel.limits import Colour


class RelicRules(Rule, frozen=True):
    every_power: Positive = 1
    """A relic is earned with every so many independent powers converted."""
    shrine_yields: list[JobId] = []
    """A building that gives one of these can keep a relic."""
    commander: UnitTypeId = ""
    commander_strength: Natural = 0
    relic_strength: Natural = 0
    commander_civic: AdvanceId = ""
    commander_nations: list[NationId] = []
    """Their commanders need no civic to bear a relic."""
    giving_nations: list[NationId] = []
    named: dict[str, LocalEffectSource] = {}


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


class Belief(EffectSource, frozen=True):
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


class Affinity(EffectSource, frozen=True):
    """Its effects act on every player of the religion."""

    lands: list[LandId] = []
    """A religion founded in one of these may begin with it; with none listed, any may."""
    suits: Literal["any", "kin", "stranger"] = "any"
    """The first neighbour after whom it is offered: one of the same sphere, or of another."""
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
    land_steps: Radius = 0
    """The longest land connection that needs no road."""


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
    losses: dict[Annotated[str, Names("loss", also=("unit", "outpost", "colony"))], Natural] = {}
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


class FaithEffect(On):
    EXPLORER_CHARGES = "explorer_charges", Step("nation")
    MISSION_PRESSURE = "mission_pressure", Step("nation")
