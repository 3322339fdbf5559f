"""The autopilot's road to independence in classic."""

import pytest

from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.kernel.land import ROAD
from entrepot.rivals.economy.heartland import heartland_scores
from entrepot.rivals.war.revolution import rebel_strength, royal_strength
from entrepot.systems.independence.declaration import DeclareIndependence
from entrepot.systems.independence.events import IndependenceDeclared
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.paths import step_cost
from entrepot.systems.units.play.player import onlooker
from entrepot.systems.units.roster import dissolve_unit
from entrepot.systems.war.events import Battle
from entrepot.systems.war.forces import troops_at
from tests.rivals.test_war import play
from tests.scenario import Scenario
from tests.systems.war.arena import set_rebels

LATE = 350

TWO_SHORES = """
    ~~~~~~~~~~~~~~~=
    ~.........~~..~=
    ~.f.......~~.f~=
    ~.h.......~~.h~=
    ~.........~~..~=
    ~.........~~~~~=
    ~.........~~~~~=
    ~~~~~~~~~~~~~~~=
"""

WOODS = """
    ~~~~~~~~~~==
    ~fffffff~~==
    ~fffffff~~==
    ~fffffff~~==
    ~fffffff~~==
    ~fffffff~~==
    ~~~~~~~~~~==
"""


def in_revolt(game, *colonies):
    """Gives the Crown's seat, with the field cleared of its first landing."""
    for colony in colonies:
        set_rebels(colony, 100)
    game.do(DeclareIndependence())
    while (seat := awaited(game.world)) != 0:
        game.do(EndTurn(), seat)
    war = game.world.of(Independence).war_of(0)
    for unit in list(game.world.units_of(war.crown)):
        dissolve_unit(game.world, unit)
    game.events.clear()
    return war.crown


def test_it_settles_by_timber_and_ore_and_keeps_to_its_landmass():
    game = Scenario(TWO_SHORES)
    game.colony(9, 6)
    scores = heartland_scores(onlooker(game.world, 0))
    assert scores[game.tile(1, 3)] > scores[game.tile(1, 5)] > 0
    assert scores[game.tile(12, 2)] < 0


def test_a_town_builds_a_mill_before_its_walls_and_fells_the_timber_for_it():
    game = Scenario()
    town = game.colony(1, 3, people=5, buildings=["docks"], food=100)
    play(game, 25)
    built = [name for name in town.buildings if game.world.rules.buildings[name].hammers]
    assert built[:2] == ["docks", "lumber_mill"]


def test_hammers_go_to_a_later_work_while_the_next_waits_for_tools():
    game = Scenario()
    works = ["docks", "lumber_mill", "stockade"]
    town = game.colony(7, 3, people=4, buildings=works, food=100)
    town.hammers = 70
    play(game, 6)
    assert "armory" in town.buildings
    assert "printing_press" not in town.buildings


def test_it_paves_the_way_between_its_ports():
    game = Scenario(turn=LATE)
    game.colony(7, 1, food=100), game.colony(7, 3, food=100)
    game.unit("pioneer", 7, 1)
    play(game, 5)
    ways = [game.tile(x, 2) for x in (6, 7)]
    paved = next(tile for tile in ways if game.world.map.features[tile] & ROAD)
    assert step_cost(game.world, game.tile(7, 1), paved) == 1


def test_it_gives_up_a_colony_that_its_army_could_not_march_to():
    game = Scenario(TWO_SHORES, turn=LATE)
    for y in (1, 3, 5):
        game.colony(9, y, food=100)
    game.colony(12, 2, people=2, food=100)
    game.autoplay()
    assert [game.world.grid.xy(each.tile)[0] for each in game.world.colonies_of(0)] == [9, 9, 9]


def test_armies_are_weighed_by_all_their_lives():
    game = Scenario()
    game.colony(7, 3, horses=60)
    game.unit("artillery", 7, 3), game.unit("dragoon", 7, 3)
    player = onlooker(game.world, 0)
    assert rebel_strength(player) == (5 + 3) + (3 + 2) + 3
    assert royal_strength(player) == 31 * 5 + 15 * (6 + 5) + 14 * (7 + 5)


def test_it_mans_its_weakest_port_before_it_declares():
    game = Scenario(difficulty="discoverer", turn=LATE)
    ports = [game.colony(7, y, people=3, food=100) for y in (1, 5)]
    for port in ports:
        set_rebels(port, 100)
    for _ in range(24):
        game.unit("artillery", 7, 1)
    game.autoplay()
    assert not game.happened(IndependenceDeclared)
    play(game, 4)
    assert game.happened(IndependenceDeclared)
    assert len(troops_at(game.world, ports[1].tile)) >= 8


@pytest.mark.parametrize(("guns", "rides_out"), [(3, True), (0, False)])
def test_a_rider_ambushes_a_landing_unless_the_port_needs_him(guns, rides_out):
    game = Scenario(WOODS)
    port = game.colony(7, 3, people=3, buildings=["stockade"], food=100)
    crown = in_revolt(game, port)
    for _ in range(guns):
        game.unit("artillery", 7, 3)
    game.unit("dragoon", 7, 3)
    game.unit("regular", 7, 2, seat=crown)
    game.autoplay()
    charges = [each for each in game.happened(Battle) if each.seat == 0]
    assert [each.origin != port.tile for each in charges] == [True] * rides_out
