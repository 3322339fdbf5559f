"""A person's automated unit does what it can, and says once why it can do no more."""

import numpy as np
import pytest

from entrepot.kernel import Hitch
from entrepot.rivals.tasks import run_automation
from entrepot.systems.outposts.charters import outposts_of
from entrepot.systems.units.commands import Automate
from entrepot.systems.units.events import HeldUp
from entrepot.systems.units.play.seafaring import beyond_reach
from tests.three_lands import ThreeLands


def leave_to_themselves(game, turns):
    for _ in range(turns):
        run_automation(game.world, 0, game.do)
        game.end_turn()


def prospector(game, x, y):
    game.charter.points = 100
    explorer = game.unit("explorer", x, y)
    game.do(Automate(explorer.id, "prospect"))
    return explorer


def test_a_persons_explorer_founds_no_outpost_that_would_gather_nothing():
    game = ThreeLands(turn=60)
    prospector(game, 12, 4)

    leave_to_themselves(game, 4)

    assert outposts_of(game.world, 0) == []


def test_an_explorer_with_no_ship_takes_a_site_on_foot_before_a_richer_one_overseas():
    game = ThreeLands(nations=("france", "england"), turn=60)
    game.deposit("spices", (15, 5), (16, 5))
    game.deposit("sugar", (23, 3), (24, 3), (23, 4), (24, 4), (23, 5))
    prospector(game, 14, 4)

    leave_to_themselves(game, 3)

    assert [game.world.grid.xy(site.tile)[0] < 20 for site in outposts_of(game.world, 0)] == [True]


def test_an_explorer_who_needs_a_ship_says_so_once():
    game = ThreeLands(nations=("france", "england"))
    game.outpost(12, 2)
    explorer = prospector(game, 15, 4)

    leave_to_themselves(game, 5)

    assert explorer.hitches == [Hitch("awaits_ship")]
    assert len(game.happened(HeldUp)) == 1


@pytest.mark.parametrize(("kind", "task"), [("caravel", "ship"), ("missionary", "preach")])
def test_a_unit_with_nothing_to_do_says_so_once(kind, task):
    game = ThreeLands()
    unit = game.unit(kind, 5, 6)
    game.do(Automate(unit.id, task))

    leave_to_themselves(game, 4)

    assert unit.hitches == [Hitch("no_work")]
    assert len(game.happened(HeldUp)) == 1


@pytest.mark.parametrize(("nation", "is_beyond"), [("hawaii", False), ("france", True)])
def test_another_landmass_is_beyond_reach_only_of_one_who_needs_a_ship(nation, is_beyond):
    game = ThreeLands(nations=(nation, "england"))
    game.world.grant(game.nation, f"charters.{nation}")
    explorer = game.unit("explorer", 17, 4)
    shore = np.arange(game.world.grid.size) == game.tile(23, 4)

    assert beyond_reach(game.world, explorer, shore).any() == is_beyond
