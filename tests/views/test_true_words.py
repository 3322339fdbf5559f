"""What the news, the tables and the lenses say of a game is so."""

import pytest

from entrepot.kernel import name_of
from entrepot.kernel.reactions import react
from entrepot.systems.demand.markets import latest_demand, market_of
from entrepot.systems.demand.orders import monopoly_pace
from entrepot.systems.demand.views.board import market_view
from entrepot.systems.independence.endings import check_endings
from entrepot.systems.independence.events import DefeatLooms
from entrepot.systems.independence.rivals import withdraw_nation
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.views.relations import peoples_view
from entrepot.views.epilogue import epilogue_view
from entrepot.views.revolution import revolution_view
from entrepot.views.tiles import deposits_lens, tile_view
from tests.frontier import Frontier
from tests.scenario import Scenario
from tests.systems.war.arena import revolt
from tests.three_lands import ThreeLands


@pytest.mark.parametrize(("held", "percent"), [(0, 0), (4, 25)])
def test_war_news_gives_the_share_of_the_people_that_the_crown_holds(held, percent):
    game = Scenario()
    game.colony(7, 3, people=12)
    crown = revolt(game, regular=20).crown
    if held:
        game.colony(3, 3, seat=crown, people=held)

    check_endings(game.world)
    game.settle()

    assert [news.percent for news in game.happened(DefeatLooms)] == [percent]
    aim = revolution_view(game.world, 0).crown_aims[1]
    assert aim.standing == f"The Crown rules {held or 'none'}"
    assert aim.words == f"Rule {12 + held} of the {12 + held} colonists"


def test_a_lost_wars_table_has_the_beaten_last_and_ends_where_the_charts_do():
    game = Scenario(gold=50_000)
    game.colony(4, 3, people=8)
    game.colony(2, 5, seat=1)
    game.unit("soldier", 6, 6, seat=1, profession="veteran_soldier")
    game.end_turn(2)
    rivals_score = game.world.state.chronicle.series[1].figures["score"][-1]
    revolt(game, regular=20)
    withdraw_nation(game.world, 1)
    game.world.state.turn += 3

    check_endings(game.world)
    react(game.world)

    view = epilogue_view(game.world, 0)
    assert [row.seat for row in view.placings] == [1, 0]
    assert view.placings[0].score.total == rivals_score
    ends = {(c.title, line.seat): line.values[-1] for c in view.history.charts for line in c.lines}
    for row in view.placings:
        charted = [ends[title, row.seat] for title in ("Score", "Settlements", "Population")]
        assert charted == [row.score.total, row.settlements, row.population]


def test_a_people_at_war_shows_no_treaty():
    game = Frontier()
    people = next(iter(game.world.state.peoples.nations))
    assert peoples_view(game.world, 0)[0].notes == ["Treaty"]

    alarm.set_alarm(game.world, people, 0, game.world.rules.peoples.alarm.most - 1)

    shown = peoples_view(game.world, 0)[0]
    assert (shown.mood, shown.notes) == ("At war", [])


def test_cargo_under_way_counts_toward_a_monopoly():
    game = ThreeLands()
    world = game.world
    game.deposit("silk", (17, 2))
    game.outpost(17, 3)

    def is_warned():
        standing = market_view(world, 0, "inland_sea", "silk").standing
        return any("too little" in line for line in standing)

    assert is_warned()
    market, demand = (
        market_of(world, "inland_sea", "silk"),
        latest_demand(world, "inland_sea", "silk"),
    )
    pace = monopoly_pace(world.rules.demand, market, 0, demand)
    game.unit("treasure_fleet", 12, 7, silk=pace * world.rules.demand.window)
    assert not is_warned()


def test_a_craft_that_is_not_made_points_to_the_colony_that_could_make_it():
    game = ThreeLands()
    game.deposit("silk", (17, 2), (11, 2))
    game.outpost(17, 3)

    def hitches():
        shown = market_view(game.world, 0, "inland_sea", "garments").hitches
        return [(hitch.lack, hitch.settlement) for hitch in shown]

    assert hitches() == [("no_workshop", 0)]
    bare = game.quay(11, 3)
    assert hitches() == [("no_workshop", bare.id)]
    fitted = game.quay(14, 6, "crafts_workshop")
    assert hitches() == [("no_source", fitted.id)]


def test_only_what_can_be_gathered_is_shown_as_a_deposit():
    game = ThreeLands()
    vein = game.mark(13, 2, resource="silver_deposit")
    game.deposit("silver", (16, 2), (4, 5))
    game.capital.city.districts.append(game.tile(4, 5))

    lens = deposits_lens(game.world, 0)

    gathered = next(entry.colour for entry in lens.legend if "deposit" in entry.label)
    assert [mark.tile for mark in lens.marks if mark.colour == gathered] == [game.tile(16, 2)]
    assert [mark.label for mark in lens.marks if mark.tile == vein] == ["More silver"]
    assert [name_of(game.world, id) for id in tile_view(game.world, 0, vein).riches] == [
        "Silver vein"
    ]
