"""Deals, what they bind both sides to, and the price of a broken word."""

import pytest

from entrepot.kernel.refusals import NotEnoughGold, NotEnoughGoods, OutOfRange, Unknown
from entrepot.systems.cities.treasury import NotEnoughInfluence
from entrepot.systems.diplomacy.course import diplomacy_step
from entrepot.systems.diplomacy.court import LobbyCourt, NoTaxToLower
from entrepot.systems.diplomacy.events import Warned
from entrepot.systems.diplomacy.promises import distrusts
from entrepot.systems.diplomacy.proposals import DeclareWar, NoTerms, ProposeDeal, Warn
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.terms import NoRoomInCapital, PledgedToDefend
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.deals import OfferLapsed
from entrepot.systems.war.events import WarDeclared
from entrepot.systems.war.stances import declare_war, set_stance, truce_left
from entrepot.systems.war.state import Terms
from entrepot.systems.war.talks import AnswerEnvoy
from tests.scenario import told
from tests.systems.faith.parish import Parish
from tests.systems.war.arena import WIN

NOTHING = Terms()


def neighbours(**settings):
    game = Parish(gold=1000, **settings)
    game.homes = [game.town(x, 9, seat=seat, people=2) for seat, x in enumerate((3, 10, 20))]
    return game


def agree(game, offered=NOTHING, demanded=NOTHING, other=1):
    game.do(ProposeDeal(other, offered, demanded))
    game.do(AnswerEnvoy(True), other)


def test_a_deal_in_peace_moves_gold_and_goods_and_buys_no_truce():
    game = neighbours()
    game.homes[1].stock["furs"] = 70

    agree(game, Terms(gold=300), Terms(goods={"furs": 50}))

    assert [game.world.nation(seat).gold for seat in (0, 1)] == [700, 300]
    assert [home.stock["furs"] for home in game.homes[:2]] == [50, 20]
    assert truce_left(game.world, 1, 0) == 0


def make_peace(game, demanded=NOTHING):
    set_stance(game.world, 0, 1, "war")
    agree(game, demanded=demanded)


def test_a_peace_binds_both_for_20_turns():
    game = neighbours()

    make_peace(game)

    assert (truce_left(game.world, 0, 1), truce_left(game.world, 1, 0)) == (20, 20)


def test_a_war_cannot_be_asked_against_one_whom_the_asker_has_sworn_to_defend():
    game = neighbours()
    agree(game, Terms(defence=True), other=2)

    assert game.refusal(ProposeDeal(1, Terms(500), Terms(war_on=2))) == PledgedToDefend(0, 2)


@pytest.mark.parametrize(
    ("offered", "demanded", "why"),
    [
        (NOTHING, NOTHING, NoTerms),
        (Terms(gold_a_turn=1001), NOTHING, NotEnoughGold),
        (Terms(gold_a_turn=-5), NOTHING, OutOfRange),
        (Terms(goods={"furs": -5}), NOTHING, OutOfRange),
        (Terms(goods={"furs": 5}), NOTHING, NotEnoughGoods),
        (NOTHING, Terms(goods={"furs": 5000}), NoRoomInCapital),
        (NOTHING, Terms(goods={"moonshine": 5}), Unknown),
        (NOTHING, Terms(war_on=0), Unknown),
        (Terms(war_on=99), NOTHING, Unknown),
    ],
)
def test_terms_that_cannot_be_kept_are_refused(offered, demanded, why):
    assert isinstance(neighbours().refusal(ProposeDeal(1, offered, demanded)), why)


def test_goods_that_have_gone_since_cannot_be_accepted():
    game = neighbours()
    game.homes[0].stock["furs"] = 50
    game.do(ProposeDeal(1, Terms(goods={"furs": 50})))
    game.homes[0].stock["furs"] = 49

    assert game.refusal(AnswerEnvoy(True), 1) == OfferLapsed()


