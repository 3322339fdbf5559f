"""The tables of a ruleset for the crises."""

from typing import Final, Literal

from msgspec import field

from entrepot.core.ids import ProfessionId, UnitTypeId
from entrepot.kernel import Count, EffectSource, Few, Natural, Positive, Rule
from entrepot.kernel.effects import LocalEffectSource
from entrepot.kernel.limits import Colour

REVOLUTION: Final = "bourgeois_revolution"
TULIPS: Final = "tulip_mania"
CrisisKind = Literal["", "bourgeois_revolution", "tulip_mania"]


class Concession(EffectSource, frozen=True):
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
    regret: LocalEffectSource = field(default_factory=lambda: LocalEffectSource(name=""))


class CrisisRules(Rule, frozen=True):
    turn: Natural = 0
    bourgeois_revolution: UprisingRules = field(default_factory=UprisingRules)
    tulip_mania: ManiaRules = field(default_factory=ManiaRules)
