"""The bot `random` plays whole games, and every error and slow order is reported.

python -m benchmarks.random_games [--games 200] [--seed 1]

Of every eight games in a ruleset, six are small, one standard and one large. An order is timed in
CPU time, with all the computer's turns that follow it.
"""

import argparse
import random
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from time import process_time

import entrepot
from entrepot.bots.players.random import play

SIZES = ("small",) * 6 + ("standard", "large")


def whole_game(seed: int) -> tuple[str, int, float, str]:
    """Its ending or error, its orders, and the slowest with its seconds."""
    random.seed(seed)
    ruleset, size = ("classic", "exploration")[seed % 2], SIZES[seed // 2 % len(SIZES)]
    game, orders, slowest = entrepot.new_game(ruleset, seed=seed, size=size), 0, (0.0, "")
    try:
        while not game.ending:
            command, began = play(game), process_time()
            game.apply(command)
            slowest = max(slowest, (process_time() - began, f"{command} on turn {game.turn}"))
            orders += 1
    except Exception:
        print(f"seed {seed}, turn {game.turn}: {traceback.format_exc(-6)}", flush=True)
    print(f"seed {seed}: {ruleset} {size} {game.ending} {game.turn} {slowest[0]:.2f}", flush=True)
    return game.ending or "error", orders, *slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(whole_game, range(arguments.seed, arguments.seed + arguments.games)))
    print("endings:", dict(Counter(ending for ending, *_ in games)))
    print("orders:", sum(orders for _, orders, *_ in games))
    print("slowest order:", max(game[2:] for game in games))


if __name__ == "__main__":
    main()
