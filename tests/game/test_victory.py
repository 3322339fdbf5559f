"""Legacies, the score, the end of the age and the record that the epilogue draws on."""

from entrepot.game.victory import score_of
from entrepot.kernel.state import Ending
from entrepot.systems.cities.events import DominionNears, LegacyCompleted, NationFell
from entrepot.systems.cities.legacies import claim_victory, complete_legacy
from entrepot.systems.crises.state import DarkAgeOffer
from entrepot.systems.demand.state import LandDemand, Market
from entrepot.systems.land.nations import add_nation
from entrepot.systems.settlements.roster import (
    create_settlement,
    remove_settlement,
    transfer_settlement,
)
from entrepot.views.epilogue import epilogue_view
from entrepot.views.history import history
from entrepot.views.victory import victory_view
from tests.scenario import Scenario
from tests.systems.cities.home import homeland


def two_cities(**settings):
    game = homeland(**settings)
    return game, game.colony(4, 4, people=2), game.colony(8, 4, seat=1, people=3)


def chart(game, title):
    (found,) = [each for each in history(game.world, 0).charts if each.title == title]
    return {line.seat: line.values for line in found.lines}


def test_the_score_counts_people_legacies_monopolies_and_gold():
    game, _, _ = two_cities(gold=1499, also=["warehouses", "demand"])
    complete_legacy(game.world, 0, "religious")
    markets = {"silk": Market(holder=0), "tea": Market(holder=0), "fish": Market(holder=1)}
    game.world.state.commerce.lands["inland_sea"] = LandDemand(markets)

    assert score_of(game.world, 0).total == 2 + 50 + 2 * 10 + 2


def test_a_legacy_is_completed_only_once():
    game = homeland()

    complete_legacy(game.world, 0, "economic")
    complete_legacy(game.world, 0, "economic")

    assert game.settle() == [LegacyCompleted(0, "economic")]


def test_the_city_states_cannot_win():
    game = homeland()
    league = add_nation(game.world, "city_states", "The Free Cities", "faction")

    claim_victory(game.world, league.seat, "economic")

    assert game.world.state.ending is None


def test_the_game_ends_at_turn_200_on_score():
    game, _, _ = two_cities(turn=198)

    game.end_turn()
    assert game.world.state.ending is None
    game.end_turn()

    assert game.world.state.ending == Ending("score", 1, "calendar")
    assert game.world.rules.calendar.date(game.world.turn) == "1800"


def test_no_question_is_left_open_once_the_game_is_over():
    game, _, _ = two_cities()
    game.world.ask(DarkAgeOffer(0))

    claim_victory(game.world, 1, "economic")
    game.settle()

    assert game.world.question(0) is None


def test_a_player_with_no_settlement_left_is_out_and_the_game_goes_on():
    game, _, rivals = two_cities()
    game.unit("soldier", 10, 6, seat=1)
    create_settlement(game.world, 1, game.tile(16, 4), kind="outpost")
    game.end_turn()

    transfer_settlement(game.world, rivals, 0)
    game.end_turn()

    assert game.happened(NationFell) == [NationFell(1)]
    assert game.world.nation(1).out
    assert not game.world.units_of(1)
    assert not game.world.settlements_of(1)
    assert game.world.state.ending is None


def test_the_game_is_lost_when_its_last_human_is_out():
    game, own, _ = two_cities()
    game.end_turn()

    remove_settlement(game.world, own, "razed")
    game.end_turn()

    assert game.world.state.ending.kind == "defeat"
    assert epilogue_view(game.world, 0).title == "Defeat"


def test_each_turn_is_recorded_in_a_classic_game_too():
    game = Scenario(gold=70)
    game.end_turn()
    game.nation.gold = 90
    game.end_turn()

    assert chart(game, "Treasury") == {0: [70, 90]}
    assert list(chart(game, "Score")) == [0]


def test_a_rivals_score_is_public_but_its_treasury_only_after_the_end():
    game, _, _ = two_cities()
    game.end_turn()
    (rival,) = [each for each in victory_view(game.world, 0).races[-1].runners if each.seat == 1]

    assert chart(game, "Score") == {0: [2], 1: [3]}
    assert "treasury" not in rival.points.parts
    assert list(chart(game, "Treasury")) == [0]
    assert epilogue_view(game.world, 0) is None

    claim_victory(game.world, 0, "economic")
    game.settle()

    assert list(chart(game, "Treasury")) == [0, 1]


def test_the_replay_knows_who_held_each_settlement_when():
    game, own, rivals = two_cities(turn=196)
    game.colony(16, 4, seat=1)
    game.end_turn(2)
    transfer_settlement(game.world, rivals, 0)
    game.end_turn(2)

    holdings = epilogue_view(game.world, 0).holdings

    spans = [(each.seat, each.since, each.until) for each in holdings if each.tile == rivals.tile]
    assert spans == [(1, 196, 198), (0, 198, 201)]
    assert [each.name for each in holdings if each.tile == own.tile] == [own.name]


def test_the_epilogue_tells_what_each_legacy_means_for_the_next_age():
    game, _, _ = two_cities()
    complete_legacy(game.world, 0, "economic")
    claim_victory(game.world, 0, "economic")
    game.settle()

    epilogue = epilogue_view(game.world, 0)

    assert epilogue.title == "Victory"
    assert any(paragraph.startswith("Merchant empire") for paragraph in epilogue.bequest)
    assert epilogue_view(game.world, 1).title == "The end of an age"


def test_gold_scores_twenty_at_most():
    game, _, _ = two_cities(gold=1_000_000)

    assert score_of(game.world, 0).parts["treasury"] == 20


def six_realms():
    nations = ("england", "france", "spain", "netherlands", "normans", "byzantium")
    game = homeland(nations=nations)
    game.capitals = [game.colony(1 + 4 * seat, 2, seat=seat) for seat in range(6)]
    for seat, capital in enumerate(game.capitals):
        game.world.nation(seat).capital = capital.id
        game.colony(1 + 4 * seat, 6, seat=seat)
    game.end_turn()
    return game


def conquer(game, settlements):
    for settlement in settlements:
        transfer_settlement(game.world, settlement, 0)
    game.settle()


def test_four_of_the_six_first_capitals_held_for_ten_turns_win():
    game = six_realms()
    conquer(game, game.capitals[1:3])
    game.end_turn(10)
    conquer(game, game.capitals[3:4])

    game.end_turn(9)
    assert game.world.state.ending is None and game.happened(DominionNears)
    game.end_turn()

    assert (game.world.state.ending.kind, game.world.state.ending.winner) == ("dominion", 0)


def test_five_settlements_that_others_founded_complete_a_legacy():
    game = six_realms()
    conquer(game, game.capitals[1:5])
    game.end_turn()
    assert game.nation.legacies == []

    conquer(game, game.capitals[5:])
    game.end_turn()

    assert game.nation.legacies == ["conquest"]
