"""Explorers, charter points, outposts and their visitors."""

import pytest

from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.land.sight import is_explored
from entrepot.systems.outposts.charters import outpost_cost, reward_conquest
from entrepot.systems.outposts.events import (
    MountainSurveyed,
    OutpostVisited,
    VisitorSetOut,
    VisitorTurnedBack,
)
from entrepot.systems.outposts.founding import (
    AbandonOutpost,
    AnswerAnnexation,
    ConvertOutpost,
    FoundOutpost,
    NotEnoughCharterPoints,
    TooNearForOutpost,
    TooNearToGrow,
)
from entrepot.systems.outposts.surveys import NotAnExplorer, Survey
from entrepot.systems.outposts.visits import visitors_to
from entrepot.systems.peoples.alarm import outrage, set_alarm
from entrepot.systems.peoples.chiefs import SpeakWithChief
from entrepot.systems.peoples.contact import meet
from entrepot.systems.peoples.events import ChiefMet, VillageDestroyed
from entrepot.systems.peoples.selling import AnswerSale, OfferCargo
from entrepot.systems.peoples.temper import Temper, is_prey
from entrepot.systems.peoples.villages import add_people, add_village
from entrepot.systems.settlements.founding import BadSite
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.stores import LoadCargo, UnloadCargo, storage
from entrepot.systems.settlements.workers import reach
from entrepot.systems.units.commands import GoTo, Move, NoPath
from entrepot.systems.units.roster import embark, full_moves, tiles_in_sight
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.forces import stat
from entrepot.systems.war.odds import assess
from entrepot.systems.warehouses.gathering import deposits_in_reach
from entrepot.systems.warehouses.launching import LaunchConvoy
from entrepot.systems.warehouses.rules import WAGON
from entrepot.systems.warehouses.slots import ConsumeGood, NoFreeSlot, SlotGood
from tests.scenario import Scenario, battle_percents, rules_of
from tests.three_lands import QUIET, ThreeLands


def as_(nation, **settings):
    nations = (nation, "chola" if nation == "spain" else "spain")
    return ThreeLands(nations=nations, also=["peoples"], **settings)


def neighbour(game, x, y):
    level = next(iter(game.world.rules.peoples.levels))
    people = add_people(game.world, "neighbours", "Neighbours", level)
    return add_village(game.world, people, game.tile(x, y))


def visited(nation, **settings):
    game = as_(nation, **settings)
    game.post, game.village = game.outpost(11, 4), neighbour(game, 17, 4)
    meet(game.world, game.village.seat, 0, game.village.tile)
    game.world.state.questions.clear()
    game.load_dice("outposts", 1, *[2] * 30)
    return game


WALK = 4
"""A turn to set out, and three for the five tiles to the gate."""


def test_visitors_walk_from_their_power_to_the_outpost():
    game = visited("england")
    places = []
    for _ in range(WALK):
        game.end_turn()
        places += [game.world.grid.xy(unit.tile)[0] for unit in visitors_to(game.world, game.post)]

    assert places == [17, 15, 13]
    assert len(game.happened(VisitorSetOut)) == len(game.happened(OutpostVisited)) == 1


def test_visitors_who_are_blocked_go_home_and_bring_nothing():
    game = visited("england")
    for y in range(1, 7):
        game.unit("colonist", 13, y)

    game.end_turn(11)

    assert game.happened(VisitorTurnedBack) and not game.happened(OutpostVisited)
    assert game.world.nation(game.village.seat).gold == 0


def test_visitors_can_be_attacked():
    game = visited("england")
    game.end_turn(2)
    (visitor,) = visitors_to(game.world, game.post)
    x, y = game.world.grid.xy(visitor.tile)
    soldier = game.unit("dragoon", x - 1, y)
    game.load_dice("war")
    game.do(Attack(soldier.id, visitor.tile))
    game.end_turn(3)

    assert visitor.id not in game.world.state.units and not game.happened(OutpostVisited)


def test_a_power_spends_what_its_visitors_earned_on_goods():
    def sale(purse):
        game = visited("england")
        game.world.nation(game.village.seat).gold = purse
        wagon = game.unit("wagon_train", 16, 4, trade_goods=100)
        game.do(OfferCargo(wagon.id, game.village.id, "trade_goods"))
        game.do(AnswerSale("accept"))
        return game.nation.gold, game.world.nation(game.village.seat).gold

    assert sale(10) == (sale(0)[0] + 10, 0)


