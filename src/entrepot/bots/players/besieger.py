"""A prepared war: sixty turns of building up, and then an army that stays together."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, next_order, raise_guns, raise_horse, storm
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "diplomacy")
_ARMS_FROM, _MARCHES_FROM = 35, 60


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    if game.turn >= _ARMS_FROM:
        if game.turn % 2:
            yield from raise_guns(game)
        yield from raise_horse(game)
    if game.turn >= _MARCHES_FROM:
        yield from storm(game, together=9)
