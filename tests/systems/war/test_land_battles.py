import pytest

from entrepot.core.texts import reading_in
from entrepot.systems.war.attack import Attack, CannotAttack, attack
from entrepot.systems.war.events import Battle, FightLost, SettlementCaptured
from entrepot.systems.war.stances import has_grievance, set_stance
from entrepot.views.messages import message, worded
from tests.scenario import Scenario
from tests.systems.war.arena import WIN, natives, revolt


@pytest.fixture
def game():
    game = Scenario(difficulty="viceroy")
    set_stance(game.world, 0, 1, "war")
    return game


def strike(game, unit, x, y, *rolls):
    game.load_dice("war", *rolls)
    return game.do(Attack(unit.id, game.tile(x, y)))


@pytest.mark.parametrize(("roll", "won"), [(24, True), (25, False)])
def test_the_attacker_wins_on_a_roll_up_to_its_strength(game, roll, won):
    game.unit("soldier", 4, 3, seat=1)
    soldier = game.unit("soldier", 5, 3)

    strike(game, soldier, 4, 3, roll)

    assert game.happened(Battle)[0].won is won
    assert (soldier.type, soldier.tile) == ("soldier" if won else "colonist", game.tile(5, 3))
    assert soldier.moves == 0


@pytest.mark.parametrize(
    ("loser", "becomes"),
    [
        ("dragoon", "soldier"),
        ("soldier", "colonist"),
        ("continental_cavalry", "continental_army"),
        ("continental_army", "colonist"),
        ("cavalry", "regular"),
        ("artillery", "damaged_artillery"),
        ("damaged_artillery", None),
        ("regular", None),
        ("scout", None),
        ("pioneer", None),
    ],
)
def test_the_fate_of_each_loser(game, loser, becomes):
    unit = game.unit(loser, 4, 3, seat=1)
    strike(game, game.unit("dragoon", 5, 3), 4, 3, WIN)
    assert (unit.type if unit.id in game.world.state.units else None) == becomes


def test_a_wagon_is_taken_to_the_winners_tile_with_its_cargo(game):
    wagon = game.unit("wagon_train", 4, 3, seat=1, furs=80)
    strike(game, game.unit("soldier", 5, 3), 4, 3, WIN)
    assert (wagon.seat, wagon.tile, wagon.cargo) == (0, game.tile(5, 3), {"furs": 80})


def test_a_captured_veteran_becomes_a_free_colonist(game):
    veteran = game.unit("colonist", 4, 3, seat=1, profession="veteran_soldier")
    strike(game, game.unit("soldier", 5, 3), 4, 3, WIN)
    assert (veteran.seat, veteran.profession) == (0, "free_colonist")


def test_a_native_winner_takes_no_prize(game):
    treasure = game.unit("treasure", 4, 3)
    game.load_dice("war", WIN)
    attack(game.world, game.unit("braves", 5, 3, seat=natives(game)), treasure.tile)
    assert treasure.id not in game.world.state.units


def test_plain_braves_always_lose_to_a_humans_artillery(game):
    guns, braves = game.unit("artillery", 4, 3), game.unit("braves", 5, 3, seat=natives(game))
    game.load_dice("war", WIN)
    attack(game.world, braves, guns.tile)
    assert guns.type == "artillery"
    assert braves.id not in game.world.state.units


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [
        ("free_colonist", 16, "veteran_soldier"),
        ("free_colonist", 17, "free_colonist"),
        ("petty_criminal", 16, "indentured_servant"),
        ("indentured_servant", 16, "free_colonist"),
        ("expert_farmer", 1, "expert_farmer"),
    ],
)
def test_a_winner_rises_on_a_roll_up_to_the_losers_strength(game, before, roll, after):
    game.unit("soldier", 4, 3, seat=1)
    soldier = game.unit("soldier", 5, 3, profession=before)
    strike(game, soldier, 4, 3, WIN, roll)
    assert soldier.profession == after