def test_an_outpost_has_one_slot_which_serves_the_nearest_settlement():
    game = ThreeLands()
    near, post = game.colony(15, 1), game.outpost(11, 4, wool=50, tin=50)
    before = production(game.world, near).output("food")

    game.do(SlotGood(post.id, "wool"))

    assert production(game.world, near).output("food") == before + 2
    assert not game.capital.grants
    assert game.refusal(SlotGood(post.id, "tin")) == NoFreeSlot()
    game.do(AbandonOutpost(post.id))
    assert production(game.world, near).output("food") == before


def test_food_consumed_at_an_outpost_goes_to_the_nearest_settlement():
    game = ThreeLands()
    near, post = game.colony(15, 1), game.outpost(11, 4, wool=50)

    game.do(ConsumeGood(post.id, "wool"))

    assert (near.stock["food"], post.stock) == (1000 + 30, {})


def test_every_civilization_has_a_charter_of_its_own():
    rules = rules_of("exploration")

    assert set(rules.charters) == set(rules.nations)


def test_an_explorer_buys_an_outpost_with_charter_points_and_is_not_used_up():
    game = ThreeLands()
    explorer = game.unit("explorer", 12, 4)

    game.do(FoundOutpost(explorer.id))

    assert game.world.settlement_at[explorer.tile].kind == "outpost"
    assert (game.charter.points, game.units("explorer")) == (75 - 20, [explorer])


def test_an_outpost_costs_5_more_for_each_one_owned_and_15_percent_less_for_the_dutch():
    game, dutch = ThreeLands(), as_("netherlands")
    game.outpost(24, 2), game.outpost(27, 5)
    game.charter.points = 29

    assert game.refusal(FoundOutpost(game.unit("explorer", 12, 4).id)) == NotEnoughCharterPoints(
        30, 29
    )
    assert outpost_cost(dutch.world, 0).total == 20 - 3


def test_an_outpost_lies_outside_the_homeland_and_3_tiles_from_any_other():
    game = ThreeLands()
    game.outpost(12, 4, seat=1)

    def refusal(x, y):
        return game.refusal(FoundOutpost(game.unit("explorer", x, y).id))

    assert isinstance(refusal(2, 2), BadSite) and refusal(14, 4) == TooNearForOutpost(3)
    assert refusal(15, 4) is refusal(7, 1) is None
    assert game.refusal(FoundOutpost(game.unit("scout", 16, 2).id)) == NotAnExplorer()


@pytest.mark.parametrize(
    ("nation", "silk", "fish"), [("spain", 10, 5), ("england", 12, 6), ("hawaii", 10, 6)]
)
def test_an_outpost_gathers_half_the_rate_from_unimproved_deposits_beside_it(nation, silk, fish):
    game = as_(nation)
    outpost = game.outpost(12, 6)
    game.deposit("silk", (11, 5), (13, 6), (14, 6))
    game.deposit("fish", (12, 7))

    game.end_turn(5)

    assert outpost.stock == {"silk": silk, "fish": fish}


def test_a_dutch_outpost_stores_double():
    game = as_("netherlands")

    assert storage(game.world, game.outpost(12, 4), "silk") == 200


def test_outposts_count_toward_no_cap():
    game = ThreeLands()
    before = happiness(game.world, game.capital).total

    for x in (9, 12, 15, 24, 27):
        game.outpost(x, 1), game.outpost(x, 5)

    assert happiness(game.world, game.capital).total == before


def test_an_empty_outpost_defends_itself_and_a_ming_one_half_as_well_again():
    def defence(nation):
        game = ThreeLands(nations=("england", nation))
        outpost = game.outpost(26, 4, seat=1)
        return assess(game.world, game.unit("soldier", 25, 4), outpost.tile).defence

    assert defence("ming") == defence("spain") * 3 // 2 > 0


def test_an_outpost_earns_a_point_for_25_tons_that_it_gathers_and_ships_but_only_once():
    game = as_("spain")
    outpost = game.outpost(12, 6, silk=30)
    game.deposit("silk", *[(x, y) for x in (11, 12, 13) for y in (5, 6)])
    ship = game.unit("caravel", 12, 6)
    game.end_turn(10)

    game.do(LoadCargo(ship.id, "silk", 90))
    game.do(UnloadCargo(ship.id, "silk", 90))
    game.do(LaunchConvoy(outpost.id, WAGON, {"silk": 90}))

    assert game.charter.points == 75 + (2 * 31) // 25


@pytest.mark.parametrize(("nation", "points"), [("england", 20), ("mexica", 25)])
def test_a_distant_conquest_earns_points_once(nation, points):
    game = as_(nation)

    for conquered, x in ((901, 12), (901, 12), (902, 2)):
        reward_conquest(game.world, VillageDestroyed(0, 1, game.tile(x, 2), conquered, 0))

    assert game.charter.points == 75 + points


