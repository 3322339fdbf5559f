"""What the tests of war share."""

from entrepot.kernel import Nation, Village
from entrepot.systems.independence.declaration import raise_crown
from entrepot.systems.independence.state import Revolution
from entrepot.systems.peoples.state import People
from entrepot.systems.war.odds import assess
from entrepot.systems.war.stances import set_stance

WIN = 1
"""The lowest roll, with which an attacker wins."""


def strengths(game, attacker, x, y):
    odds = assess(game.world, attacker, game.tile(x, y))
    return odds.attack, odds.defence


def natives(game, level="camp", **stocks):
    world = game.world
    seat = len(world.state.nations)
    world.state.nations.append(Nation(seat, "sioux", "Sioux", "Sioux", kind="native"))
    world.state.peoples.nations[seat] = People(level, **stocks)
    return seat


def village(game, seat, x, y, capital=False):
    world = game.world
    site = Village(world.new_id(), seat, game.tile(x, y), 5, capital)
    world.state.villages[site.id] = world.village_at[site.tile] = site
    return site


def revolt(game, **reserve):
    """Seat 0 is in the midst of its revolution."""
    crown = raise_crown(game.world, game.nation)
    game.nation.has_declared = True
    set_stance(game.world, 0, crown.seat, "war")
    revolution = Revolution(0, crown.seat, game.world.year, reserve, mobilised=True)
    game.world.state.independence.revolutions.append(revolution)
    return revolution


def set_rebels(colony, percent):
    colony.bell_divisor = 100 * (colony.population + 1)
    colony.rebel_bells = colony.bell_divisor * percent // 100
