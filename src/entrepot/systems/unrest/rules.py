"""The tables of a ruleset for revolt and plague."""

from entrepot.core.ids import UnitTypeId
from entrepot.kernel import Few, Natural, On, Positive, Rule, Step
from entrepot.kernel.limits import Colour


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
    carried_turns: Positive = 1
    """For how long a unit that has left a stricken settlement can infect another."""
    immune_turns: Natural = 0
    spread_one_in: Positive = 1
    least_spread_turns: Natural = 0


class UnrestEffect(On):
    QUARANTINE = "quarantine", Step("settlement", switch=True)
