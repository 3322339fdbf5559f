"""A search of one turn. It tries a few orders on clones, and gives the one that ends best."""

import random
from typing import Any

from entrepot.bots.players import trader
from entrepot.host.api import Game

_TRIED = 3
_KINDS = ("set_project", "set_governor", "rush_project", "recruit", "study", "attack")
_END = {"do": "end_turn"}


def play(game: Game) -> dict[str, Any]:
    """The trader's routine first, so that the search has a realm to improve."""
    if game.view("question"):
        return max(game.legal()[:_TRIED], key=lambda answer: _worth(game, [answer]))
    if (routine := trader.play(game)) != _END:
        return routine
    orders = [order for kind in _KINDS for order in game.legal(do=kind)]
    tried = [[], *([order] for order in random.sample(orders, min(_TRIED, len(orders))))]
    best = max(tried, key=lambda plan: _worth(game, [*plan, _END]))
    return best[0] if best else _END


def _worth(game: Game, plan: list[dict[str, Any]]) -> float:
    """Every plan meets the same dice."""
    future = game.clone(seed=game.turn)
    for command in plan:
        if future.check(command) is None:
            future.apply(command)
    standing = future.view("standing")
    return float(standing["score"] + standing["gold"] / 1000)
