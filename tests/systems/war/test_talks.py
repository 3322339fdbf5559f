import pytest

from entrepot.systems.europe.events import KingsWar
from entrepot.systems.peoples.villages import add_people
from entrepot.systems.units.commands import Move
from entrepot.systems.war import stances
from entrepot.systems.war.attack import Attack, TruceHolds
from entrepot.systems.war.favours import AskFavour
from entrepot.systems.war.rivalry import review_treaties
from entrepot.systems.war.talks import AnswerEnvoy, CallOnRival, NoTalks
from tests.scenario import Scenario
from tests.systems.war.arena import revolt


@pytest.fixture
def game():
    game = Scenario(nations=["england", "france", "spain"], gold=4000)
    game.colony(2, 2)
    game.colony(6, 5, seat=1)
    return game


def call(game):
    game.do(CallOnRival(game.unit("scout", 5, 5).id, game.tile(6, 5)))
    return game.world.question(0)


def make_hostile(game):
    """A soldier, with an attack of 2, is near the human's colony."""
    game.unit("soldier", 4, 2, seat=1)
    stances.set_stance(game.world, 0, 1, "peace")
    stances.add_grievance(game.world, 1, 0)


def test_meeting_on_land_brings_the_offer_of_a_treaty_and_a_truce(game):
    game.do(Move(game.unit("colonist", 4, 5).id, game.tile(5, 5)))
    assert game.world.at_war(0, 1)

    game.do(AnswerEnvoy(accept=True))

    assert game.world.at_peace(0, 1)
    assert stances.truce_left(game.world, 1, 0) == 12 - 2 * 2
    rival = game.unit("soldier", 4, 4, seat=1)
    assert Attack(rival.id, game.tile(5, 5)).check(game.world, 1) == TruceHolds(8)


def test_talks_do_not_open_again_for_16_turns(game):
    scout = game.unit("scout", 4, 5)
    game.do(Move(scout.id, game.tile(5, 5)))
    game.do(AnswerEnvoy(accept=False))
    game.world.state.turn = 15
    game.do(Move(scout.id, game.tile(5, 4)))
    assert game.world.question(0) is None
    game.world.state.turn = 16
    game.do(Move(scout.id, game.tile(5, 5)))
    assert game.world.question(0).topic == "treaty"


def test_a_grievance_doubles_the_tribute_and_paying_ends_it(game):
    make_hostile(game)
    assert call(game).demanded.gold == 2 * 50 * (2 + 2) * (1 + 2)

    game.do(AnswerEnvoy(accept=True))

    assert (game.nation.gold, game.world.nation(1).gold) == (2800, 1200)
    assert not stances.has_grievance(game.world, 1, 0)


def test_refusing_tribute_means_war(game):
    make_hostile(game)
    call(game)
    game.do(AnswerEnvoy(accept=False))
    assert game.world.at_war(0, 1)


def test_nobody_is_hostile_to_franklin(game):
    make_hostile(game)
    game.world.grant(game.nation, "fathers.benjamin_franklin")
    assert call(game) is None
    assert stances.truce_left(game.world, 1, 0) == 4


def test_the_rival_asks_for_privateers_and_then_troops_to_go_home(game):
    stances.record(game.world, 1, 0).raided = True
    privateer, soldier = game.unit("privateer", 9, 3), game.unit("soldier", 6, 4)

    assert call(game).topic == "recall_privateers"
    game.do(AnswerEnvoy(accept=True))
    assert game.world.question(0).topic == "withdraw"
    game.do(AnswerEnvoy(accept=False))

    assert (privateer.place, soldier.place) == ("port", "map")
    assert stances.has_grievance(game.world, 1, 0)


def test_a_rival_withdraws_for_a_price_per_point_of_attack(game):
    dragoon = game.unit("dragoon", 3, 2, seat=1)
    assert game.refusal(AskFavour(1, "pay_to_withdraw"))
    call(game)
    game.do(AnswerEnvoy(accept=True))

    game.do(AskFavour(1, "pay_to_withdraw"))

    assert (dragoon.place, game.nation.gold) == ("port", 4000 - 3 * 100)
    assert isinstance(game.refusal(AskFavour(1, "gift")), NoTalks)


@pytest.mark.parametrize(("rival_soldiers", "gift", "peace"), [(0, 500, True), (1, 0, False)])
def test_a_gift_is_given_only_to_twice_the_power(game, rival_soldiers, gift, peace):
    game.world.nation(1).gold = 2000
    for _ in range(rival_soldiers):
        game.unit("soldier", 6, 5, seat=1)
    call(game)
    game.do(AnswerEnvoy(accept=True))
    game.do(AskFavour(1, "gift"))
    assert (game.nation.gold - 4000, game.world.at_peace(0, 1)) == (gift, peace)


def test_a_rival_can_be_paid_to_make_war_on_a_third(game):
    stances.set_stance(game.world, 0, 2, "peace")
    game.unit("soldier", 1, 6, seat=2)
    call(game)
    game.do(AnswerEnvoy(accept=True))
    game.do(AskFavour(1, "join_war", against=2))
    assert game.nation.gold == 4000 - (1000 + 5 * 16)
    assert game.world.at_war(1, 2)


def test_a_rival_cannot_be_hired_against_a_native_nation_whose_wars_go_by_alarm(game):
    people = add_people(game.world, "sioux", "Sioux", "camp")
    stances.set_stance(game.world, 0, people, "peace")
    call(game)
    game.do(AnswerEnvoy(accept=True))
    refusal = game.refusal(AskFavour(1, "join_war", against=people))
    assert refusal == NoTalks("no_war_on_that_nation")


def test_a_hostile_rival_breaks_the_treaty_one_turn_in_four(game):
    make_hostile(game)
    game.load_dice("treaties", 2, 1)
    review_treaties(game.world, 1)
    assert game.world.at_peace(0, 1)
    review_treaties(game.world, 1)
    assert game.world.at_war(0, 1)


@pytest.mark.parametrize(
    ("turn", "soldiers", "war"), [(32, 3, False), (48, 3, True), (48, 2, False)]
)
def test_a_computer_half_as_strong_again_attacks_its_neighbour(turn, soldiers, war):
    game = Scenario(human=False, turn=turn)
    stances.set_stance(game.world, 0, 1, "peace")
    for seat, x, count in ((0, 2, soldiers), (1, 6, 2)):
        game.colony(x, 3, seat=seat)
        for _ in range(count):
            game.unit("soldier", x, 3, seat=seat)
    review_treaties(game.world, 0)
    assert game.world.at_war(0, 1) is war


def test_two_humans_must_both_sign(game):
    game.world.nation(1).seat_a_person()
    call(game)
    game.do(AnswerEnvoy(accept=True))
    assert game.world.at_war(0, 1)
    game.end_turn()
    assert game.world.at_peace(0, 1)


def test_there_are_no_talks_in_the_revolution(game):
    revolt(game)
    assert game.refusal(CallOnRival(game.unit("scout", 5, 5).id, game.tile(6, 5)))


def test_the_kings_war_ends_the_treaty(game):
    stances.set_stance(game.world, 0, 1, "peace")
    game.world.emit(KingsWar(0, 1, gold=0, soldiers=0))
    game.settle()
    assert game.world.at_war(1, 0)
