"""People who play together give orders at the same time."""

from entrepot.kernel.checking import NotYourTurn
from entrepot.kernel.cursor import (
    EndTurn,
    EnemyHasBegun,
    ResumeTurn,
    TurnIsOver,
    all_awaited,
    close_orders,
)
from entrepot.kernel.refusals import NoChange
from entrepot.systems.europe.state import CrossingOffer, ImmigrantChoice
from entrepot.systems.units.commands import Skip
from entrepot.systems.units.roster import remove_unit
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.stances import set_stance
from entrepot.systems.war.state import Deal
from entrepot.systems.war.talks import AnswerEnvoy
from tests.scenario import Scenario

ENGLAND, FRANCE, SPAIN, DUTCH = range(4)


def together(people=(ENGLAND, FRANCE, SPAIN), wars=()):
    game = Scenario(nations=("england", "france", "spain", "netherlands"))
    for seat in people:
        game.world.nation(seat).seat_a_person()
    for enemies in wars:
        set_stance(game.world, *enemies, "war")
    game.world.state.together = True
    game.settle()
    return game


def test_all_are_awaited_at_once_and_the_computers_play_when_the_last_is_done():
    game = together(people=(ENGLAND, SPAIN))
    assert all_awaited(game.world) == [ENGLAND, SPAIN]

    order = []
    for seat in (SPAIN, ENGLAND, FRANCE, DUTCH):
        game.do(EndTurn(), seat)
        order.append((game.world.turn, all_awaited(game.world)))

    assert order == [(0, [ENGLAND]), (0, [FRANCE]), (0, [DUTCH]), (1, [ENGLAND, SPAIN])]


def test_done_can_be_taken_back_and_gives_no_moves_back():
    game = together()
    scout = game.unit("scout", 3, 3, seat=FRANCE)
    game.do(Skip(scout.id), FRANCE)
    assert game.refusal(ResumeTurn(), FRANCE) == NoChange()
    game.do(EndTurn(), FRANCE)
    assert game.refusal(Skip(scout.id), FRANCE) == NotYourTurn()

    game.do(ResumeTurn(), FRANCE)

    assert (all_awaited(game.world), scout.moves) == ([ENGLAND, FRANCE, SPAIN], 0)


def test_a_turn_that_the_rules_have_closed_stays_closed():
    game = together()

    close_orders(game.world, FRANCE)

    assert game.refusal(ResumeTurn(), FRANCE) == TurnIsOver()


def test_enemies_move_in_order_while_a_neutral_plays_through_both_their_moves():
    game = together(wars=[(ENGLAND, SPAIN)])
    assert all_awaited(game.world) == [ENGLAND, FRANCE]

    game.do(EndTurn(), ENGLAND)

    assert all_awaited(game.world) == [FRANCE, SPAIN]
    assert game.refusal(ResumeTurn(), ENGLAND) == EnemyHasBegun(SPAIN)


def test_a_war_that_breaks_out_puts_the_two_in_order_at_once():
    game = together()
    set_stance(game.world, ENGLAND, FRANCE, "peace")
    soldier = game.unit("soldier", 3, 3, seat=FRANCE)
    game.unit("soldier", 4, 3)

    game.do(Attack(soldier.id, game.tile(4, 3)), FRANCE)

    assert all_awaited(game.world) == [ENGLAND, SPAIN]


def test_one_persons_question_holds_up_nobody_else():
    game = together(people=range(4))
    game.world.ask(ImmigrantChoice(DUTCH))
    for seat in range(3):
        game.do(EndTurn(), seat)

    assert (game.world.turn, all_awaited(game.world)) == (0, [DUTCH])


def test_one_who_must_wait_can_answer_a_deal_at_once():
    game = together(wars=[(ENGLAND, SPAIN)])
    game.world.ask(Deal(SPAIN, ENGLAND, peace=True))

    game.do(AnswerEnvoy(True), SPAIN)

    assert all_awaited(game.world) == [ENGLAND, FRANCE, SPAIN]


def test_a_question_is_dropped_when_its_subject_is_lost_meanwhile():
    game = together()
    ship = game.unit("caravel", 12, 3, seat=FRANCE)
    game.world.ask(CrossingOffer(FRANCE, ship.id))
    game.settle()
    assert game.world.question(FRANCE)

    remove_unit(game.world, ship, "disbanded")
    game.settle()

    assert game.world.question(FRANCE) is None
