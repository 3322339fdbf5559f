"""A mod's own start, and its goals."""

from entrepot.kernel import System
from entrepot.kernel.hooks import AFTER_PLAY, ROUND_STEPS, SCREENS
from entrepot.systems.scenarios import goals, views
from entrepot.systems.scenarios.rules import ScenarioRules

SYSTEM = System(
    needs=["stories"],
    rules={"scenario": ScenarioRules},
    adds=[
        AFTER_PLAY.add(goals.judge_goals),
        ROUND_STEPS.add(scenario=goals.close_round),
        SCREENS.add(views.goals_view),
    ],
)
