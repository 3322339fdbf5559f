import msgspec
import pytest

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel.state import saved_state
from entrepot.systems.cities.happiness import happiness, settlement_cap
from entrepot.systems.cities.legacies import complete_legacy
from entrepot.systems.crises import revolution, tulips
from entrepot.systems.crises.concessions import Concede, concessions_at
from entrepot.systems.crises.course import run_crisis
from entrepot.systems.crises.dark_age import AnswerDarkAge, NotOverrun, TurnRevanchist
from entrepot.systems.crises.events import CrisisBegan, RevolutionNear
from entrepot.systems.crises.rules import REVOLUTION, TULIPS
from entrepot.systems.crises.state import ConcessionDemanded, DarkAgeOffer
from entrepot.systems.crises.tulips import NoBulbMarket, OrderBulbs
from entrepot.systems.settlements.roster import transfer_settlement
from tests.crisis import game_at, mania, uprising
from tests.scenario import battle_percents, rules_of


def test_one_crisis_or_the_other_begins_by_lot_at_turn_140():
    kinds = set()
    for seed in range(6):
        game = game_at(139, seed=seed)
        run_crisis(game.world)
        assert game.crisis.began is None
        game.world.state.turn = 140
        run_crisis(game.world)
        kinds |= {event.crisis for event in game.settle() if isinstance(event, CrisisBegan)}

    assert kinds == {REVOLUTION, TULIPS}


def test_each_player_adopts_one_of_three_concessions_in_three_stages_ten_turns_apart():
    game = game_at(140, REVOLUTION)
    cap = settlement_cap(game.world, 0).total
    asked = []
    while game.world.turn < 175:
        game.end_turn()
        if demand := game.world.asked(0, ConcessionDemanded):
            choices = list(concessions_at(game.world, demand.stage))
            asked.append((game.world.turn, len(choices)))
            assert game.refusal(Concede("end_of_tolls" if demand.stage > 1 else "home_rule"))
            game.do(Concede(choices[1]))
        elif game.world.question(0):
            game.autoplay()

    assert asked == [(141, 3), (151, 3), (161, 3)]
    assert settlement_cap(game.world, 0).total == cap - 2
    assert sum("concessions" in path for path in game.world.nation(1).grants) == 3
    assert game.crisis.over


@pytest.mark.parametrize(("soldiers", "gain"), [(0, 10), (3, 7), (11, 0)])
def test_agitation_is_specialists_and_a_tenth_of_the_tax_less_happiness_and_garrison(
    soldiers, gain
):
    game = uprising()
    game.nation.tax = 45
    game.employ(game.town, *["bells", "hammers"] * 3)
    for _ in range(soldiers):
        game.unit("soldier", 1, 1)
    assert happiness(game.world, game.town).total == 6 - 6 // 2 - 45 // 15

    game.end_turn()

    assert game.crisis.agitation[game.town.id] == gain


def boil_over(game, town):
    game.crisis.agitation[town.id] = 100
    game.end_turn()


def test_at_100_a_settlement_goes_over_to_a_hostile_faction_with_an_army():
    game = uprising()
    garrison, ship = game.unit("soldier", 1, 1), game.unit("caravel", 1, 1)

    boil_over(game, game.town)

    faction = game.crisis.faction
    assert game.town.seat == faction and game.world.at_war(0, faction)
    assert [unit.type for unit in game.world.units_at(game.town.tile)] == ["soldier"] * 2
    assert garrison.tile == game.capital.tile and game.world.terrain(ship.tile).water
    state = game.world.state
    assert msgspec.json.decode(msgspec.json.encode(state), type=saved_state()) == state


def test_the_revolutions_army_marches_on_its_former_master_and_leaves_a_garrison():
    game = uprising()
    boil_over(game, game.town)
    game.do(AnswerDarkAge(accept=False))

    game.end_turn(2)

    army = game.world.units_of(game.crisis.faction)
    assert sorted(game.world.grid.steps(unit.tile, game.capital.tile) for unit in army) == [3, 5]


def test_the_player_is_warned_five_turns_ahead():
    game = uprising()
    game.nation.tax = 45
    game.employ(game.town, *["bells", "hammers"] * 3)
    game.crisis.agitation[game.town.id] = 40
    assert revolution.turns_to_go_over(game.world, game.town) == 6

    game.end_turn(5)

    assert game.happened(RevolutionNear) == [RevolutionNear(0, game.town.id, 5)]
    assert game.town.seat == 0
    game.end_turn()
    assert game.town.seat != 0


