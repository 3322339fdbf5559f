from collections import Counter

import pytest

from entrepot.systems.europe.events import ShipSeized
from entrepot.systems.europe.state import MercenaryOffer
from entrepot.systems.independence.campaign import move_crown
from entrepot.systems.independence.declaration import DeclareIndependence, TooFewRebels
from entrepot.systems.independence.events import Intervention, RoyalForceLanded, ToryUprising
from entrepot.systems.independence.intervention import bells_needed, force_of, pledge
from entrepot.systems.independence.landing import choose_target, land_wave, need
from entrepot.systems.independence.mobilisation import mobilise
from entrepot.systems.independence.rivals import watch_sentiment
from entrepot.systems.independence.uprising import stir_tories
from entrepot.systems.units.events import UnitLost
from entrepot.systems.units.new_day import refresh_units
from tests.scenario import Scenario
from tests.systems.war.arena import WIN, revolt, set_rebels

FOUR = ["england", "france", "spain", "netherlands"]


def army(game, seat):
    return Counter(unit.type for unit in game.world.units_of(seat))


def test_declaring_needs_half_the_colonists():
    game = Scenario()
    set_rebels(game.colony(7, 3), 49)
    assert game.refusal(DeclareIndependence()) == TooFewRebels(50, 49)


def test_declaring_forfeits_the_port_freezes_the_rivals_and_brings_the_first_wave():
    game = Scenario(nations=FOUR)
    set_rebels(game.colony(7, 3, food=50), 50)
    docked = game.unit("caravel", furs=100)
    for seat in (1, 2, 3):
        game.colony(2, 2 * seat - 1, seat=seat, people=2 * seat)
        game.unit("soldier", 1, 2 * seat - 1, seat=seat)

    game.do(DeclareIndependence())

    revolution = game.world.state.independence.war_of(0)
    assert game.world.turn == 1
    assert game.happened(UnitLost)[0].cargo == {"furs": 100}
    assert docked.id not in game.world.state.units
    assert all(game.world.nation(seat).out and not army(game, seat) for seat in (1, 2, 3))
    assert len(game.world.colonies_of(2)) == 2
    assert revolution.ally == 3
    landed = army(game, revolution.crown)
    assert landed == {"man_o_war": 1, "regular": 1, "cavalry": 1, "artillery": 1}
    assert landed + Counter(revolution.reserve) == {
        "regular": 31,
        "cavalry": 15,
        "artillery": 14,
        "man_o_war": 8,
    }


def test_at_half_rebels_the_weakest_rival_cedes_all_to_the_next():
    game = Scenario(nations=FOUR)
    colonies = [game.colony(2, 2 * seat - 1, seat=seat, people=4 - seat) for seat in (1, 2, 3)]
    colonies[2].rebel_bells = 50
    game.nation.rebel_percent = 50

    watch_sentiment(game.world, 0)
    watch_sentiment(game.world, 0)

    assert [colony.seat for colony in colonies] == [1, 2, 2]
    assert colonies[2].rebel_bells == 0
    assert [nation.seat for nation in game.world.powers()] == [0, 1, 2]


@pytest.mark.parametrize(("percent", "freed"), [(100, [1]), (99, [])])
def test_a_rival_with_enough_rebels_goes_free_without_a_war(percent, freed):
    game = Scenario(difficulty="viceroy")
    for _ in range(40):
        game.unit("colonist", 3, 3, seat=1)
    game.world.nation(1).rebel_percent = percent
    watch_sentiment(game.world, 1)
    assert game.world.state.independence.freed == freed


@pytest.mark.parametrize(("rebels", "continentals"), [(49, 0), (50, 1), (65, 2), (100, 4)])
def test_mobilisation_follows_the_rebel_percentage(rebels, continentals):
    game = Scenario()
    set_rebels(game.colony(7, 3, people=8), rebels)
    game.unit("soldier", 7, 3)
    for _ in range(5):
        game.unit("soldier", 7, 3, profession="veteran_soldier")
    mobilise(game.world, revolt(game))
    assert army(game, 0)["continental_army"] == continentals


def test_the_crown_lands_where_tories_are_many_and_guards_are_few():
    game = Scenario()
    guarded, bare = game.colony(7, 1, people=3), game.colony(7, 5, people=2)
    revolution = revolt(game, regular=20, man_o_war=1)
    assert choose_target(game.world, revolution) is guarded
    for _ in range(2):
        game.unit("soldier", 7, 1)
    assert choose_target(game.world, revolution) is bare


