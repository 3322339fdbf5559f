"""Playing on from the end of the age of exploration."""

import msgspec

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.kernel import Ruleset, World, translated
from entrepot.kernel.state import saved_state
from entrepot.kernel.systems import installed
from entrepot.rulesets.loader import modern_rules
from entrepot.systems.modern.opening import open_age
from entrepot.systems.scenarios.rules import ScenarioRules


def has_next_age(rules: Ruleset) -> bool:
    is_whole = set(installed()["modern"].needs) <= set(rules.systems)
    return is_whole and "modern" not in rules.systems and not rules.of(ScenarioRules).name


def bar_to_next_age(world: World) -> str:
    """Why the game cannot be played on; empty if it can."""
    ending = world.state.ending
    if not has_next_age(world.rules):
        name = world.of(ScenarioRules).name or world.rules.name
        return text("age-none-follows", ruleset=translated(world.rules, name))
    if ending is None:
        return text("age-not-ended")
    return text("age-nobody-left") if ending.kind == "defeat" else ""


def next_age(world: World) -> World:
    """A game of its own, so that the finished one stands as it ended. `play_on` starts it."""
    if bar := bar_to_next_age(world):
        raise BadInput(bar)
    state = msgspec.json.decode(msgspec.json.encode(world.state), type=saved_state())
    modern = World(state, modern_rules(world.rules))
    open_age(modern)
    return modern
