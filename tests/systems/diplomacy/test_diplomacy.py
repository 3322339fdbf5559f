import pytest

from entrepot.kernel.refusals import NotEnoughGold, OutOfRange, Unknown
from entrepot.systems.diplomacy.course import diplomacy_step
from entrepot.systems.diplomacy.endeavours import (
    AnswerEndeavour,
    NeedsConversionCard,
    NeedsPeace,
    ProposeEndeavour,
    UnderWay,
)
from entrepot.systems.diplomacy.events import EndeavourEnded
from entrepot.systems.diplomacy.friendship import Befriend, TooAlarmed
from entrepot.systems.diplomacy.gifts import GiveRelic, GivesNoRelics
from entrepot.systems.diplomacy.proposals import ProposePeaceDeal
from entrepot.systems.diplomacy.records import TooSoon
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.terms import CapitalNotCeded
from entrepot.systems.faith.beliefs import SlotBelief
from entrepot.systems.faith.religions import join_religion
from entrepot.systems.faith.state import Relic
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.peoples.alarm import alarm_of, set_alarm
from entrepot.systems.war.deals import NamedTwice, OfferLapsed
from entrepot.systems.war.rivalry import review_pair
from entrepot.systems.war.stances import declare_war, set_stance
from entrepot.systems.war.standing import is_hostile
from entrepot.systems.war.state import Terms
from entrepot.systems.war.talks import AnswerPeaceDeal
from tests.systems.faith.parish import Parish


def test_the_same_creed_is_plus_20_the_same_sphere_plus_5_and_another_minus_10():
    game = Parish("catholic", "orthodox", "sunni")
    assert relation(game.world, 0, 1).parts == {"same_sphere": 5}
    assert relation(game.world, 0, 2).parts == {"another_sphere": -10}

    join_religion(game.world, 2, "catholic")

    assert relation(game.world, 0, 2).parts == {"same_creed": 20}


def test_each_converted_settlement_costs_its_founder_2_and_only_one_way():
    game = Parish("catholic", "sunni")
    for x in (3, 9, 15):
        game.town(x, 3, urban="sunni")

    assert relation(game.world, 0, 1).total == -10 - 3 * 2
    assert relation(game.world, 1, 0).total == -10


def test_priesthood_of_the_believer_costs_30_with_all_who_follow_the_religion():
    game = Parish("protestant", "catholic", "orthodox")
    game.learn("reformation")
    game.do(SlotBelief("priesthood_of_the_believer"))
    game.town(3, 3, urban="catholic")
    assert [relation(game.world, seat, 0).total for seat in (1, 2)] == [5 - 30, 5]

    join_religion(game.world, 2, "catholic")

    assert relation(game.world, 2, 0).total == 5 - 30


def test_an_affinity_changes_what_others_think_of_its_members():
    game = Parish("catholic")
    game.found(2, "sunni", "open_table")

    assert (relation(game.world, 0, 2).total, relation(game.world, 2, 0).total) == (5, -10)


def test_relations_stop_at_minus_100():
    game = Parish()
    game.town(3, 3)
    for _ in range(60):
        game.unit("soldier", 5, 5, seat=1)

    assert relation(game.world, 0, 1).parts == {"arms_at_the_gates": -120, "beyond_the_scale": 20}