def test_the_wave_is_sized_by_muskets_garrison_and_walls():
    game = Scenario()
    port = game.colony(7, 3, buildings=["stockade", "fort"], muskets=50)
    game.unit("artillery", 7, 3)
    revolution = revolt(game, regular=20, cavalry=5, artillery=5, man_o_war=1)
    assert need(game.world, port, revolution.crown) == (1 + 1 + 3) * 3 // 2

    land_wave(game.world, revolution)

    wave = {"man_o_war": 1, "regular": 4, "cavalry": 1, "artillery": 1}
    assert army(game, revolution.crown) == wave


def test_without_a_ship_nothing_lands_and_the_reserve_gains_one():
    game = Scenario()
    game.colony(7, 3)
    revolution = revolt(game, regular=9)
    game.end_turn()
    assert not game.happened(RoyalForceLanded)
    assert revolution.reserve["man_o_war"] == 1


def test_landed_troops_take_a_colony_and_leave_one_behind_while_the_ship_goes_home():
    game = Scenario()
    port, inland = game.colony(7, 3, people=2), game.colony(3, 3)
    revolution = revolt(game, regular=3, man_o_war=1)
    revolution.risen = [port.id, inland.id]
    game.load_dice("war", WIN)
    land_wave(game.world, revolution)

    refresh_units(game.world, revolution.crown)
    move_crown(game.world, revolution.crown)

    assert port.seat == revolution.crown
    assert len(game.world.units_at(port.tile)) == 1
    assert all(
        u.tile % 14 < 7 for u in game.world.units_of(revolution.crown) if u.tile != port.tile
    )
    assert revolution.reserve["man_o_war"] == 1


def test_the_crown_never_anchors_on_a_lake():
    game = Scenario("""
        .......~~=
        .~~....~~=
        .......~~=
    """)
    game.colony(3, 1, people=5)
    port = game.colony(6, 1)
    assert choose_target(game.world, revolt(game, regular=9, man_o_war=1)) is port


def test_tories_rise_once_in_a_colony_when_the_reserve_is_empty():
    game = Scenario()
    set_rebels(game.colony(4, 3, people=5), 60)
    game.unit("soldier", 4, 3)
    revolution = revolt(game)
    game.load_dice("independence", *[2] * 9)

    stir_tories(game.world, revolution)
    game.settle()

    assert game.happened(ToryUprising)[0].units == 2 * 5 * 40 // 100 + 3 - 2
    assert army(game, revolution.crown) == {"soldier": 4, "dragoon": 1}
    professions = Counter(unit.profession for unit in game.world.units_of(revolution.crown))
    assert professions["veteran_soldier"] == 3
    assert len(revolution.risen) == 1


def test_an_ally_with_nothing_still_sends_three_ships_at_2000_bells():
    game = Scenario(difficulty="discoverer")
    assert bells_needed(game.world) == 2000
    assert force_of(game.world, 1) == {
        "man_o_war": 3,
        "artillery": 3,
        "continental_cavalry": 2,
        "continental_army": 4,
    }


def test_the_ally_lands_six_units_a_turn_once_the_bells_have_rung():
    game = Scenario(difficulty="discoverer")
    game.colony(7, 3)
    revolution = revolt(game, regular=9)
    pledge(game.world, revolution, 1)
    revolution.bells = 1999

    game.end_turn()

    assert game.happened(Intervention)
    first_ship = {"man_o_war": 1, "artillery": 2, "continental_cavalry": 2, "continental_army": 2}
    assert army(game, 0) == first_ship


def test_each_ship_off_the_map_is_announced_as_seized():
    game = Scenario()
    set_rebels(game.colony(7, 3, food=50), 50)
    game.unit("galleon"), game.unit("colonist"), game.unit("caravel", 9, 3)

    game.do(DeclareIndependence())

    assert game.happened(ShipSeized) == [ShipSeized(0, "galleon")]


def test_the_ally_offers_mercenaries_at_the_wartime_price_though_its_colonies_are_frozen():
    game = Scenario(gold=5000)
    colony = game.colony(7, 3, food=50)
    set_rebels(colony, 50)
    game.load_dice("mercenaries")

    game.do(DeclareIndependence())

    assert game.world.question(0) == MercenaryOffer(0, 1, 2, 0, 2 * (600 + 200 * 2), colony.id)


def test_royal_troops_with_nobody_to_march_on_leave_an_islands_beach_free():
    game = Scenario("""
        ~~~~~~~=
        ~.~~..~=
        ~~~~~~~=
    """)
    game.colony(1, 1)
    crown = revolt(game).crown
    taken = game.colony(4, 1, seat=crown)
    stray = game.unit("regular", 5, 1, seat=crown)
    move_crown(game.world, crown)
    assert stray.tile == taken.tile
