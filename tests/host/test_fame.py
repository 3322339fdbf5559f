import pytest

from entrepot.core.files import BadInput
from entrepot.host.fame import FILE_NAME
from entrepot.host.library import Library
from entrepot.host.record import GameRecord
from entrepot.systems.independence.endings import Retire
from tests.scenario import Scenario


def retired_with(gold):
    game = Scenario(gold=gold)
    game.do(Retire())
    return GameRecord.begin(game.world)


def test_the_hall_ranks_finished_games_once_each_and_outlives_their_saves(tmp_path):
    library = Library(tmp_path)
    games = [library.add(retired_with(gold)) for gold in (100_000, 300_000, 100_000)]
    library.add(GameRecord.begin(Scenario(gold=900_000).world))
    for game in games:
        library.delete(game)

    hall = Library(tmp_path).hall_of_fame()

    assert [(each.score, each.rating) for each in hall] == [(300, 9), (100, 3)]


def test_a_damaged_hall_is_named_and_left_as_it_is(tmp_path):
    (tmp_path / FILE_NAME).write_text("[{")
    library = Library(tmp_path)
    library.add(retired_with(1000))
    with pytest.raises(BadInput, match=FILE_NAME):
        library.hall_of_fame()
    assert (tmp_path / FILE_NAME).read_text() == "[{"


def test_each_person_at_one_machine_enters_the_hall(tmp_path):
    game = Scenario(gold=100_000)
    france = game.world.nation(1)
    france.controller, france.handicap, france.gold = "person", "none", 300_000
    game.do(Retire())
    Retire().apply(game.world, 1)
    library = Library(tmp_path)
    library.add(GameRecord.begin(game.world))

    hall = library.hall_of_fame()

    assert [(each.nation, each.score) for each in hall] == [("France", 300), ("England", 100)]