def test_an_outpost_becomes_a_settlement_warehouse_and_all_for_a_quarter_more_than_a_settler():
    game = ThreeLands(gold=1624)
    outpost = game.outpost(12, 4, silk=70)
    assert game.refusal(ConvertOutpost(outpost.id)) == NotEnoughGold(100 * 13 * 5 // 4, 1624)

    game.nation.gold += 1
    game.do(ConvertOutpost(outpost.id))

    assert (outpost.kind, outpost.population, outpost.stock["silk"]) == ("colony", 1, 70)
    assert "warehouse" in outpost.buildings and game.nation.gold == 0


def test_an_outpost_3_tiles_from_a_settlement_cannot_become_one():
    game = ThreeLands(gold=5000)
    game.colony(15, 4)

    assert game.refusal(ConvertOutpost(game.outpost(12, 4).id)) == TooNearToGrow(4)


@pytest.mark.parametrize(("nation", "turns"), [("england", 3), ("inca", 1)])
def test_three_turns_on_a_mountain_reveal_8_tiles_around(nation, turns):
    game = as_(nation, explored=False)

    game.do(Survey(game.unit("explorer", 13, 2).id))
    for _ in range(turns - 1):
        assert not game.happened(MountainSurveyed)
        game.end_turn()

    assert is_explored(game.world, 0, game.tile(21, 8))
    assert not is_explored(game.world, 0, game.tile(22, 2))
    assert game.refusal(Survey(game.unit("explorer", 11, 2).id))


@pytest.mark.parametrize(("nation", "moves"), [("england", 12), ("spain", 0)])
def test_an_english_explorer_lands_at_no_cost(nation, moves):
    game = as_(nation)
    explorer = game.unit("explorer", 12, 6)
    embark(game.world, explorer, game.unit("caravel", 12, 7))

    game.do(Move(explorer.id, game.tile(12, 6)))

    assert explorer.moves == moves


@pytest.mark.parametrize(
    ("nation", "origin", "to", "points"),
    [("inca", 12, 13, 3), ("england", 12, 13, 9), ("abbasids", 9, 8, 1), ("england", 9, 8, 3)],
)
def test_inca_explorers_climb_and_abbasid_ones_cross_desert_quickly(nation, origin, to, points):
    game = as_(nation)
    explorer = game.unit("explorer", origin, 2)

    game.do(Move(explorer.id, game.tile(to, 2)))

    assert explorer.moves == 12 - points


@pytest.mark.parametrize(
    ("nation", "strait", "ocean"),
    [("england", False, False), ("majapahit", True, False), ("hawaii", True, True)],
)
def test_some_explorers_cross_water_unaided(nation, strait, ocean):
    game = as_(nation)
    explorer = game.unit("explorer", 17, 6)
    assert (game.refusal(Move(explorer.id, game.tile(18, 6))) is None) == strait

    voyage = GoTo(explorer.id, game.tile(24, 6))
    assert game.refusal(voyage) == (None if ocean else NoPath())
    if ocean:
        game.do(voyage)
        game.end_turn()
        assert explorer.tile == game.tile(24, 6)


@pytest.mark.parametrize(
    ("nation", "kind", "amount"),
    [("england", "gold", 30), ("abbasids", "science", 12), ("ming", "influence", 8)],
)
def test_a_visit_gives_the_visitor_10_gold_and_the_owner_points_and_its_bonus(nation, kind, amount):
    game, alone = visited(nation), as_(nation)

    game.end_turn(WALK), alone.end_turn(WALK)

    assert game.world.nation(game.village.seat).gold == 10
    assert game.charter.points == 75 + 2
    assert getattr(game.nation, kind) == getattr(alone.nation, kind) + amount


def test_hostile_and_faraway_powers_pay_no_visit():
    game = visited("england")
    neighbour(game, 24, 4)
    outrage(game.world, game.village.seat, 0)

    game.end_turn()

    assert not game.happened(VisitorSetOut)


def test_a_visit_gives_the_normans_a_tenth_more_strength_nearby_for_10_turns():
    game = visited("normans")
    game.end_turn(WALK)
    outrage(game.world, game.village.seat, 0)

    game.end_turn(9)
    assert list(battle_percents(game.world, 0, game.tile(12, 4), 1).values()) == [10]
    assert not battle_percents(game.world, 0, game.tile(16, 4), 1)
    game.end_turn()
    assert not battle_percents(game.world, 0, game.tile(12, 4), 1)


def test_visitors_tell_the_french_of_a_power_and_the_trail_to_it():
    game = visited("france", explored=False)
    far = neighbour(game, 26, 4)

    game.end_turn(WALK)

    assert far.tile in game.nation.chart.sites
    assert is_explored(game.world, 0, game.tile(20, 4))


@pytest.mark.parametrize(
    ("nation", "annex"), [("normans", True), ("normans", False), ("england", None)]
)
def test_a_norman_explorer_chooses_whether_a_beaten_power_becomes_a_settlement(nation, annex):
    game = as_(nation)
    explorer, tile = game.unit("explorer", 12, 4), game.tile(13, 4)
    people = neighbour(game, 24, 4).seat

    game.world.emit(VillageDestroyed(0, people, tile, 900, explorer.id))
    game.settle()
    if annex is not None:
        game.do(AnswerAnnexation(annex))

    assert game.world.question(0) is None
    assert (tile in game.world.settlement_at) == bool(annex)
    assert game.charter.points == 75 + 20


@pytest.mark.parametrize(
    ("nation", "attack", "defence", "sight"),
    [("england", 1, 2, 2), ("chola", 2, 2, 2), ("byzantium", 1, 3, 2), ("ming", 1, 2, 3)],
)
def test_an_explorers_arms_and_sight_by_civilization(nation, attack, defence, sight):
    game = as_(nation)
    world, explorer = game.world, game.unit("explorer", 12, 4)

    farthest = max(
        world.grid.steps(explorer.tile, each) for each in tiles_in_sight(world, explorer)
    )

    assert (stat(world, explorer, "attack"), stat(world, explorer, "defence")) == (attack, defence)
    assert (farthest, full_moves(world, explorer)) == (sight, 4 * 3)


def test_an_explorer_counts_as_a_scout_before_a_chief():
    game = ThreeLands(mod={"systems": [*QUIET["systems"], "peoples"]})
    village = neighbour(game, 13, 4)
    meet(game.world, village.seat, 0, village.tile)
    game.world.state.questions.clear()

    game.do(SpeakWithChief(game.unit("explorer", 12, 4).id, village.id))

    assert game.happened(ChiefMet)


@pytest.mark.parametrize(
    ("nation", "alarm", "is_safe"),
    [("france", 74, True), ("france", 75, False), ("spain", 74, False)],
)
def test_a_french_explorer_is_safe_from_any_power_short_of_war(nation, alarm, is_safe):
    game = as_(nation)
    village, explorer = neighbour(game, 13, 4), game.unit("explorer", 12, 4)
    meet(game.world, village.seat, 0, village.tile)
    set_alarm(game.world, village.seat, 0, alarm)

    assert is_prey(game.world, village, explorer.tile, Temper.HOSTILE) != is_safe


@pytest.mark.parametrize(("nation", "moves"), [("england", 6), ("chola", 7)])
def test_chola_fleets_have_a_move_more(nation, moves):
    game = as_(nation)

    assert full_moves(game.world, game.unit("treasure_fleet", 12, 7)) == 3 * moves


def test_a_visit_to_an_inca_outpost_feeds_the_nearest_settlement():
    game, alone = visited("inca"), as_("inca")
    near, unvisited = game.colony(15, 1), alone.colony(15, 1)

    game.end_turn(WALK), alone.end_turn(WALK)

    gift = game.world.rules.charters["inca"].visit_amount
    assert near.stock["food"] - unvisited.stock["food"] == gift
    assert game.capital.stock["food"] == alone.capital.stock["food"]


def test_an_outpost_knows_no_unhappiness():
    game = as_("spain")
    game.nation.tax = 75
    outpost = game.outpost(12, 4)
    game.deposit("silk", (11, 4))
    for x in (23, 27):
        game.colony(x, 1), game.colony(x, 5), game.colony(x - 14, 1), game.colony(x - 10, 6)

    game.end_turn(5)

    assert happiness(game.world, game.capital).total < 0 == happiness(game.world, outpost).total
    assert outpost.stock == {"silk": 5}


def test_an_outpost_works_gathers_and_sees_as_far_as_its_one_rule_says():
    game = Scenario(ruleset="exploration", mod={"outposts": {"reach": 2}}, explored=False)
    far = game.tile(6, 3)
    game.world.map.deposit[far] = game.world.rules.deposit_ids.index("tea")

    outpost = create_settlement(game.world, 0, game.tile(4, 3), kind="outpost")

    assert far in reach(game.world, outpost)
    assert deposits_in_reach(game.world, outpost) == [far]
    assert is_explored(game.world, 0, far)


def test_an_outpost_launches_wagons_of_what_it_has_gathered():
    game = ThreeLands()
    post = game.outpost(11, 2, silk=50)

    game.do(LaunchConvoy(post.id, "wagon", {"silk": 50}, game.capital.id))

    assert [wagon.cargo for wagon in game.units("wagon")] == [{"silk": 50}]
