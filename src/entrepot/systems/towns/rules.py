"""The tables of a ruleset for towns."""

from entrepot.core.ids import GoodId, UnitTypeId
from entrepot.kernel import Natural, Percent, Positive, Radius, Rule
from entrepot.kernel.effects import LocalEffectSource


class Speciality(LocalEffectSource, frozen=True):
    growth_percent: Natural = 0
    """Added to its spare food."""
    feeds: bool = False
    """It stops growing, and sends its spare food to cities."""
    militia_percent: Percent = 0
    """Of its spare food."""


class TownRules(Rule, frozen=True):
    cap_percent: Percent = 100
    city_price: Natural = 0
    city_price_step: Natural = 0
    speciality_turns: Natural = 0
    raw_goods: list[GoodId] = []
    """With no carpenters, a town makes a hammer of each ton of these."""
    gold_per_hammer: Natural = 0
    free_distance: Radius = 0
    distance_step: Positive = 1
    loss_percent: Percent = 0
    """Of the food sent, for each step beyond the free distance."""
    militia: UnitTypeId = ""
    militia_food: Positive = 1
    citizens_per_militia: Positive = 1
    specialities: dict[str, Speciality] = {}
