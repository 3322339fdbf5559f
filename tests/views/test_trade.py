"""Whatever is idle names what it lacks, and the board shows the distance to a monopoly."""

import msgspec
import pytest

from entrepot.systems.cities.districts import lay_district
from entrepot.systems.cities.improvements import improve
from entrepot.systems.cities.ruins import ruin_improvement
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.demand.supply_lines import SupplyGood
from entrepot.systems.demand.views.board import market_view, trade_view
from entrepot.systems.demand.views.flows import flows_view, turn_ins_view
from entrepot.systems.demand.views.on_map import trade_lens
from entrepot.systems.demand.views.warehouse import warehouse_view
from entrepot.systems.land.sight import reveal
from entrepot.systems.outposts.views import explorer_notes
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.launching import LaunchConvoy
from entrepot.systems.warehouses.rules import FLEET
from tests.scenario import Scenario
from tests.three_lands import ThreeLands


def lacks(game, good, land):
    game.do(SupplyGood(good, land))
    return [
        (hitch.lack, hitch.settlement) for hitch in market_view(game.world, 0, land, good).hitches
    ]


def test_an_island_outpost_lacks_a_quay():
    game = ThreeLands()
    outpost = game.outpost(24, 6, furs=60)

    assert lacks(game, "furs", "inland_sea") == [("no_quay", outpost.id)]


def test_an_inland_outpost_is_told_of_the_port_that_lacks_a_quay():
    game = ThreeLands()
    game.outpost(26, 3, furs=20)
    port = game.outpost(23, 6)

    assert lacks(game, "furs", "inland_sea") == [("no_quay", port.id)]


def test_a_colony_across_uncharted_water_lacks_a_path():
    game = ThreeLands(explored=False)
    colony = game.quay(24, 6, furs=60)

    assert lacks(game, "furs", "inland_sea") == [("no_path", colony.id)]


def test_a_ship_could_serve_a_foreign_port_where_no_way_leads_to_ones_own_warehouse():
    game = ThreeLands()
    game.outpost(14, 3)
    game.colony(12, 6, seat=1)
    game.make_peace()
    reveal(game.world, 0, [game.tile(12, 6)])
    outpost = game.outpost(24, 6, furs=60)

    assert lacks(game, "furs", "jungle") == [("no_quay", outpost.id)]


def test_a_line_names_a_missing_source_and_a_missing_foothold():
    assert lacks(ThreeLands(), "wine", "jungle") == [("no_source", 0), ("no_warehouse", 0)]


@pytest.mark.parametrize("seat", [0, 1])
def test_an_explorer_foretells_what_an_outpost_on_a_deposit_gathers(seat):
    game = ThreeLands()
    game.deposit("wood", (12, 4), (13, 4))
    explorers = [game.unit("explorer", 12, 4, seat=each) for each in (0, 1)]
    foretold = [explorer_notes(game.world, explorer)[-1] for explorer in explorers]

    gathered = harvest(game.world, game.outpost(12, 4, seat=seat))

    assert f"would gather {gathered['wood']} wood" in foretold[seat]


def test_the_board_warns_when_stores_and_harvests_together_cannot_win_a_monopoly():
    game = ThreeLands()
    game.deposit("wine", (12, 5))
    outpost = game.outpost(12, 6)
    game.end_turn()
    # Half of a demand of 6 and a ton to spare, for ten turns, in which there are two gatherings.
    lacking = 4 * 10 - 2 * harvest(game.world, outpost)["wine"]

    def warns(stored):
        outpost.stock["wine"] = stored
        return "too little" in market_view(game.world, 0, "jungle", "wine").standing[-1]

    assert (warns(lacking - 1), warns(lacking)) == (True, False)


def test_a_fleet_at_a_full_warehouse_lacks_room():
    game = ThreeLands()
    game.capital.stock["silk"] = 390

    game.do(LaunchConvoy(game.quay(9, 6, silk=60).id, FLEET, {"silk": 60}, game.capital.id))

    [fleet] = flows_view(game.world, 0).convoys
    assert (fleet.cargo, fleet.hitch.lack) == ({"silk": 50}, "no_room")


def test_the_board_has_three_lands_of_twelve_goods_and_counts_down_to_a_monopoly():
    game = ThreeLands()
    game.outpost(12, 6, wine=100)

    def wine():
        return market_view(game.world, 0, "jungle", "wine").cell

    game.end_turn(4)
    game.do(SetStandingOrder("jungle", "wine", "meet_demand"))
    game.end_turn()
    assert (wine().distance, wine().price) == (f"{5 * 6 // 2 - 6} tons", 6.0)
    game.end_turn(3)
    assert wine().distance == "3 turns"
    game.end_turn(4)
    assert (wine().distance, wine().price) == ("Yours", 12.0)
    assert [(row.good, row.payout) for row in turn_ins_view(game.world, 0)] == [("wine", 48)]
    assert [len(land.goods) for land in trade_view(game.world, 0).lands] == [12, 12, 12]


def test_the_lens_draws_each_leg_of_a_supply_line():
    game = ThreeLands()
    outpost, quay = game.outpost(27, 2, furs=20), game.quay(24, 6)

    game.do(SupplyGood("furs", "inland_sea"))

    legs = [(link.origin, link.tile, link.label) for link in trade_lens(game.world, 0).links]
    assert legs == [(outpost.tile, quay.tile, "Furs"), (quay.tile, game.capital.tile, "Furs")]


def test_only_its_owner_sees_a_warehouse_and_classic_has_none():
    game, classic = ThreeLands(), Scenario()
    outpost = game.outpost(12, 6, silk=50)

    assert b"Make it a settlement" in msgspec.json.encode(warehouse_view(game.world, 0, outpost.id))
    assert warehouse_view(game.world, 1, outpost.id) is None
    assert warehouse_view(classic.world, 0, classic.colony(3, 3).id) is None
    assert trade_view(classic.world, 0) is flows_view(classic.world, 0) is None


def test_a_deposit_under_a_colonys_own_district_or_ruin_says_so():
    game = ThreeLands()
    colony = game.quay(12, 4)
    game.deposit("silk", (11, 4), (13, 4))
    lay_district(game.world, colony, game.tile(11, 4))
    improve(game.world, colony, game.tile(13, 4))
    ruin_improvement(game.world, colony, game.tile(13, 4))

    deposits = warehouse_view(game.world, 0, colony.id).deposits

    assert [row.lack for row in deposits] == ["Under a district", "Ruined for good"]
