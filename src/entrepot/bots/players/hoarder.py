"""Grows as the computer would, and spends nothing on people, troops or haste."""

from entrepot.bots.tricks import AT_HOME, END, Order
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "diplomacy")


def play(game: Game) -> Order:
    return game.legal()[0] if game.view("question") else END