def test_with_washington_every_win_promotes(game):
    game.world.grant(game.nation, "fathers.george_washington")
    game.unit("soldier", 4, 3, seat=1)
    soldier = game.unit("soldier", 5, 3)
    strike(game, soldier, 4, 3, WIN, 44)
    assert soldier.profession == "veteran_soldier"


def test_after_mobilisation_a_veteran_rises_to_the_continentals(game):
    game.unit("regular", 4, 3, seat=revolt(game).crown)
    dragoon = game.unit("dragoon", 5, 3, profession="veteran_soldier")
    strike(game, dragoon, 4, 3, WIN, 1)
    assert dragoon.type == "continental_cavalry"


def test_beating_the_stand_in_takes_the_colony_and_its_share_of_the_gold(game):
    colony = game.colony(7, 3, seat=1, people=2, furs=40)
    colony.rebel_bells = 90
    game.colony(2, 2, seat=1, people=3)
    game.world.nation(1).gold = 1000
    wagon, ship = game.unit("wagon_train", 7, 3, seat=1), game.unit("caravel", 7, 3, seat=1)
    soldier = game.unit("soldier", 6, 3)

    strike(game, soldier, 7, 3, WIN)

    assert (colony.seat, colony.population, colony.stock) == (0, 2, {"furs": 40})
    assert (game.nation.gold, game.world.nation(1).gold, colony.rebel_bells) == (400, 600, 60)
    assert (soldier.tile, wagon.seat) == (colony.tile, 0)
    assert (ship.seat, ship.place, ship.repair) == (1, "port", 2)
    assert game.happened(SettlementCaptured)
    assert has_grievance(game.world, 1, 0)


def test_beating_a_guard_does_not_take_the_colony(game):
    colony = game.colony(4, 3, seat=1)
    game.unit("soldier", 4, 3, seat=1)
    strike(game, game.unit("dragoon", 5, 3), 4, 3, WIN)
    assert colony.seat == 1


def test_attacking_at_peace_breaks_the_treaty_and_leaves_a_grievance(game):
    set_stance(game.world, 0, 1, "peace")
    game.unit("soldier", 4, 3, seat=1)
    strike(game, game.unit("soldier", 5, 3), 4, 3, WIN)
    assert game.world.at_war(1, 0)
    assert has_grievance(game.world, 1, 0)
    assert game.happened(FightLost)[0].seat == 1


@pytest.mark.parametrize(
    ("attacker", "origin", "defender", "target"),
    [
        ("colonist", 6, "soldier", 7),
        ("soldier", 7, "caravel", 8),
        ("frigate", 8, "soldier", 7),
    ],
)
def test_the_unarmed_cannot_attack_nor_ships_and_troops_each_other(
    game, attacker, origin, defender, target
):
    victim = game.unit(defender, target, 3, seat=1)
    refusal = game.refusal(Attack(game.unit(attacker, origin, 3).id, victim.tile))
    assert isinstance(refusal, CannotAttack)


def test_a_frozen_colony_cannot_be_attacked(game):
    colony = game.colony(4, 3, seat=1)
    game.world.nation(1).out = True
    assert isinstance(
        game.refusal(Attack(game.unit("soldier", 5, 3).id, colony.tile)), CannotAttack
    )


@pytest.mark.parametrize(
    ("language", "report"),
    [
        ("en", "Defeat: your soldier lost to the English dragoon. It was reduced to colonist."),
        ("de", "Niederlage im Gefecht: Soldat gegen Dragoner (England)."),
        ("es", "Derrota en combate: soldado contra dragón (Inglaterra)."),
    ],
)
def test_a_fight_is_told_in_the_language_of_whoever_reads_of_it_later(game, language, report):
    game.unit("soldier", 4, 3, seat=1)
    strike(game, game.unit("dragoon", 5, 3), 4, 3, WIN)
    saved = message(game.world, 1, game.happened(FightLost)[0])

    with reading_in(language):
        assert worded(game.world, saved).text.startswith(report)
