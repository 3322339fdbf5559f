"""The three lands on the eve of the crisis."""

from entrepot.systems.crises.concessions import Concede
from entrepot.systems.crises.rules import REVOLUTION, TULIPS
from tests.three_lands import QUIET, ThreeLands


def game_at(turn, kind="", **settings):
    game = ThreeLands(mod={"systems": [*QUIET["systems"], "crises"]}, turn=turn, **settings)
    game.crisis = game.world.state.crisis
    game.crisis.kind = kind
    game.colony(28, 1, seat=1)
    return game


def uprising():
    """The revolution has just begun, and its first demand is met."""
    game = game_at(140, REVOLUTION)
    game.town = game.colony(1, 1, people=6)
    game.end_turn()
    game.do(Concede("end_of_tolls"))
    return game


def mania(gold=2000):
    """Bulbs have just come on the market."""
    game = game_at(140, TULIPS, gold=gold)
    game.end_turn()
    return game
