"""A seat is shown what it may know, and no more."""

import re

import msgspec

from entrepot.core.ids import NOBODY
from entrepot.kernel import name_of
from entrepot.kernel.land import ROAD
from entrepot.rivals.advisors import sites_lens
from entrepot.rivals.guide.view import guide_view
from entrepot.systems.cities.discoveries import uncover_deposits
from entrepot.systems.demand.views.on_map import trade_lens
from entrepot.systems.land.sight import reveal, reveal_around
from entrepot.systems.land.state import LateDeposit
from entrepot.systems.land.tiles import add_feature, clear_forest, deplete
from entrepot.systems.peoples.alarm import settle_stance
from entrepot.systems.peoples.villages import add_people
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.systems.units.roster import embark
from entrepot.views.advice import advice_view
from entrepot.views.encyclopedia.book import encyclopedia_view
from entrepot.views.map import map_view
from entrepot.views.messages import message
from entrepot.views.status import status_view
from entrepot.views.tiles import deposits_lens, owners_lens, tile_view, yields_lens
from entrepot.views.travel import encounter_view, route_view
from entrepot.views.units import unit_view
from tests.frontier import Frontier
from tests.scenario import Scenario
from tests.three_lands import ThreeLands


def everything_on_the_map(scenario):
    world = scenario.world
    tiles = [tile_view(world, 0, tile) for tile in range(world.grid.size)]
    views = (map_view, yields_lens, deposits_lens, owners_lens, sites_lens)
    return msgspec.to_builtins([tiles, *(view(world, 0) for view in views)])


def test_nothing_that_happens_out_of_sight_changes_what_a_seat_is_shown():
    england = Scenario(explored=False)
    england.unit("soldier", 7, 6)
    before = everything_on_the_map(england)

    england.unit("dragoon", 2, 5, seat=1)
    england.colony(3, 2, seat=1)
    england.world.map.resource[england.tile(1, 1)] = 1
    england.world.map.deposit[england.tile(1, 1)] = 1

    assert everything_on_the_map(england) == before


def test_a_longer_sight_shows_a_stranger_at_once_though_nobody_has_moved():
    england = Scenario()
    england.unit("soldier", 5, 5)
    stranger = england.unit("dragoon", 3, 5, seat=1)
    assert stranger.id not in [unit.id for unit in map_view(england.world, 0).units]

    england.world.grant(england.nation, "fathers.hernando_de_soto")

    assert stranger.id in [unit.id for unit in map_view(england.world, 0).units]


def test_a_tile_is_shown_as_it_was_last_seen():
    england = Scenario()
    forest = england.tile(2, 2)

    clear_forest(england.world, forest)
    add_feature(england.world, forest, ROAD)

    shown = tile_view(england.world, 0, forest)
    assert shown.terrain == "mixed_forest"
    assert "Road" not in shown.notes


def test_a_mine_that_is_worked_out_and_a_road_built_in_the_fog_change_nothing_shown():
    england = Scenario("..^..... ........")
    mine = england.mark(2, 0, resource="silver_deposit")
    before = everything_on_the_map(england)

    deplete(england.world, mine)
    add_feature(england.world, england.tile(1, 1), ROAD)

    assert everything_on_the_map(england) == before
    england.unit("soldier", 3, 0)
    assert not map_view(england.world, 0).resource[mine]


def test_a_late_deposit_is_shown_only_to_those_who_see_it_or_are_told_of_it():
    game = ThreeLands()
    world, far, near = game.world, game.tile(15, 5), game.tile(4, 4)
    before = everything_on_the_map(game), trade_lens(world, 0)

    world.state.geography.late_deposits.append(LateDeposit(0, far, "silk"))
    uncover_deposits(world)
    assert (everything_on_the_map(game), trade_lens(world, 0)) == before

    world.state.geography.late_deposits.append(LateDeposit(0, near, "wool"))
    uncover_deposits(world)
    assert [tile_view(world, seat, near).riches for seat in (0, 1)] == [["wool"], []]

    game.unit("explorer", 14, 5)
    assert tile_view(world, 0, far).riches == ["silk"]


