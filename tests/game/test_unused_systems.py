"""The systems of the three lands leave no mark on a classic game."""

import msgspec

from entrepot.game import turn
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.table import Table
from entrepot.model.ruleset import Ruleset
from entrepot.model.state import GameState
from tests.scenario import rules_of

THEIR_STATE = (
    "geography",
    "shipping",
    "charters",
    "commerce",
    "faith",
    "diplomacy",
    "unrest",
    "crisis",
)


def classic_game(rules: Ruleset):
    world = new_game(rules, Setup(seed=2, size="small"))
    table = Table(world, lambda events: None)
    for _ in range(25):
        table.play_round()
    return world.state


def test_their_state_stays_empty_and_the_digest_is_the_same_without_their_steps(monkeypatch):
    rules = rules_of("classic")
    state = classic_game(rules)
    blank = GameState(state.seed, state.difficulty, state.map)
    for part in THEIR_STATE:
        assert getattr(state, part) == getattr(blank, part), part
    for colony in state.settlements.values():
        assert msgspec.to_builtins(colony.city) == {}

    for steps in ("SEAT_STEPS", "ROUND_STEPS"):
        kept = [step for step in getattr(turn, steps) if step.system in ("", *rules.systems)]
        monkeypatch.setattr(turn, steps, tuple(kept))

    assert digest(classic_game(rules)) == digest(state)
