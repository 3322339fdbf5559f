"""What each of several people is shown, to the end of their game."""

import re

import msgspec
import pytest

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.record import GameRecord
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.host.screens import params_of, view
from entrepot.host.session import NotYourView, Session
from entrepot.kernel.state import Ending
from entrepot.systems.land.sight import reveal
from entrepot.views.epilogue import epilogue_view
from tests.scenario import Scenario, rules_of
from tests.sessions import END_TURN, give

RETIRE = {"do": "retire"}


def two_people(**setup):
    game = Scenario(nations=("england", "france", "spain"), **setup)
    game.world.nation(1).seat_a_person()
    return game


def test_one_who_retires_first_is_shown_the_score_of_that_day():
    game = two_people(gold=3000)
    game.colony(7, 3)
    game.unit("soldier", 3, 3, profession="veteran_soldier")
    session = Session(GameRecord.begin(game.world))
    on_retiring = session.view("score", {}).score.total

    give(session, RETIRE)
    give(session, RETIRE)

    placing = next(row for row in session.view("epilogue", {}, 0).placings if row.seat == 0)
    assert placing.score.total == session.view("score", {}, 0).score.total == on_retiring


def test_at_the_end_each_person_has_their_own_ending_and_no_computer_is_shown():
    rules = rules_of("classic")
    turn = next(t for t in range(999) if rules.calendar.year(t) >= rules.endings.dismissal_year)
    game = two_people(turn=turn)
    game.colony(3, 3, seat=1)
    session = Session(GameRecord.begin(game.world))
    give(session, END_TURN)
    give(session, END_TURN)

    status = give(session, RETIRE).status

    assert status.ended and status.hot_seat
    titles = [session.view("epilogue", {}, person.seat).title for person in status.people]
    assert titles == ["Dismissed", "Retirement"]
    with pytest.raises(NotYourView):
        session.view("map", {}, 2)


def test_one_who_fell_is_defeated_though_another_wins_the_age():
    world = two_people(ruleset="exploration").world
    world.nation(0).out = True
    world.state.ending = Ending("economic", 1)

    assert [epilogue_view(world, seat).title for seat in (0, 1)] == ["Defeat", "Victory"]


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_no_screen_names_a_people_that_is_charted_but_not_met(ruleset):
    world = new_game(rules_of(ruleset), Setup(seed=1, size="small"))
    reveal(world, 0, range(world.grid.size))
    natives = [n for n in world.state.nations if n.kind == "native"]
    for number, nation in enumerate(natives):
        world.nation(0).stances.pop(nation.seat, None)
        nation.name = nation.adjective = f"Unmet{number}"
    asked = {name: {} for name in SCREENS if not _needs(name)}
    village = next(iter(world.state.villages.values()))
    asked |= {name: {"tile": village.tile} for name in SCREENS if _needs(name) == ["tile"]}

    shown = {name: msgspec.json.encode(view(world, 0, name, asked[name])) for name in asked}

    assert [name for name, text in shown.items() if re.search(rb"Unmet\d", text)] == []


def _needs(screen):
    return [field.name for field in msgspec.structs.fields(params_of(screen)) if field.required]
