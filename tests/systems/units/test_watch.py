"""Sentries, automated pioneers and those who wait for a ship, as a person's turn runs them."""

import pytest

from entrepot.host.runner import GameRunner
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import EndTurn
from entrepot.kernel.land import PLOWED
from entrepot.systems.europe.crossing import SailFromPort
from entrepot.systems.europe.views.harbour import docks, ship_row
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.units.commands import Automate, Hold, Move
from entrepot.systems.units.events import HeldUp, JourneyBlocked, SentryRoused
from entrepot.systems.units.new_day import is_idle
from entrepot.systems.units.pioneers import Improve
from entrepot.systems.units.roster import embark, remove_unit
from entrepot.systems.war.stances import set_stance
from entrepot.views.units import unit_view
from tests.scenario import Scenario
from tests.systems.faith.parish import Parish


@pytest.fixture
def game():
    """Both seats are people's, so that the enemy stands where the test puts it."""
    game = Scenario()
    game.world.nation(1).seat_a_person()
    set_stance(game.world, 0, 1, "war")
    return game


def order(game, command, seat=0):
    assert check(game.world, seat, command) is None
    GameRunner(game.world, game.events.extend).obey(seat, command)


def play(game, turns=1):
    for _ in range(turns):
        for seat in (0, 1):
            game.world.state.questions.clear()
            order(game, EndTurn(), seat)
    game.world.state.questions.clear()


def card(game, unit):
    return unit_view(game.world, 0, unit.id).hitch


@pytest.mark.parametrize(
    ("guard", "post", "enemy", "place"),
    [
        ("soldier", (3, 3), "dragoon", (4, 3)),
        ("soldier", (7, 3), "frigate", (8, 3)),
        ("caravel", (9, 3), "frigate", (10, 3)),
    ],
)
def test_a_sentry_wakes_once_for_an_enemy_and_says_why(game, guard, post, enemy, place):
    sentry = game.unit(guard, *post)
    order(game, Hold(sentry.id, "sentry"))
    game.unit(enemy, *place, seat=1)

    play(game)
    assert is_idle(sentry)
    assert enemy in card(game, sentry)

    order(game, Hold(sentry.id, "sentry"))
    play(game, 2)
    assert (sentry.orders, card(game, sentry)) == ("sentry", None)
    assert len(game.happened(SentryRoused)) == 1


def test_a_sentry_sleeps_beside_a_friend_until_war_is_declared(game):
    set_stance(game.world, 0, 1, "peace")
    sentry = game.unit("soldier", 3, 3)
    game.unit("soldier", 4, 3, seat=1)
    order(game, Hold(sentry.id, "sentry"))

    play(game)
    assert sentry.orders == "sentry"
    set_stance(game.world, 0, 1, "war")
    play(game)

    assert sentry.orders == ""


def test_an_automated_pioneer_stays_in_while_an_enemy_is_near_and_then_goes_out(game):
    colony = game.colony(5, 3, food=100)
    game.mark(5, 3, PLOWED)
    pioneer, enemy = game.unit("pioneer", 5, 3), game.unit("dragoon", 6, 3, seat=1)

    order(game, Automate(pioneer.id, "improve"))
    play(game, 3)
    assert pioneer.tile == colony.tile
    assert "enemy" in card(game, pioneer)
    assert len(game.happened(HeldUp)) == 1

    remove_unit(game.world, enemy, "disbanded")
    play(game)
    assert pioneer.tile != colony.tile
    assert card(game, pioneer) is None


def test_an_automated_pioneer_at_work_runs_for_the_colony_at_once(game):
    colony = game.colony(5, 3, food=100)
    game.mark(5, 3, PLOWED)
    pioneer = game.unit("pioneer", 5, 3)
    order(game, Automate(pioneer.id, "improve"))
    play(game)
    assert pioneer.orders == "plow"

    game.unit("dragoon", 5, 4, seat=1)
    play(game)

    assert pioneer.tile == colony.tile
    play(game, 2)
    assert (pioneer.tile, len(game.happened(HeldUp))) == (colony.tile, 1)


def test_a_pioneer_that_wears_out_its_tools_or_takes_another_role_awaits_orders(game):
    game.colony(5, 3, food=100, muskets=50)
    worn, armed = game.unit("pioneer", 5, 3), game.unit("pioneer", 5, 3)
    worn.tools = game.world.rules.units.tools_per_job
    order(game, Automate(worn.id, "improve"))
    game.do(Automate(armed.id, "improve"))

    order(game, Equip(armed.id, "soldier"))
    play(game, 8)

    assert (worn.type, is_idle(worn), is_idle(armed)) == ("colonist", True, True)


def test_a_pioneer_whose_work_another_has_done_says_so(game):
    pioneer = game.unit("pioneer", 5, 3)
    order(game, Improve(pioneer.id, "plow"))

    game.mark(5, 3, PLOWED)
    play(game, 2)

    assert len(game.happened(JourneyBlocked)) == 1
    assert "no longer needs" in card(game, pioneer)


def test_set_sail_says_beforehand_and_afterwards_whom_it_has_no_room_for(game):
    ship = game.unit("caravel", tools=100)
    first, second = game.unit("colonist"), game.unit("soldier")
    for each in (first, second):
        game.do(Hold(each.id, "sentry"))

    [sail] = ship_row(game.world, ship).departures
    assert sail.confirm.endswith("leave behind: soldier.")
    assert ["no room" in row.state for row in docks(game.world, 0, ship)] == [False, True]
    game.do(SailFromPort(ship.id))

    assert (first.carrier, second.carrier, second.orders) == (ship.id, 0, "sentry")
    assert [news.unit for news in game.happened(HeldUp)] == [second.id]


def test_a_full_ship_that_leaves_a_colony_says_whom_it_left(game):
    game.colony(7, 3)
    ship, waiting = game.unit("caravel", 7, 3, furs=100), game.unit("colonist", 7, 3)
    embark(game.world, game.unit("colonist", 7, 3), ship)
    game.do(Hold(waiting.id, "sentry"))

    game.do(Move(ship.id, game.tile(8, 3)))

    assert "without room" in card(game, waiting)


def test_an_automated_ship_leaves_those_who_were_told_to_stay_behind(game):
    ship, going, staying = game.unit("caravel"), game.unit("colonist"), game.unit("colonist")
    game.do(Hold(going.id, "sentry"))

    order(game, Automate(ship.id, "ship"))

    assert (going.place, staying.place) == ("from_port", "port")


def test_an_automated_missionary_does_not_walk_past_an_enemy():
    game = Parish("catholic", "sunni")
    home = game.town(3, 3, urban="catholic", centres=["catholic"] * 3)
    game.town(12, 3, seat=1)
    set_stance(game.world, 0, 2, "war")
    game.unit("dragoon", 4, 3, seat=2)
    missionary = game.unit("missionary", 3, 3)
    reveal(game.world, 0, range(game.world.grid.size))

    order(game, Automate(missionary.id, "preach"))

    assert (missionary.tile, missionary.path) == (home.tile, [])
    assert "enemy" in card(game, missionary)
