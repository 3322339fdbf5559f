"""A flood of missionaries, on all the gold there is."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, END, Order
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "diplomacy", "army")
_FROM_TURN = 15
_PASSAGE_AND_BLESSING = 900


def play(game: Game) -> Order:
    return next(orders(game), END)


def orders(game: Game) -> Iterator[Order]:
    if game.view("question"):
        yield game.legal()[0]
    yield from (each for each in game.legal(do="equip_on_docks") if each["role"] == "missionary")
    yield from game.legal(do="enter_city")
    if game.turn >= _FROM_TURN and game.view("standing")["gold"] >= _PASSAGE_AND_BLESSING:
        yield from game.legal(do="recruit")
