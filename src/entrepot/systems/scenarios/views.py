"""A scenario's goals, as they stand."""

from entrepot.core.ids import Seat
from entrepot.core.texts import capitalised, number
from entrepot.kernel import View, World, text, translated
from entrepot.kernel.conditions import Condition, facts
from entrepot.kernel.effect_words import condition_words
from entrepot.systems.scenarios.goals import best_place
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.stories.facts import reading


class Goal(View):
    text: str
    now: str
    """Empty for what is either so or not."""
    is_met: bool


class GoalsView(View):
    name: str
    briefing: str
    limit: str
    win: list[Goal]
    lose: list[Goal]


def goals_view(world: World, seat: Seat) -> GoalsView | None:
    rules = world.of(ScenarioRules)
    if not (rules.name and world.uses("scenarios")):
        return None
    limit = text("scenarios-limit", turn=rules.turns) if rules.turns else ""
    return GoalsView(
        translated(world.rules, rules.name),
        translated(world.rules, rules.about),
        limit,
        _goals(world, seat, rules.win),
        _goals(world, seat, rules.lose),
    )


def _goals(world: World, seat: Seat, conditions: list[Condition]) -> list[Goal]:
    site, goals = best_place(world, seat, conditions), []
    for condition in conditions:
        fact, value = facts()[condition.fact], reading(world, seat, site, condition)
        goal = condition_words(condition, world.rules)
        if fact.is_local:
            goal = f"{site.name}, {goal}" if site else text("scenarios-anywhere", goal=goal)
        now = "" if value is None or fact.is_switch else number(value)
        goals.append(Goal(capitalised(goal), now, value is not None and condition.admits(value)))
    return goals
