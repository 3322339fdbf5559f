"""A small world for cities: England's homeland in the west, a distant land in the east."""

from tests.scenario import Scenario

GROUND = """
    ~~~~~~~~~~~~~~~~~~~~~~~
    ~.....................~
    ~.....................~
    ~..f..................~
    ~.....................~
    ~.....................~
    ~.....................~
    ~.....................~
    ~~~~~~~~~~~~~~~~~~~~~~=
"""
# The systems above cities are left out, so that no revolt or royal demand disturbs a test.
SYSTEMS = ["land", "units", "settlements", "cities", "advances"]


def homeland(drawing=GROUND, also=(), **settings):
    game = Scenario(drawing, ruleset="exploration", mod={"systems": [*SYSTEMS, *also]}, **settings)
    game.land("inland_sea", range(12))
    game.land("maritime", range(12, 23))
    return game


def finish(game, city, command):
    """Give the order, and end a turn with hammers enough."""
    game.do(command)
    city.hammers = 1000
    game.end_turn()