def test_a_chart_shows_what_its_giver_knew_and_no_more():
    game = neighbours(explored=False)
    known, unknown = game.tile(20, 2), game.tile(24, 1)
    reveal(game.world, 1, [known])

    agree(game, demanded=Terms(chart=True))

    assert [is_explored(game.world, 0, tile) for tile in (known, unknown)] == [True, False]


def test_instalments_are_forecast_and_paid_20_times():
    game = neighbours()
    agree(game, Terms(gold_a_turn=10))
    assert rehearsal(game.world, 0).incomes["gold"].parts["instalments_paid"] == -10

    for _ in range(25):
        diplomacy_step(game.world)

    assert [game.world.nation(seat).gold for seat in (0, 1)] == [800, 200]


def test_an_unpaid_instalment_ends_the_payments_and_breaks_ones_word():
    game = neighbours()
    agree(game, Terms(gold_a_turn=600), Terms(defence=True))

    for _ in range(3):
        diplomacy_step(game.world)

    assert (game.nation.gold, game.world.state.diplomacy.instalments) == (400, [])
    assert distrusts(game.world, 1, 0) and not game.world.state.diplomacy.pledges


def test_all_who_hear_of_a_broken_truce_distrust_for_50_turns():
    game = neighbours()
    game.world.nation(1).gold = 1
    make_peace(game, Terms(gold_a_turn=1))

    game.do(DeclareWar(1))

    assert relation(game.world, 2, 0).parts["Broke their word"] == -40
    assert game.world.state.diplomacy.instalments == []
    for turn, is_remembered in ((49, True), (50, False)):
        game.world.state.turn = turn
        diplomacy_step(game.world)
        assert distrusts(game.world, 2, 0) is is_remembered


def test_a_war_after_the_truce_or_by_the_kings_will_breaks_no_word():
    late, royal = neighbours(), neighbours()
    for game in (late, royal):
        make_peace(game)
    late.world.state.turn = 20

    late.do(DeclareWar(1))
    declare_war(royal.world, 0, 1, "king")
    royal.settle()

    assert not distrusts(late.world, 1, 0) and not distrusts(royal.world, 1, 0)


def test_taking_back_what_was_sold_breaks_ones_word_even_after_the_truce():
    game = neighbours()
    sold = game.town(20, 3)
    agree(game, Terms(settlements=[sold.id]))
    game.world.state.turn = 30
    game.load_dice("war", WIN)

    game.do(Attack(game.unit("dragoon", 19, 3).id, sold.tile))

    assert sold.seat == 0 and distrusts(game.world, 2, 0)


def test_a_pledge_brings_its_giver_into_a_war_of_defence_only():
    for attacker, victim, joins in ((2, 0, True), (0, 2, False)):
        game = neighbours()
        agree(game, demanded=Terms(defence=True))

        declare_war(game.world, attacker, victim)
        game.settle()

        assert game.world.at_war(1, 2) is joins


def test_a_bought_war_begins_at_once_and_says_why():
    game = neighbours()

    agree(game, Terms(gold=500), Terms(war_on=2))

    [war] = game.happened(WarDeclared)
    assert told(game.world, 2, war) == (
        "France is now at war with Ming China. “We have given our word to your enemies.”"
    )


def test_a_warning_is_told_and_cannot_be_repeated_at_once():
    game = neighbours()

    game.do(Warn(1, "border"))
    [warning] = game.happened(Warned)

    assert "Your troops stand at our border" in told(game.world, 1, warning)
    assert game.refusal(Warn(1, "border"))


def test_each_point_of_tax_lobbied_away_costs_12_more_influence():
    game = neighbours()
    game.nation.tax, game.nation.influence = 3, 100 + 112 + 123

    for _ in range(2):
        game.do(LobbyCourt())

    assert (game.nation.tax, game.refusal(LobbyCourt())) == (1, NotEnoughInfluence(124, 123))
    game.nation.tax = 0
    assert game.refusal(LobbyCourt()) == NoTaxToLower()
