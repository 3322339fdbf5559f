"""The tables of a ruleset for settlements."""

from collections.abc import Iterator

from entrepot.core.checks import Draft
from entrepot.core.validation import Fault
from entrepot.kernel import Natural, On, Positive, Rule, Step, scopes
from entrepot.kernel.limits import WIDEST_RADIUS


class Work(Rule, frozen=True):
    """A project that changes a settlement's ground."""

    name: str
    about: str
    hammers: Positive
    tools: Natural = 0
    hammers_more: Natural = 0
    """For each that the settlement has already."""


class LibertyRules(Rule, frozen=True):
    per_colonist: Positive
    fade: Positive
    drag: Positive
    bells_per_head: Positive
    gained_at: list[int]
    lost_below: list[int]

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if len(self.gained_at) != len(self.lost_below):
            yield Fault((), "gained_at and lost_below must have as many entries")


class SettlementEffect(On):
    WORKER_OUTPUT = "worker_output", Step("settlement", scopes.INDOOR_JOBS)
    YIELD = "yield", Step("settlement", scopes.PRODUCTS)  # on the settlement's total
    BELLS_FROM_TAX = "bells_from_tax", Step("settlement", switch=True)
    PRESS = "press", Step("settlement")
    STORAGE = "storage", Step("settlement", scopes.GOODS)
    FISHING = "fishing", Step("settlement", switch=True)
    BREEDING = "breeding", Step("settlement", switch=True)
    BLESSING = "blessing", Step("settlement", switch=True)
    SAWMILL = "sawmill", Step("settlement", switch=True)
    LIBERTY = "liberty", Step("settlement")
    FREE_BUILDING = "free_building", Step("settlement", scopes.BUILDINGS, switch=True)
    SETTLEMENT_SIGHT = "settlement_sight", Step("settlement", most=WIDEST_RADIUS)
    MOST_SETTLEMENTS = "most_settlements", Step("nation")
    OUTPOST_STORAGE = "outpost_storage", Step("settlement", needs="outposts")
