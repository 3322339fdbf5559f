"""What a computer player agrees to, and that nobody can live off it."""

from random import Random

import pytest

from entrepot.host.runner import GameRunner
from entrepot.rivals.statecraft.view import bargain_view
from entrepot.systems.diplomacy.course import diplomacy_step
from entrepot.systems.diplomacy.proposals import DeclareWar, ProposeDeal
from entrepot.systems.diplomacy.records import remember
from entrepot.systems.europe.state import TaxRaise
from entrepot.systems.faith.relics import relics_of
from entrepot.systems.faith.state import Relic
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.war.memory import look_out
from entrepot.systems.war.stances import declare_war
from entrepot.systems.war.state import Terms
from tests.systems.faith.parish import Parish

NOTHING = Terms()
GOODS = ("furs", "tools", "silk", "food")


def market(seed=1):
    game = Parish(gold=20_000, seed=seed, explored=False)
    world = game.world
    for seat, x in enumerate((3, 11, 20)):
        nation = world.nation(seat)
        nation.gold, nation.handicap = 20_000, "none"
        nation.capital = game.town(x, 10, seat=seat, people=6, furs=50, tools=50, silk=20).id
        create_settlement(world, seat, game.tile(x, 6), kind="outpost")
        game.faith.relics[[*world.rules.faith.relics.named][seat]] = Relic(seat)
    game.far = game.town(16, 2, people=3)
    game.town(7, 2, seat=2, people=3)
    for seat in range(3):
        reveal(world, seat, [*world.settlement_at, *range(60 * seat, 60 * seat + 60)])
    return game


def propose(game, other, offered, demanded):
    """As a person does, who is answered at once. True if the deal was made."""
    game.world.state.diplomacy.waits.clear()
    command, heard = ProposeDeal(other, offered, demanded), []
    if not game.refusal(command):
        GameRunner(game.world, heard.extend).obey(0, command)
    return "DealMade" in [type(event).__name__ for event in heard]


def holdings(game):
    world = game.world
    sites = world.settlements_of(0)
    return {
        "gold": game.nation.gold,
        **{site.id: 1 for site in sites},
        **dict.fromkeys(relics_of(world, 0), 1),
        **{good: sum(site.stock.get(good, 0) for site in sites) for good in GOODS},
    }


def any_terms(game, dice, seat, third):
    def some(things):
        return [each for each in things if dice.random() < 0.2]

    world = game.world
    return Terms(
        gold=dice.choice([0, 0, 0, 50, 900]),
        gold_a_turn=dice.choice([0, 0, 0, 5, 400]),
        settlements=some(site.id for site in world.settlements_of(seat)[1:]),
        relics=some(relics_of(world, seat)),
        goods={good: dice.randint(1, 20) for good in some(GOODS)},
        chart=dice.random() < 0.2,
        defence=dice.random() < 0.2,
        war_on=third if dice.random() < 0.1 else -1,
    )


@pytest.mark.parametrize("seed", range(25))
def test_no_run_of_deals_wars_and_broken_promises_gains_something_for_nothing(seed):
    """The proposer always takes the best terms that the envoy names, and those are always kept."""
    game, dice = market(seed), Random(seed)
    history, made = [holdings(game)], 0
    for _ in range(60):
        other = dice.choice((1, 2))
        offered, demanded = (any_terms(game, dice, seat, 3 - other) for seat in (0, other))
        if dice.random() < 0.15 and not game.refusal(DeclareWar(other)):
            game.do(DeclareWar(other))
        elif envoy := bargain_view(game.world, 0, other, offered, demanded):
            if envoy.fair:
                offered, demanded = envoy.fair.offered, envoy.fair.demanded
            can_be_put = offered.gold + offered.gold_a_turn <= game.nation.gold and (
                offered.gold or demanded.gold
            )
            is_made = propose(game, other, offered, demanded)
            assert is_made or not (can_be_put and (envoy.fair or envoy.agrees))
            made += is_made
        for _ in range(dice.choice((0, 0, 1, 25))):
            diplomacy_step(game.world)
        history.append(holdings(game))

    assert made > 3
    first = history[0]
    for now in history:
        changes = [now.get(each, 0) - first.get(each, 0) for each in {*now, *first}]
        assert min(changes) < 0 or max(changes) == 0


def test_whatever_is_bought_and_sold_on_loses_gold():
    game = market()
    outpost, relic = game.world.settlements_of(1)[1].id, relics_of(game.world, 1)[0]
    for thing in (Terms(settlements=[outpost]), Terms(relics=[relic]), Terms(goods={"silk": 10})):
        asked = bargain_view(game.world, 0, 1, NOTHING, thing).fair.offered
        assert not propose(game, 1, Terms(asked.gold - 10), thing)
        assert propose(game, 1, asked, thing)

        for buyer in (1, 2):
            fair = bargain_view(game.world, 0, buyer, thing, NOTHING).fair
            assert (fair.demanded.gold if fair else 0) < asked.gold


def test_nothing_is_paid_now_for_a_promise_or_a_chart():
    game = market()
    promises = Terms(gold_a_turn=5000, chart=True, defence=True)

    for asked in (Terms(gold=100), Terms(war_on=2)):
        envoy = bargain_view(game.world, 0, 1, promises, asked)
        assert not envoy.agrees and "Pay now" in " ".join(envoy.says)


def test_a_deal_is_answered_at_once_though_another_question_waits_for_the_rivals_turn():
    game = market()
    game.world.ask(TaxRaise(1, "wedding", 1, "furs", game.world.nation(1).capital))

    assert propose(game, 1, Terms(gold=5), NOTHING)


def test_a_city_is_bought_only_if_it_can_be_held():
    def price(game):
        fair = bargain_view(game.world, 0, 1, Terms(settlements=[game.far.id]), NOTHING).fair
        return fair.demanded.gold if fair else 0

    quiet, menaced, cheated = market(), market(), market()
    for _ in range(3):
        menaced.unit("dragoon", 12, 7)
    look_out(menaced.world, 1)
    remember(cheated.world, 1, 0, "broke_word")

    assert price(quiet) > 0 == price(menaced) == price(cheated)


def test_one_who_has_broken_their_word_pays_more():
    def price(game):
        return bargain_view(game.world, 0, 1, NOTHING, Terms(goods={"furs": 50})).fair.offered.gold

    cheated = market()
    remember(cheated.world, 1, 0, "broke_word")

    assert price(cheated) >= 1.5 * price(market())


@pytest.mark.parametrize("is_trusted", [True, False])
def test_it_takes_no_colony_as_a_gift_from_one_who_would_plunder_it_again(is_trusted):
    game = market()
    if not is_trusted:
        remember(game.world, 1, 0, "broke_word")
        declare_war(game.world, 0, 1)

    verdict = bargain_view(game.world, 0, 1, Terms(settlements=[game.far.id]), NOTHING)

    assert verdict.fair.offered.settlements == [game.far.id] * is_trusted


def test_a_city_of_the_homeland_is_not_for_sale_at_any_price():
    game = market()
    city = game.town(11, 2, seat=1, people=2)
    reveal(game.world, 0, [city.tile])

    assert not propose(game, 1, Terms(20_000), Terms(settlements=[city.id]))


def test_a_person_has_no_envoy_to_speak_for_them_and_is_not_answered_for():
    game = market()
    game.world.nation(1).seat_a_person()

    assert bargain_view(game.world, 0, 1, Terms(gold=5), NOTHING) is None
    assert not propose(game, 1, Terms(gold=5), NOTHING) and game.world.question(1)
