"""Trains a masked policy on the lesson "The price of silver", and sets it beside `random`.

pip install "entrepot[bots]" sb3-contrib
python examples/train_trader.py [STEPS]
"""

import random
import statistics
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO

import entrepot
from entrepot import bots
from entrepot.bots.players.random import play

SCENARIO = "price_of_silver"
TURNS = 5
UNSEEN_SEEDS = range(1_000_001, 1_000_031)


class ForGold(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Rewards gold alone. The usual reward counts people too, and so favours staying at home."""

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        before = gold_of(self.unwrapped.game)
        seen, _, *rest = self.env.step(action)
        return seen, (gold_of(self.unwrapped.game) - before) / 1000, *rest


def gold_of(game: entrepot.Game) -> int:
    return game.view("standing")["gold"]


def task() -> gymnasium.Env[Any, Any]:
    """The scalars are enough here, so the map's planes are left out."""
    env = ForGold(bots.gym(scenario=SCENARIO, delegate=["questions"], turns=TURNS))
    space = env.observation_space["observation"]
    return gymnasium.wrappers.TransformObservation(env, lambda seen: seen["observation"], space)


def by_policy(model: MaskablePPO) -> Callable[[int], entrepot.Game]:
    env = task()

    def episode(seed: int) -> entrepot.Game:
        (seen, _), over = env.reset(seed=seed), False
        while not over:
            action, _ = model.predict(seen, action_masks=env.unwrapped.action_masks())
            seen, _, ended, cut_short, _ = env.step(action)
            over = ended or cut_short
        return env.unwrapped.game

    return episode


def by_chance(seed: int) -> entrepot.Game:
    random.seed(seed)
    game = entrepot.new_game(scenario=SCENARIO, seed=seed)
    while game.turn < TURNS and not game.ending:
        game.apply(play(game))
    return game


def main(steps: int = 100_000) -> None:
    torch.set_num_threads(1)
    model = MaskablePPO("MlpPolicy", task(), n_steps=1024, learning_rate=1e-3, seed=1)
    model.learn(steps)
    for name, episode in (("policy", by_policy(model)), ("random", by_chance)):
        gold = [gold_of(episode(seed)) for seed in UNSEEN_SEEDS]
        error = statistics.stdev(gold) / len(gold) ** 0.5
        print(f"{name}: {statistics.mean(gold):,.0f} ± {error:,.0f} gold after {TURNS} turns")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
