"""A rush of artillery."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, next_order, raise_guns, storm
from entrepot.host.api import Game

DELEGATED = AT_HOME


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    yield from raise_guns(game)
    yield from storm(game, together=3)
