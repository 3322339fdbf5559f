"""Gathering, storage, slots and crafts."""

import pytest

from entrepot.kernel.land import ROAD
from entrepot.kernel.refusals import NotEnoughGoods
from entrepot.systems.europe.candidates import specialist_weights
from entrepot.systems.europe.purchases import Train
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.settlements.stores import storage
from entrepot.systems.warehouses.crafts import (
    NoCraft,
    NoWorkshop,
    RepeatCraft,
    SendToWorkshop,
    WorkshopBusy,
)
from entrepot.systems.warehouses.events import SlotExpired, WorkshopBlocked
from entrepot.systems.warehouses.sites import NoWarehouse, OnlyInColonies
from entrepot.systems.warehouses.slots import ConsumeGood, EmptySlot, NoFreeSlot, SlotGood
from tests.scenario import rules_of
from tests.three_lands import ThreeLands

WARES = rules_of("exploration").wares


def silk_colony(game, buildings=("warehouse",)):
    """Two improved deposits, one of them on a road, and one in the wild."""
    colony = game.colony(12, 4, buildings=buildings)
    game.employ(colony, "bells")
    game.deposit("silk", (11, 4), (13, 4), (14, 5))
    colony.city.improvements += [game.tile(11, 4), game.mark(13, 4, ROAD)]
    return colony


def test_every_5_turns_a_warehouse_takes_10_tons_per_improved_deposit_a_third_more_by_road():
    game = ThreeLands()
    colony = silk_colony(game)

    game.end_turn(4)
    assert "silk" not in colony.stock
    game.end_turn()
    assert colony.stock["silk"] == 10 + 13


def test_a_colony_without_a_warehouse_gathers_nothing():
    game = ThreeLands()
    colony = silk_colony(game, buildings=())

    game.end_turn(5)

    assert "silk" not in colony.stock


def test_technologies_raise_what_a_deposit_gives():
    game = ThreeLands()
    colony = silk_colony(game)
    game.world.grant(game.nation, "advances.surveying")

    game.end_turn(5)

    assert colony.stock["silk"] == 15 + 20


def test_a_homeland_city_gathers_without_a_warehouse():
    game = ThreeLands()
    game.deposit("wool", (4, 5))
    game.capital.city.improvements.append(game.tile(4, 5))

    game.end_turn(5)

    assert game.capital.stock["wool"] == 10


def test_a_homeland_city_holds_100_tons_of_a_trade_good_and_400_with_a_wharf():
    game = ThreeLands()
    inland = game.colony(2, 2, buildings=["warehouse"])

    assert storage(game.world, inland, "silk") == 100
    assert storage(game.world, game.capital, "silk") == 400
    assert storage(game.world, game.capital, "lumber") == 100
    assert storage(game.world, game.quay(12, 6), "silk") == 200


@pytest.mark.parametrize("command", [SlotGood, ConsumeGood, SendToWorkshop])
def test_the_homeland_keeps_goods_only_to_trade_them(command):
    game = ThreeLands()
    game.capital.stock["silk"] = 100

    assert game.refusal(command(game.capital.id, "silk")) == OnlyInColonies()


def test_a_slot_takes_50_tons_and_gives_its_bonus_for_20_turns():
    game = ThreeLands()
    colony = game.quay(12, 6, silk=60)
    plain = production(game.world, colony).output("culture")

    game.do(SlotGood(colony.id, "silk"))
    game.end_turn(19)
    assert colony.stock["silk"] == 10
    assert production(game.world, colony).output("culture") == plain + 2

    game.end_turn()
    assert production(game.world, colony).output("culture") == plain
    assert game.happened(SlotExpired)


def test_a_slot_is_renewed_from_stock_if_the_player_requests():
    game = ThreeLands()
    colony = game.quay(12, 6, silk=110)

    game.do(SlotGood(colony.id, "silk", renew=True))
    game.end_turn(20)

    assert colony.stock["silk"] == 10
    assert "wares.silk" in colony.grants


def test_a_warehouse_has_two_slots_and_a_factorie_three():
    game = ThreeLands()
    colony = game.quay(12, 6, silk=50, tea=50, dyes=50)
    factorie = game.quay(16, 6, "factorie", silk=50, tea=50, dyes=50)
    for site in (colony, factorie):
        game.do(SlotGood(site.id, "silk"))
        game.do(SlotGood(site.id, "tea"))

    assert game.refusal(SlotGood(colony.id, "dyes")) == NoFreeSlot()
    assert game.refusal(SlotGood(factorie.id, "dyes")) is None
    game.do(EmptySlot(colony.id, "tea"))
    assert game.refusal(SlotGood(colony.id, "dyes")) is None


