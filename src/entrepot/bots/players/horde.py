"""A rush of horse that waits until five can strike at once."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, next_order, raise_horse, storm
from entrepot.host.api import Game

DELEGATED = AT_HOME


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    yield from raise_horse(game)
    yield from storm(game, together=5)
