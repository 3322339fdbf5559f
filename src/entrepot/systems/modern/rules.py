"""The tables of a ruleset for the modern age."""

from entrepot.core.ids import BuildingId, GoodId
from entrepot.kernel import EffectSource, Few, Natural, On, Positive, Rule, Step
from entrepot.kernel.limits import MOST_FEW


class Advantage(EffectSource, frozen=True):
    """What a legacy of the last age can be spent on."""

    legacy: str
    gold: Natural = 0
    science: Natural = 0


class ModernRules(Rule, frozen=True):
    first_turn: Natural = 0
    advantages: dict[str, Advantage] = {}
    capital_per_specialist: Natural = 0
    """Gold, for each in a homeland's cities as the age begins."""
    factory: BuildingId = ""
    railway: BuildingId = ""
    fuel: GoodId = ""
    product: GoodId = ""
    specialists_per_shift: Positive = 1
    most_shifts: Few = 0
    tons_per_shift: Positive = 1
    """Of the fuel, and as many of another resource."""
    product_per_shift: Natural = 0
    industry_per_shift: Natural = 0
    best_materials: dict[GoodId, Natural] = {}
    """The percent more industry that a shift makes of these."""
    industry_per_point: Positive = 1
    migrant_turns: Positive = 1
    crowded_room: Natural = 0
    """A city that has no more spare housing than this sends migrants."""


class ModernEffect(On):
    INDUSTRY = "industry", Step("settlement")
    SHIFTS = "shifts", Step("settlement", most=MOST_FEW)
