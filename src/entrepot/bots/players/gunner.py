"""A rush of artillery."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, END, Order, raise_guns, storm
from entrepot.host.api import Game

DELEGATED = AT_HOME


def play(game: Game) -> Order:
    return next(orders(game), END)


def orders(game: Game) -> Iterator[Order]:
    if game.view("question"):
        yield game.legal()[0]
    yield from raise_guns(game)
    yield from storm(game, together=3)
