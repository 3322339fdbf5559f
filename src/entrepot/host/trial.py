"""The last check of modded rules: that a game can be started and played by them."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from entrepot.core.files import BadInput, blaming
from entrepot.core.texts import text
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.kernel import Ruleset
from entrepot.rulesets.loader import load_rules, ruleset_for
from entrepot.rulesets.mods import scenario_path, shipped_scenarios
from entrepot.systems.scenarios.goals import check_goals_are_open
from entrepot.systems.scenarios.rules import ScenarioRules

ROUNDS = 2


def playable_rules(
    ruleset: str | None, mods: Sequence[Path], scenario: str | PathLike[str] | None = None
) -> Ruleset:
    """Without a ruleset, it is the scenario's, or the default."""
    mods = [*mods, *([] if scenario is None else [scenario_path(scenario)])]
    rules = load_rules(ruleset_for(mods) if ruleset is None else ruleset, mods)
    if scenario is not None and not rules.of(ScenarioRules).name:
        raise BadInput(text("trial-no-scenario", file=scenario))
    if any(mod not in shipped_scenarios().values() for mod in mods):
        _try_out(rules, mods)
    return rules


def _try_out(rules: Ruleset, mods: Sequence[Path]) -> None:
    """Catches what no check of a single value foresees, such as a map too small for its cities."""
    try:
        runner = GameRunner(new_game(rules, Setup()), listen=lambda _: None)
        for _ in range(ROUNDS):
            runner.play_round()
    except Exception as error:
        cause = error if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
        raise BadInput(text("trial-stopped", file=", ".join(map(str, mods)), cause=cause)) from None
    if rules.of(ScenarioRules).name:
        with blaming(mods[-1]):
            check_goals_are_open(new_game(rules, Setup()))
