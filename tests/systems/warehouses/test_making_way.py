"""Fleets that wait at a foreign quay do not shut its harbour."""

import pytest

from entrepot.systems.units.commands import GoTo, NoPath
from entrepot.systems.units.journeys import travel
from entrepot.systems.war.stances import set_stance
from entrepot.systems.warehouses.rules import FLEET, PACKET
from tests.scenario import Scenario

# The port at (2, 2) lies at the head of a sound one tile wide.
SOUND = """
    .....~~~~=
    .....~~~~=
    ...~~~~~~=
    .....~~~~=
    .....~~~~=
"""


def sound(stance="peace", blocker=FLEET):
    game = Scenario(SOUND, ruleset="exploration", nations=("england", "france"))
    set_stance(game.world, 0, 1, stance)
    game.port = game.colony(2, 2, food=100)
    return game, game.unit(blocker, 3, 2, seat=1, wool=50)


def is_unmixed(world):
    return all(len({unit.seat for unit in stack}) == 1 for stack in world.units_by_tile.values())


@pytest.mark.parametrize(("start", "end"), [((2, 2), (6, 2)), ((5, 2), (2, 2))])
def test_a_fleet_at_peace_lets_a_ship_out_and_in(start, end):
    game, fleet = sound()
    ship = game.unit("caravel", *start)

    game.do(GoTo(ship.id, game.tile(*end)))

    assert ship.tile == game.tile(*end)
    assert game.world.terrain(fleet.tile).water and fleet.cargo == {"wool": 50}
    assert is_unmixed(game.world)


def test_so_does_a_ship_that_serves_supply_lines():
    game, packet = sound(blocker="caravel")
    packet.automation = PACKET
    ship = game.unit("caravel", 2, 2)

    game.do(GoTo(ship.id, game.tile(6, 2)))

    assert ship.tile == game.tile(6, 2)


@pytest.mark.parametrize(("stance", "blocker"), [("war", FLEET), ("peace", "frigate")])
def test_an_enemy_or_any_other_ship_stays_put(stance, blocker):
    game, _ = sound(stance, blocker)

    assert game.refusal(GoTo(game.unit("caravel", 2, 2).id, game.tile(6, 2))) == NoPath()


def test_it_keeps_its_place_at_the_quay_from_another_who_would_lie_there():
    game, fleet = sound()
    ship = game.unit("caravel", 5, 2)

    game.do(GoTo(ship.id, fleet.tile))

    assert (fleet.tile, ship.tile) == (game.tile(3, 2), game.tile(4, 2))


def test_it_is_not_moved_where_there_is_a_way_round():
    game, _ = sound()
    fleet, ship = game.unit(FLEET, 6, 2, seat=1, wool=50), game.unit("caravel", 5, 2)

    game.do(GoTo(ship.id, game.tile(8, 2)))

    assert (fleet.tile, ship.tile) == (game.tile(6, 2), game.tile(8, 2))


# From (2, 2), one strait leads north of an island and one south.
STRAITS = """
    .......~=
    ...~...~=
    ..~.~~~~=
    ...~...~=
    ...~~~~~=
"""


def test_a_way_that_can_be_cleared_is_kept_though_a_new_plan_takes_one_that_cannot():
    """A carrier that set out by the one and turned to the other would try again for ever."""
    game = Scenario(STRAITS, ruleset="exploration", nations=("england", "france"))
    set_stance(game.world, 0, 1, "peace")
    ship, _, _ = (game.unit("caravel", *place) for place in [(2, 2), (2, 2), (4, 2)])
    for y in (1, 3):
        game.unit(FLEET, 3, y, seat=1, wool=50)
    ship.path = [game.tile(3, 3), game.tile(4, 2), game.tile(5, 2)]

    travel(game.world, ship)

    assert ship.tile == game.tile(3, 3)