def test_the_owners_lens_tells_nations_apart_without_colour():
    england = Scenario()
    england.colony(7, 2), england.colony(2, 5, seat=1)
    reveal(england.world, 0, range(england.world.grid.size))

    lens = owners_lens(england.world, 0)

    keys = {entry.colour: entry.hatch for entry in lens.legend}
    assert sorted(keys.values()) == [1, 2]
    assert {(mark.colour, mark.hatch) for mark in lens.marks} == set(keys.items())


def test_a_strangers_passengers_garrison_and_orders_are_hidden():
    england = Scenario()
    england.unit("soldier", 7, 3)
    ship = england.unit("caravel", 8, 3, seat=1)
    ship.path = [england.tile(9, 3)]
    embark(england.world, england.unit("soldier", seat=1), ship)
    colony = england.colony(6, 3, seat=1)
    england.unit("artillery", 6, 3, seat=1)

    strangers = [unit for unit in map_view(england.world, 0).units if unit.seat == 1]

    assert [(unit.type, unit.path, unit.orders) for unit in strangers] == [("caravel", [], "")]
    assert unit_view(england.world, 0, ship.id) is None
    assert colony_view(england.world, 0, colony.id) is None


def test_a_route_counts_the_turn_of_each_step():
    england = Scenario()
    scout = england.unit("scout", 1, 6)

    assert route_view(england.world, 0, scout.id, england.tile(7, 6)).turns == [1, 1, 1, 1, 2, 2]


def test_news_from_after_a_seats_orders_belongs_to_its_next_turn():
    england = Scenario()
    england.colony(3, 3, cotton=150)
    england.end_turn()
    spoiled = next(event for event in england.events if getattr(event, "good", "") == "cotton")

    assert message(england.world, 0, spoiled).turn == 1
    england.world.state.cursor.seat = 1
    assert message(england.world, 0, spoiled).turn == 2


def test_advisors_warn_of_hunger_before_waste():
    england = Scenario()
    colony = england.colony(3, 3, people=3, cotton=100)
    england.employ(colony, "bells", "bells", "bells")

    hunger, waste = advice_view(england.world, 0)

    assert "eats 3 more food" in hunger.text
    assert "no room for more cotton" in waste.text


def test_the_guide_follows_the_voyage():
    england = Scenario(explored=False)
    england.unit("caravel", 12, 3)
    lessons = [guide_view(england.world, 0)[0].title]
    reveal_around(england.world, 0, england.tile(8, 3), 4)
    england.world.state.turn = 10
    lessons.append(guide_view(england.world, 0)[0].title)
    england.unit("colonist", 7, 3)
    lessons.append(guide_view(england.world, 0)[0].title)

    assert lessons == ["Sail west", "Land ho!", "Found a colony"]


def test_the_encyclopedia_gives_a_mods_figures():
    england = Scenario(mod={"unit_types": {"caravel": {"holds": 9}}})

    page = next(each for each in encyclopedia_view(england.world, 0) if each.id == "caravel")

    assert {fact.label: fact.mentions[0].text for fact in page.facts}["Holds"] == "9"


def test_a_yield_is_not_named_after_the_job_that_makes_it():
    world = Scenario(ruleset="exploration").world

    names = [name_of(world, each) for each in ("bells", "hammers", "gold")]

    assert names == ["Bells", "Hammers", "Gold"]


def test_a_rivals_privateer_flies_no_flag_on_the_map_on_its_tile_or_when_met():
    england = Scenario()
    ship, privateer = england.unit("privateer", 9, 3), england.unit("privateer", 10, 3, seat=1)
    world = england.world

    flags = {unit.id: unit.seat for unit in map_view(world, 0).units}
    met = encounter_view(world, 0, ship.id, privateer.tile)

    assert flags == {ship.id: 0, privateer.id: NOBODY}
    assert [each.seat for each in tile_view(world, 0, privateer.tile).present] == [NOBODY]
    assert met.holder == NOBODY
    assert not re.search("France|French", str(met))


def test_native_nations_once_met_are_told_apart_by_letters_of_their_names():
    game = Frontier()
    met = [add_people(game.world, name, name, "camp") for name in ("Tuareg", "Tu", "Sámi")]
    for people in met:
        settle_stance(game.world, people, 0)
    unmet = add_people(game.world, "inca", "Inca", "camp")

    banners = status_view(game.world, 0).banners

    emblems = [banners[people].emblem for people in (game.people, *met, unmet)]
    assert emblems == ["Tu", "Ta", "T0", "Sá", "village"]