@pytest.mark.parametrize("building", ["factorie", "mysterie"])
def test_only_england_builds_the_factorie_and_the_mysterie(building):
    for nation, may_build in (("england", True), ("spain", False)):
        game = ThreeLands(nations=(nation, "france"))
        colony = game.quay(12, 6)
        colony.city.districts += [game.tile(12, 5), game.tile(11, 5)]
        assert (game.refusal(SetProject(colony.id, building)) is None) == may_build


def test_slotting_needs_a_warehouse_and_a_whole_lot():
    game = ThreeLands()
    bare, short = game.colony(12, 2, silk=50), game.quay(16, 6, silk=49)

    assert game.refusal(SlotGood(bare.id, "silk")) == NoWarehouse(bare.id)
    assert game.refusal(SlotGood(short.id, "silk")) == NotEnoughGoods("silk", 50, 49)


def test_every_ware_can_be_slotted_and_consumed():
    assert all(ware.effects and ware.reward for ware in WARES.values())


def test_consuming_supplies_gives_their_rewards_at_once():
    game = ThreeLands()
    supplies = ["tool_kits", "household_goods", "luxury_goods", "devotional_relics"]
    colony = game.quay(12, 6, **dict.fromkeys(supplies, 50))

    for good in supplies:
        game.do(ConsumeGood(colony.id, good))

    assert game.nation.gold == 150 + 300
    assert game.nation.influence == 40
    assert colony.stock == {"food": 1000 + 60}


def test_slotted_tool_kits_add_a_quarter_to_hammers():
    game = ThreeLands()
    colony = game.colony(
        12, 4, people=["master_carpenter"] * 2, buildings=["warehouse"], tool_kits=50, lumber=100
    )
    game.employ(colony, "hammers", "hammers")
    plain = production(game.world, colony).output("hammers")

    game.do(SlotGood(colony.id, "tool_kits"))

    assert plain >= 12
    assert production(game.world, colony).output("hammers") == plain * 125 // 100


def test_with_work_ethic_household_goods_also_give_3_culture():
    unlock = {"name": "Test", "effects": [{"on": "unlock", "scope": "work_ethic"}]}
    game = ThreeLands(mod={"charters": {"belief": unlock}})
    colony = game.quay(12, 6, household_goods=50)
    game.do(SlotGood(colony.id, "household_goods"))
    plain = production(game.world, colony).output("culture")

    game.world.grant(colony, "charters.belief")
    game.end_turn()

    assert production(game.world, colony).output("culture") == plain + 3


def test_each_land_has_two_crafts():
    crafts = {good: ware.craft for good, ware in WARES.items() if ware.craft}

    assert crafts == {
        "wool": "warm_shirts",
        "tin": "dishware",
        "silk": "garments",
        "porcelain": "bowls",
        "whales": "ambergris",
        "sugar": "rum",
    }
    assert all(WARES[craft].price == 5 * WARES[good].price // 2 for good, craft in crafts.items())


def test_a_lot_sent_to_the_workshop_returns_as_its_craft_5_turns_later():
    game = ThreeLands()
    colony = game.quay(12, 6, "crafts_workshop", silk=120)

    game.do(SendToWorkshop(colony.id, "silk"))
    assert game.refusal(SendToWorkshop(colony.id, "silk")) == WorkshopBusy("garments")
    game.end_turn(4)
    assert "garments" not in colony.stock
    game.end_turn(3)

    assert (colony.stock["silk"], colony.stock["garments"]) == (70, 50)


def test_a_craft_with_no_room_waits_and_the_workshop_stands_idle():
    game = ThreeLands()
    colony = game.quay(12, 6, "crafts_workshop", silk=150, garments=170)

    game.do(RepeatCraft(colony.id, "silk"))
    game.end_turn(8)
    assert (colony.stock["silk"], colony.stock["garments"]) == (100, 170)
    assert len(game.happened(WorkshopBlocked)) == 1

    game.do(ConsumeGood(colony.id, "garments"))
    game.end_turn()
    assert (colony.stock["silk"], colony.stock["garments"]) == (50, 170)


def test_crafting_needs_a_workshop_and_a_resource_with_a_craft():
    game = ThreeLands()
    bare, fitted = game.quay(12, 6, silk=50), game.quay(16, 6, "crafts_workshop", tea=50)

    assert game.refusal(SendToWorkshop(bare.id, "silk")) == NoWorkshop(bare.id)
    assert game.refusal(SendToWorkshop(fitted.id, "tea")) == NoCraft("tea")


def test_no_settlement_has_or_builds_a_distillery():
    game = ThreeLands()

    assert "rum_distillers_house" not in game.capital.buildings
    assert game.refusal(SetProject(game.capital.id, "rum_distillers_house"))


def test_no_distiller_is_trained_or_emigrates_as_he_would_have_no_workplace():
    game = ThreeLands()
    game.nation.gold = 10_000

    assert game.refusal(Train("master_weaver")) is None
    assert game.refusal(Train("master_distiller"))
    assert "master_distiller" not in specialist_weights(game.world)
