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
UNSEEN_SEEDS = range(1_000_001, 1_000_031)


def task() -> gymnasium.Env[Any, Any]:
    """The scalars are enough here, so the map's planes are left out."""
    env = bots.gym(scenario=SCENARIO, delegate=["questions"], turns=8)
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
    while game.turn < 8 and not game.ending:
        game.apply(play(game))
    return game


def main(steps: int = 40_000) -> None:
    torch.set_num_threads(1)
    model = MaskablePPO("MlpPolicy", task(), n_steps=1024, learning_rate=1e-3, seed=1)
    model.learn(steps)
    for name, episode in (("policy", by_policy(model)), ("random", by_chance)):
        games = [episode(seed) for seed in UNSEEN_SEEDS]
        standings = [game.view("standing") for game in games]
        worths = [each["score"] + each["gold"] / 1000 for each in standings]
        error = statistics.stdev(worths) / len(worths) ** 0.5
        gold = statistics.mean(each["gold"] for each in standings)
        print(
            f"{name}: standing {statistics.mean(worths):.1f} ± {error:.1f}, with {gold:,.0f} gold"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