def rivals(theirs, ours, converted=0):
    """Two computers on one landmass, with so many soldiers each."""
    game = Parish("catholic", "sunni", nations=("england", "ming"), human=False, turn=120)
    game.town(22, 3)
    for place in range(max(1, converted)):
        game.town(2 + place % 4 * 4, 3 + place // 4 * 6, seat=1, urban="catholic" * bool(converted))
    for seat, x, soldiers in ((0, 22, ours), (1, 2, theirs)):
        for _ in range(soldiers):
            game.unit("soldier", x, 3, seat=seat)
    return game


def take_stock_all(game):
    for _ in game.world.powers():
        diplomacy_step(game.world)
        game.world.state.turn += 1


@pytest.mark.parametrize(("converted", "war"), [(7, False), (8, True)])
def test_at_minus_25_a_computer_needs_only_to_be_the_stronger_to_make_war(converted, war):
    game = rivals(theirs=6, ours=5, converted=converted)
    take_stock_all(game)

    review_pair(game.world, 0, 1)

    assert game.world.at_war(0, 1) == war


@pytest.mark.parametrize("same_creed", [False, True])
def test_at_plus_20_a_computer_spares_even_a_far_weaker_neighbour(same_creed):
    game = rivals(theirs=9, ours=1)
    if same_creed:
        join_religion(game.world, 1, "catholic")
    take_stock_all(game)

    review_pair(game.world, 0, 1)

    assert game.world.at_peace(0, 1) == same_creed


@pytest.mark.parametrize(("temper", "hostile"), [("", False), ("enemy", True)])
def test_a_stronger_computer_is_hostile_to_an_enemy(temper, hostile):
    game = rivals(theirs=6, ours=5)
    game.world.state.diplomacy.tempers[1] = {0: temper}

    assert is_hostile(game.world, 1, 0) == hostile


def agree(game, endeavour, other=1):
    game.nation.influence = 100
    game.do(ProposeEndeavour(other, endeavour))
    game.act(other, AnswerEndeavour(True))


def test_an_endeavour_is_bought_with_influence_and_serves_both_sides_for_20_turns():
    game = Parish()
    agree(game, "trade_pact")
    assert game.nation.influence == 100 - 60
    assert game.refusal(ProposeEndeavour(1, "trade_pact")) == UnderWay()

    for _ in range(25):
        diplomacy_step(game.world)

    assert game.nation.gold == game.world.nation(1).gold == 20 * 6


def test_a_refused_endeavour_returns_its_price_and_cannot_be_pressed_at_once():
    game = Parish()
    game.nation.influence = 60
    game.do(ProposeEndeavour(1, "trade_pact"))

    game.act(1, AnswerEndeavour(False))

    assert (game.nation.influence, game.world.state.diplomacy.pacts) == (60, [])
    assert game.refusal(ProposeEndeavour(1, "trade_pact")) == TooSoon(10)


def test_endeavours_earn_ten_charter_points_once_a_partner_in_20_turns():
    game = Parish()
    agree(game, "trade_pact")
    game.world.state.turn += 19
    agree(game, "shared_research")
    agree(game, "shared_research", other=2)
    assert game.world.state.outposts.charters[0].earned == {"endeavours": 20}

    game.world.state.turn += 1
    agree(game, "cultural_exchange")

    assert game.world.state.outposts.charters[0].earned == {"endeavours": 30}


def test_war_ends_endeavours_and_voids_proposals():
    game = Parish()
    agree(game, "open_borders")
    game.do(ProposeEndeavour(1, "trade_pact"))

    declare_war(game.world, 0, 1)

    assert EndeavourEnded(0, 1, "open_borders") in game.settle()
    assert AnswerEndeavour(True).check(game.world, 1) == OfferLapsed()
    assert game.refusal(ProposeEndeavour(1, "shared_research")) == NeedsPeace(1)


def test_open_borders_show_the_partners_settlements_and_excuse_its_troops():
    game = Parish(explored=False)
    town = game.town(20, 3, seat=1)
    game.unit("soldier", 22, 5)
    assert not is_explored(game.world, 0, town.tile)

    agree(game, "open_borders")

    assert is_explored(game.world, 0, town.tile)
    assert relation(game.world, 1, 0).parts == {"Open Borders": 5}


def test_the_conversion_card_lets_a_player_give_up_its_religion_by_an_endeavour():
    game = Parish("catholic", "sunni")
    assert game.refusal(ProposeEndeavour(1, "joining")) == NeedsConversionCard()
    game.learn("theology")
    game.do(SlotBelief("conversion"))

    agree(game, "joining")

    assert game.faith.religions["sunni"].members() == [1, 0]
    assert game.faith.religions["catholic"].members() == []


def test_befriending_calms_an_independent_power_unless_it_is_too_alarmed():
    game = Parish()
    people, game.nation.influence = game.power(9, 9).seat, 30
    set_alarm(game.world, people, 0, 75)
    assert game.refusal(Befriend(people)) == TooAlarmed(people)

    set_alarm(game.world, people, 0, 74)
    game.do(Befriend(people))

    assert (alarm_of(game.world, people, 0), game.nation.influence) == (74 - 25, 0)
    assert game.refusal(Befriend(people)) == TooSoon(20)


def test_only_byzantium_may_gift_a_relic_and_the_gratitude_fades():
    game = Parish(nations=("byzantium", "france"))
    game.faith.relics["sun_disc"] = Relic(0)

    game.do(GiveRelic("sun_disc", 1))
    game.world.state.turn += 20

    assert game.faith.relics["sun_disc"] == Relic(1)
    assert relation(game.world, 1, 0).total == 30 // 2
    assert GiveRelic("sun_disc", 0).check(game.world, 1) == GivesNoRelics()


@pytest.fixture
def war():
    game = Parish(gold=500)
    set_stance(game.world, 0, 1, "war")
    game.town(3, 3)
    game.capital, game.border = game.town(20, 3, seat=1, people=3), game.town(12, 9, seat=1)
    game.world.nation(1).capital = game.capital.id
    game.faith.relics["sun_disc"] = Relic(1)
    reveal(game.world, 0, range(game.world.grid.size))
    return game


def test_a_peace_deal_carries_gold_settlements_and_relics(war):
    garrison = war.unit("soldier", 12, 9, seat=1)
    war.do(ProposePeaceDeal(1, Terms(gold=300), Terms(0, [war.border.id], ["sun_disc"])))

    war.act(1, AnswerPeaceDeal(True))

    assert war.world.at_peace(0, 1)
    assert (war.nation.gold, war.world.nation(1).gold) == (200, 300)
    assert (war.border.seat, war.faith.relics["sun_disc"].seat) == (0, 0)
    assert (garrison.seat, garrison.tile) == (1, war.capital.tile)


def test_a_peace_deal_names_only_what_can_be_handed_over(war):
    def refusal(**terms):
        return war.refusal(ProposePeaceDeal(1, **terms))

    assert refusal(offered=Terms(501)) == NotEnoughGold(501, 500)
    assert isinstance(refusal(demanded=Terms(-1)), OutOfRange)
    assert isinstance(refusal(offered=Terms(relics=["sun_disc"])), Unknown)
    assert isinstance(refusal(offered=Terms(settlements=[war.border.id])), Unknown)
    assert refusal(demanded=Terms(settlements=[war.capital.id])) == CapitalNotCeded()
    assert refusal(demanded=Terms(relics=["sun_disc"] * 2)) == NamedTwice()


def test_a_deal_whose_gold_has_been_spent_can_only_be_declined(war):
    war.do(ProposePeaceDeal(1, offered=Terms(500)))
    war.nation.gold = 499

    assert AnswerPeaceDeal(True).check(war.world, 1) == OfferLapsed()
    war.act(1, AnswerPeaceDeal(False))

    assert war.world.at_war(0, 1)