def test_the_last_settlement_does_not_go_over():
    game = uprising()
    game.crisis.agitation[game.capital.id] = 100

    boil_over(game, game.town)

    assert game.world.colonies_of(0) == [game.capital]


def test_the_dark_age_trades_legacies_for_four_veterans_and_half_again_against_usurpers():
    game = uprising()
    complete_legacy(game.world, 0, "economic")
    assert game.refusal(TurnRevanchist()) == NotOverrun()
    boil_over(game, game.town)
    assert game.world.question(0) == DarkAgeOffer(0)

    game.do(AnswerDarkAge(accept=True))
    complete_legacy(game.world, 0, "economic")

    def bonus(enemy):
        return sum(battle_percents(game.world, 0, game.capital.tile, enemy).values())

    assert game.nation.legacies == []
    assert [u.profession for u in game.world.units_at(game.capital.tile)] == ["veteran_soldier"] * 4
    assert (bonus(game.crisis.faction), bonus(1)) == (50, 0)
    assert game.refusal(TurnRevanchist())

    transfer_settlement(game.world, game.town, 1)
    game.settle()
    assert (bonus(game.crisis.faction), bonus(1)) == (0, 50)


def close_market(game, *rolls):
    game.load_dice("crises", *rolls)
    game.end_turn()


def test_orders_move_the_price_and_then_all_settle_at_it_when_the_turn_ends():
    game = mania()
    game.world.nation(1).gold = 1000
    game.do(OrderBulbs(20))
    OrderBulbs(5).apply(game.world, 1)
    assert (game.nation.gold, game.world.state.commerce.luxury_percent) == (2000, 200)

    close_market(game, 100, 15)

    assert game.crisis.prices == [40, 48]
    assert (game.nation.gold, tulips.position_of(game.world, 1).outlay) == (2000 - 20 * 48, 5 * 48)
    assert game.refusal(OrderBulbs(-21)) and game.refusal(OrderBulbs(26))
    game.do(OrderBulbs(-20))
    close_market(game, 100, 15)
    assert game.nation.gold == 2000 + 20 * (53 - 48)


def test_a_purchase_is_filled_only_as_far_as_the_gold_goes():
    game = mania(gold=400)
    game.do(OrderBulbs(10))

    close_market(game, 100, 15)

    assert (tulips.position_of(game.world, 0).contracts, game.nation.gold) == (8, 400 - 8 * 46)


def test_the_chance_of_a_crash_is_5_percent_and_2_more_each_turn():
    game = mania()
    for highest_fatal_roll in (5, 7, 9):
        close_market(game, highest_fatal_roll + 1)
        assert tulips.is_booming(game.world)

    close_market(game, 11)

    assert game.refusal(OrderBulbs(1)) == NoBulbMarket()


def test_a_crash_voids_contracts_halves_luxuries_for_15_turns_and_saddens_the_homeland():
    game = mania()
    colony = game.colony(14, 6)
    game.do(OrderBulbs(20))
    close_market(game, 100, 16)

    def moods():
        return [happiness(game.world, place).total for place in (game.capital, colony)]

    at_home, abroad = moods()
    game.do(OrderBulbs(-20))
    close_market(game, 1)

    assert (game.nation.gold, tulips.position_of(game.world, 0).contracts) == (2000 - 960, 0)
    assert moods() == [at_home - 4, abroad]
    for _ in range(15):
        assert game.world.state.commerce.luxury_percent == 50
        run_crisis(game.world)
        game.world.state.turn += 1
    assert (game.world.state.commerce.luxury_percent, moods()) == (100, [at_home, abroad])


def test_the_computer_buys_bulbs_early_and_has_sold_them_before_the_risk_is_high():
    game = mania()
    game.unit("galleon", 5, 6)
    holdings = []
    for _ in range(10):
        game.load_dice("crises", 100)
        game.autoplay()
        game.autoplay(1)
        holdings.append(tulips.position_of(game.world, 0).contracts)

    assert holdings[0] > 0 and holdings[-1] == 0


@pytest.mark.parametrize("kind", ["bourgeois_revolution", "tulip_mania"])
def test_a_setting_chooses_the_crisis(kind):
    world = new_game(rules_of("exploration"), Setup(size="small", crisis=kind))
    world.state.turn = 140

    run_crisis(world)

    assert (world.state.crisis.kind, world.state.crisis.began) == (kind, 140)
