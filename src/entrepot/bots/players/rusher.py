"""An opening rush: take the King's grants, mount whoever comes, and make for the nearest city."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, END, Order, raise_horse, storm
from entrepot.host.api import Game

DELEGATED = AT_HOME


def play(game: Game) -> Order:
    return next(orders(game), END)


def orders(game: Game) -> Iterator[Order]:
    if game.view("question"):
        yield game.legal()[0]
    yield from raise_horse(game)
    yield from storm(game)
