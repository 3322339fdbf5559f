"""What every system is built on. It knows none of them. Most files need only these names."""

from entrepot.core.breakdown import Breakdown
from entrepot.core.numbers import ceil_div, clamp, plus_percent
from entrepot.core.texts import listed, text
from entrepot.kernel.base import (
    Event,
    Natural,
    Notable,
    Percent,
    Positive,
    Question,
    Rank,
    Refusal,
    Rule,
    SavedState,
    Silent,
    Urgent,
)
from entrepot.kernel.commands import Answer, Command, Must
from entrepot.kernel.descriptions import translated
from entrepot.kernel.effects import Effects, EffectSource, On, Step
from entrepot.kernel.glossary import name_in
from entrepot.kernel.goods import (
    BELLS,
    CROSSES,
    FOOD,
    HAMMERS,
    HORSES,
    LUMBER,
    MUSKETS,
    TOOLS,
    Stock,
    add_tons,
)
from entrepot.kernel.hitches import Hitch
from entrepot.kernel.hooks import Adjustment, Gathering, Query
from entrepot.kernel.limits import Count, Few, Radius
from entrepot.kernel.nations import Nation
from entrepot.kernel.ruleset import Ruleset
from entrepot.kernel.settlements import Settlement
from entrepot.kernel.systems import Hook, System
from entrepot.kernel.units import COLONIST, FREE_COLONIST, Haul, Unit
from entrepot.kernel.views import Action, Gauge, QuestionView, View, action
from entrepot.kernel.villages import Village
from entrepot.kernel.words import name_of, nation_name, phrase, say, words
from entrepot.kernel.world import World

# fmt: off
__all__ = [
    "BELLS", "COLONIST", "CROSSES", "FOOD", "FREE_COLONIST", "HAMMERS", "HORSES", "LUMBER",
    "MUSKETS", "TOOLS", "Action", "Adjustment", "Answer", "Breakdown", "Command", "Count",
    "EffectSource", "Effects", "Event", "Few", "Gathering", "Gauge", "Haul", "Hitch", "Hook",
    "Must", "Nation", "Natural", "Notable", "On", "Percent", "Positive", "Query", "Question",
    "QuestionView", "Radius", "Rank", "Refusal", "Rule", "Ruleset", "SavedState", "Settlement",
    "Silent", "Step", "Stock", "System", "Unit", "Urgent", "View", "Village", "World", "action",
    "add_tons", "ceil_div", "clamp", "listed", "name_in", "name_of", "nation_name", "phrase",
    "plus_percent", "say", "text", "translated", "words",
]
# fmt: on
