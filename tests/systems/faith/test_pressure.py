from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.systems.faith.congregations import creeds_of, rural_faith
from entrepot.systems.faith.events import SettlementConverted
from entrepot.systems.faith.pressure import Surroundings, convert_settlements
from entrepot.systems.faith.relics import relics_of
from tests.systems.faith.parish import Parish

CREEDS = ("catholic", "sunni", "judaism")


def count(game, town):
    return Surroundings(game.world).count(town)


def test_a_route_carries_the_result_of_the_partners_centres_alone():
    game = Parish(*CREEDS)
    town = game.town(3, 3, centres=["sunni", "sunni", "catholic"])
    partner = game.town(9, 3, centres=["catholic", "catholic", "judaism"])
    game.route(town, partner)
    game.route(partner, game.town(3, 9, centres=["judaism"] * 3))

    assert count(game, town) == {"sunni": 2, "catholic": 1 + 1}


def test_roads_bring_one_for_each_urban_religion_joined_directly():
    game = Parish(*CREEDS)
    towns = [
        game.town(x, 3, urban=urban)
        for x, urban in [(2, "judaism"), (7, "sunni"), (12, ""), (17, "sunni"), (22, "catholic")]
    ]
    game.road(3, 2, 22)

    assert count(game, towns[2]) == {"sunni": 1}
    assert count(game, towns[0]) == {"sunni": 1}


def test_a_long_road_counts_only_once_its_last_gap_is_closed():
    game = Parish(*CREEDS)
    town, _ = game.town(2, 3), game.town(11, 3, urban="sunni")
    game.road(3, 3, 9)
    assert count(game, town) == {}

    game.road(3, 10, 10)
    assert count(game, town) == {"sunni": 1}


@pytest.mark.parametrize(("strait", "pressure"), [(False, {"sunni": 1}), (True, {})])
def test_eight_tiles_of_land_are_a_connection_without_a_road(strait, pressure):
    game = Parish(*CREEDS)
    for y in range(13) if strait else ():
        game.world.map.terrain[game.tile(6, y)] = game.world.rules.terrain_ids.index("ocean")
    game.world._regions = None
    town, _ = game.town(2, 3), game.town(10, 3, urban="sunni")

    assert count(game, town) == pressure


def test_only_spains_outposts_send_pressure_along_their_routes():
    game = Parish("catholic", "protestant", nations=("spain", "england"))
    town = game.town(3, 3, seat=1)
    game.route(town, game.outpost(20, 3, seat=0))
    game.route(town, game.outpost(20, 9, seat=1))

    assert count(game, town) == {"catholic": 1}


def test_a_conversion_travels_down_a_road_one_settlement_a_turn():
    game = Parish(*CREEDS)
    towns = [game.town(2, 3, centres=["sunni"]), game.town(7, 3), game.town(12, 3)]
    game.road(3, 2, 12)

    game.step(2)

    assert [game.of(town).urban for town in towns] == ["sunni", "sunni", ""]


def test_only_a_change_of_religion_is_reported():
    game = Parish(*CREEDS)
    town = game.town(3, 3, centres=["sunni"] * 3, rural=["", ""])

    game.step(20)

    assert set(game.of(town).rural.values()) == {"sunni"}
    assert game.happened(SettlementConverted) == [SettlementConverted(0, 1, town.id, "sunni")]


def test_a_new_rural_tile_takes_the_commonest_rural_religion():
    game = Parish(*CREEDS)
    town = game.town(3, 3, urban="catholic", rural=["sunni", "sunni", "catholic"])

    town.city.improvements.append(game.tile(3, 4))

    assert rural_faith(game.world, town)[game.tile(3, 4)] == "sunni"


def test_rural_workers_count_by_their_tile_and_the_rest_by_the_urban_religion():
    game = Parish(*CREEDS)
    town = game.town(3, 3, people=3, urban="catholic", rural=["sunni"])
    game.employ(town, "", "", "")
    town.colonists[0].tile = town.city.improvements[0]

    assert Counter(creeds_of(game.world, town)) == {"sunni": 1, "catholic": 2}


def test_a_conversion_in_a_distant_land_earns_ten_charter_points_once():
    game = Parish(*CREEDS)
    game.town(3, 3, centres=["catholic"])
    abroad = game.town(20, 3, centres=["catholic"])
    game.step()
    game.of(abroad).urban = ""
    game.step()

    assert len(game.happened(SettlementConverted)) == 3
    assert game.world.state.outposts.charters[0].earned == {"conversions": 10}


def test_a_relic_is_earned_for_a_foreign_capital_but_not_for_any_other_city():
    game = Parish(*CREEDS)
    game.town(3, 3, people=3, centres=["catholic"])
    capital = game.town(9, 3, seat=1, people=3)
    game.town(9, 9, seat=1, centres=["catholic"])
    game.step()
    assert relics_of(game.world, 0) == []

    game.of(capital).centres[capital.tile] = "catholic"
    game.step()
    assert len(relics_of(game.world, 0)) == 1


def test_the_forecast_names_the_turn_of_the_conversion():
    game = Parish(*CREEDS)
    town = game.town(3, 3, urban="sunni", zeal=10, centres=["catholic"] * 2, rural=["sunni"])

    # Zeal falls by 2 a turn, and 2 first exceeds it at 0.
    assert Surroundings(game.world).outlook(town)[:3] == (("catholic", 2), "catholic", 5)
    assert Surroundings(game.world).outlook_with_centre(town, "catholic").turns == 3
    game.step(4)
    assert game.of(town).urban == "sunni"
    game.step()
    assert game.of(town).urban == "catholic"


creeds = st.sampled_from(CREEDS)
towns = st.fixed_dictionaries(
    {
        "seat": st.integers(0, 2),
        "urban": st.sampled_from(("", *CREEDS)),
        "zeal": st.integers(0, 4),
        "centres": st.lists(creeds, max_size=3),
        "rural": st.lists(st.sampled_from(("", *CREEDS)), max_size=6),
    }
)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(towns, min_size=5, max_size=5),
    st.sets(st.sampled_from([(a, b) for a in range(5) for b in range(a)]), max_size=4),
    st.permutations(range(5)),
)
def test_the_order_in_which_settlements_are_processed_changes_nothing(drawn, routes, order):
    def play(order):
        game = Parish(*CREEDS)
        row = [game.town(2 + 5 * place, 3, **town) for place, town in enumerate(drawn)]
        game.road(3, 2, 22)
        for a, b in sorted(routes):
            game.route(row[a], row[b])
        for _ in range(6):
            convert_settlements(game.world, [row[place] for place in order])
        return msgspec.json.encode(game.world.state)

    assert play(order) == play(range(5))
