"""The tables of a ruleset for demand and monopolies."""

from typing import Annotated, Literal

from msgspec import Meta

from entrepot.kernel import Natural, On, Positive, Rule, Step, scopes
from entrepot.kernel.limits import PositiveCount

OrderMode = Literal["tons", "meet_demand", "best_price", "steady"]


class DemandRules(Rule, frozen=True):
    base: Natural = 0
    people_per_ton: Positive = 1
    luxury_base: Natural = 0
    specialists_per_ton: Positive = 1
    happiness: Natural = 0
    luxury_happiness: Natural = 0
    best_price_percent: Annotated[int, Meta(ge=1, le=200)] = 100
    """A "best price" order sells only while a ton fetches this much of the base price."""
    most_tons: Positive = 1
    window: PositiveCount = 1
    """The turns over which a monopoly is judged."""
    active_turns: Natural = 0
    share_percent: Natural = 0
    ousting_percent: Positive = 1
    quota_percent: Natural = 0
    legacy_monopolies: Positive = 1
    victory_monopolies: Positive = 1
    victory_turns: Positive = 1
    cover_turns: PositiveCount = 1
    """A supply line tries to keep this many turns' sales in the land."""


class DemandEffect(On):
    TURN_IN = "turn_in", Step("settlement", scopes.WARES)
