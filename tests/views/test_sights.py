"""What a seat is shown of the others' moves and of battles."""

import pytest

from entrepot.core.ids import NOBODY
from entrepot.host.runner import GameRunner
from entrepot.host.session import Session
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import EndTurn
from entrepot.systems.units.commands import GoTo, Move
from entrepot.systems.units.roster import place_unit
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.stances import declare_war
from entrepot.views.map import watched_tiles
from entrepot.views.sights import BattleResult, sights_view
from tests.scenario import Scenario
from tests.sessions import autopilot, digest_of, new_record

PLAINS = "\n".join(["~" * 13 + "=", *["~" + "." * 9 + "~~~="] * 7, "~" * 13 + "="])


class Watched(Scenario):
    def __init__(self):
        super().__init__(PLAINS, nations=("england", "france", "spain"))

    def play(self, *orders):
        """England ends its turn, and France gives these orders."""
        runner = GameRunner(self.world, lambda events: None)
        sights_view(self.world, 0)
        for seat, command in [(0, EndTurn()), *((1, order) for order in orders)]:
            assert check(self.world, seat, command) is None
            runner.issue(seat, command)
        return sights_view(self.world, 0).sights

    def places(self, sights):
        return [[self.world.grid.xy(tile) for tile in sight.tiles] for sight in sights]


def test_a_rider_who_passes_by_is_seen_only_on_the_tiles_in_sight():
    game = Watched()
    game.unit("soldier", 5, 3)
    rider = game.unit("scout", 3, 4, seat=1)

    sights = game.play(*(Move(rider.id, game.tile(x, 4)) for x in (4, 5, 6, 7)))

    assert game.places(sights) == [[(4, 4), (5, 4)], [(5, 4), (6, 4)]]
    assert {(sight.unit.type, sight.unit.seat) for sight in sights} == {("scout", 1)}


def test_a_journey_out_of_sight_is_not_seen():
    game = Watched()
    game.unit("soldier", 5, 1)
    rider = game.unit("scout", 3, 6, seat=1)

    assert game.play(GoTo(rider.id, game.tile(7, 6))) == []
    assert rider.tile == game.tile(7, 6)


def test_a_privateer_shows_no_flag():
    game = Watched()
    game.unit("soldier", 9, 3)
    ship = game.unit("privateer", 10, 2, seat=1)

    (sight,) = game.play(Move(ship.id, game.tile(10, 3)))

    assert sight.unit.seat == NOBODY


def test_one_who_is_moved_without_an_event_is_seen_from_where_it_stood():
    game = Watched()
    game.unit("soldier", 5, 3)
    stranger = game.unit("soldier", 4, 4, seat=1)
    sights_view(game.world, 0)
    place_unit(game.world, stranger, game.tile(5, 4))

    assert game.places(game.play()) == [[(4, 4), (5, 4)]]


@pytest.mark.parametrize(
    ("victim", "watcher_at", "results"),
    [
        (0, (1, 1), [BattleResult(1, "lost", "demoted")]),
        (2, (5, 3), [BattleResult(1, "", "demoted")]),
        (2, (1, 1), []),
    ],
    ids=["attacked", "looking on", "far away"],
)
def test_a_battle_is_seen_by_its_sides_and_by_onlookers(victim, watcher_at, results):
    game = Watched()
    game.unit("soldier", *watcher_at)
    game.unit("dragoon", 5, 4, seat=victim)
    attacker = game.unit("dragoon", 4, 4, seat=1)
    declare_war(game.world, 1, victim)
    game.load_dice("war")

    sights = game.play(Attack(attacker.id, game.tile(5, 4)))

    assert [sight.result for sight in sights] == results


def test_watching_changes_nothing_and_shows_only_what_was_in_sight():
    watched, unwatched = (Session(new_record("exploration", seed=2)) for _ in range(2))
    world, moves = watched.world, 0
    watched.view("sights", {})
    in_sight, hear = set(), watched._runner._listen

    def hear_and_look(events):
        in_sight.update(watched_tiles(world, 0))
        hear(events)

    watched._runner._listen = hear_and_look
    for _ in range(12):
        in_sight.clear()
        autopilot(watched)
        autopilot(unwatched)
        for sight in watched.view("sights", {}).sights:
            moves += 1
            assert sight.result or {*sight.tiles} <= in_sight

    assert moves
    assert digest_of(watched) == digest_of(unwatched)
