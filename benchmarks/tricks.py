"""Bots that try to break the game, against the computer on conquistador with no handicap.

python -m benchmarks.tricks BOT... [--games 30] [--seed 1] [--turns T] [--jobs N]

All the bots named sit in each game. A bot's share of wins is one in six. It has taken a city when
it has captured one from another civilization, even if it lost it again.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from entrepot.bots.referee import Referee, bot_called
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.kernel import Event
from entrepot.rulesets.loader import load_rules
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.war.events import SettlementCaptured

SECONDS = 60


def play(options: argparse.Namespace, seed: int) -> dict[str, tuple[bool, int]]:
    """For each bot, whether it won and how many cities it took."""
    world, taken = new_game(load_rules("exploration"), Setup(seed, humans=[])), Counter[str]()
    referee = Referee([bot_called(name) for name in options.bots], SECONDS)
    referee.seat(world)

    def listen(events: list[Event]) -> None:
        for event in events:
            if isinstance(event, SettlementCaptured) and world.nation(event.other).kind == "power":
                site = world.state.settlements.get(event.settlement)
                taker, loser = (civilization_of(world, seat) for seat in (event.seat, event.other))
                if taker != loser and world.nation(event.seat).controller == "person":
                    taken[taker] += bool(site and site.kind == "colony")

    runner = GameRunner(world, listen)
    while not world.state.ending and world.turn < options.turns:
        referee.play_round(runner)
        runner.journal.clear()
    results = {each.bot: (each.won, taken[each.nation]) for each in referee.placings(world)}
    print(f"seed {seed}, turn {world.turn}: {results} {referee.forfeits or ''}", flush=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        games = list(pool.map(partial(play, options), seeds))
    for bot in options.bots:
        wins, cities = zip(*(game[bot] for game in games), strict=True)
        print(
            f"{bot}: won {sum(wins)} of {len(games)}; took {sum(cities) / len(games):.2f} cities "
            f"a game, and at least one in {sum(map(bool, cities))}"
        )


if __name__ == "__main__":
    main()
