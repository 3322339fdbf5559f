"""`entrepot tournament`."""

import json
import subprocess
import sys

import pytest

import entrepot
from entrepot.bots.referee import Bot, Referee, bot_called
from entrepot.bots.tournament import fixtures, ratings
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner, people_at
from entrepot.lab.games import play
from entrepot.lab.results import Placing
from entrepot.lab.simulation import Simulation
from entrepot.systems.advances.study import Study
from tests.scenario import rules_of

BOTS = """
def idle(game):
    print("thinking")
    return game.legal()[0] if game.view("question") else {"do": "end_turn"}

def raises(game):
    raise ValueError("<b>no</b>")

def cheats(game):
    return {"do": "disband", "unit": 999999}

def dreams(game):
    while True:
        pass
"""


def tournament(*arguments, cwd=None):
    command = [sys.executable, "-m", "entrepot", "tournament", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd)


def test_faulty_bots_forfeit_and_the_others_play_on(tmp_path):
    (tmp_path / "b.py").write_text(BOTS)
    bots = [f"b.py:{name}" for name in ("idle", "raises", "cheats", "dreams")]
    flags = "--ruleset classic --size small --games 2 --turns 2 --seconds 2 --jobs 1 --json"

    done = tournament(*bots, *flags.split(), "--report", "r.html", "--saves", "games", cwd=tmp_path)

    table = {
        each["bot"][5:]: (each["wins"], each["forfeits"])
        for each in json.loads(done.stdout)["bots"]
    }
    assert table == {"idle": (2, 0), "raises": (0, 2), "cheats": (0, 2), "dreams": (0, 2)}
    assert "more than 2 seconds" in done.stderr
    assert "(b.py, line 7)" in done.stderr
    assert "&lt;b&gt;no" in (tmp_path / "r.html").read_text()
    assert entrepot.load_game(tmp_path / "games" / "classic-seed-1-2.entrepot").turn == 2


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_each_built_in_bot_has_each_seat_of_a_seed_and_none_forfeits(ruleset):
    [first] = Simulation(ruleset, turns=3, size="small", all_computer=True).jobs()
    bots = [Bot(name) for name in ("random", "trader", "search", "rusher")]

    placings = [each for job in fixtures(bots, first, 4, 60, None) for each in play(job).placings]

    assert [each.forfeit for each in placings] == [""] * 16
    assert len({(each.bot, each.nation) for each in placings}) == 16
    assert len({each.nation for each in placings}) == 4


def test_a_rating_rises_with_wins_and_its_interval_narrows():
    game = [Placing("a", "spain", 9, False, ""), Placing("b", "france", 5, False, "")]
    (few, _), (many, loser) = (ratings([Bot("a"), Bot("b")], [game] * n) for n in (2, 30))

    assert (many.bot, many.wins, loser.wins) == ("a", 30, 0)
    assert many.rating > few.rating > 25 > loser.rating
    assert many.high - many.low < few.high - few.low


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (["random"], "two bots"),
        (["random", "nobody"], "one of computer"),
        (["random", "no.py:f"], "no.py"),
    ],
)
def test_bad_bots_are_refused(bots, cause):
    done = tournament(*bots)

    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "names",
    [("rusher", "horde", "gunner", "besieger"), ("swindler", "blockader", "zealot", "hoarder")],
)
def test_the_bots_that_play_tricks_have_the_rest_of_their_realm_played_for_them(names):
    world = new_game(rules_of("exploration"), Setup(size="small", humans=[]))
    referee, runner = Referee([bot_called(name) for name in names], 60), GameRunner(world, len)
    referee.seat(world)

    while world.turn < 22:
        referee.play_round(runner)

    assert referee.forfeits == {}
    studying = {seat for seat, command in runner.journal if isinstance(command, Study)}
    assert studying >= set(people_at(world))


def test_a_part_that_does_not_exist_cannot_be_delegated(tmp_path):
    (tmp_path / "b.py").write_text(f'DELEGATED = ["navy"]\n{BOTS}')

    with pytest.raises(entrepot.BadInput, match='"navy", which is not one of settlements'):
        bot_called(f"{tmp_path / 'b.py'}:idle")
