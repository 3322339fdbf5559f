"""A flood of missionaries, on all the gold there is."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, hire, next_order
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "diplomacy", "army")
_FROM_TURN = 15
_GOLD_KEPT = 200


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    if game.turn >= _FROM_TURN:
        yield from hire(game, "missionary", _GOLD_KEPT)
