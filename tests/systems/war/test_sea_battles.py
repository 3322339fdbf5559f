import pytest

from entrepot.systems.europe.crossing import SailFromPort
from entrepot.systems.units.commands import Move
from entrepot.systems.units.roster import embark, take_off_map
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.coast import fire_forts
from entrepot.systems.war.events import Battle, ShipEscaped
from entrepot.systems.war.loot import TakeLoot
from entrepot.systems.war.repairs import damage_ship
from entrepot.systems.war.stances import dealings, set_stance
from entrepot.systems.war.state import LootOffered
from tests.scenario import Scenario
from tests.systems.war.arena import WIN, revolt

FORT = ["stockade", "fort"]


@pytest.fixture
def game():
    game = Scenario(difficulty="viceroy")
    set_stance(game.world, 0, 1, "war")
    return game


def overhaul(game, prey, *rolls):
    """A frigate attacks, and the prey fails to escape."""
    frigate = game.unit("frigate", 10, 3)
    game.load_dice("war", 22, WIN, *rolls)
    game.do(Attack(frigate.id, prey.tile))
    return frigate


def test_a_weaker_ship_escapes_on_a_roll_up_to_its_speed(game):
    prey, frigate = game.unit("caravel", 9, 3, seat=1), game.unit("frigate", 10, 3)
    game.load_dice("war", 15)

    game.do(Attack(frigate.id, prey.tile))

    assert game.happened(ShipEscaped)
    assert not game.happened(Battle)
    assert frigate.moves == 0


def test_the_winner_loots_and_moves_in_and_the_passengers_are_lost(game):
    prey = game.unit("merchantman", 9, 3, seat=1, furs=150)
    passenger = game.unit("colonist", seat=1)
    embark(game.world, passenger, prey)

    frigate = overhaul(game, prey)

    assert (frigate.cargo, frigate.tile) == ({"furs": 150}, game.tile(9, 3))
    assert (prey.place, prey.cargo, prey.repair) == ("port", {}, 6)
    assert passenger.id not in game.world.state.units


def test_a_human_chooses_the_loot_when_it_does_not_all_fit(game):
    prey = game.unit("galleon", 9, 3, seat=1, silver=300, furs=300)
    frigate = overhaul(game, prey)
    assert isinstance(game.world.question(0), LootOffered)

    game.do(TakeLoot(["furs", "silver"]))

    assert frigate.cargo == {"furs": 300, "silver": 100}


@pytest.mark.parametrize(("roll", "afloat"), [(12, False), (13, True)])
def test_a_ship_sinks_by_the_winners_guns_against_its_hull(game, roll, afloat):
    game.unit("galleon", seat=1)
    prey = game.unit("merchantman", 9, 3, seat=1)
    overhaul(game, prey, roll)
    assert (prey.id in game.world.state.units) is afloat


def test_a_spare_caravel_always_sinks_from_turn_80(game):
    game.world.state.turn = 80
    game.unit("galleon", seat=1)
    prey = game.unit("caravel", 9, 3, seat=1)
    overhaul(game, prey, 16)
    assert prey.id not in game.world.state.units


@pytest.mark.parametrize(("privateers", "afloat"), [(1, True), (2, False)])
def test_an_only_warship_is_spared_and_one_too_many_for_the_colonies_sinks(
    game, privateers, afloat
):
    game.colony(2, 2, seat=1)
    prey = game.unit("privateer", 9, 3, seat=1)
    if privateers == 2:
        game.unit("privateer", seat=1)
    frigate = game.unit("frigate", 10, 3)
    game.load_dice("war", 55, WIN)
    game.do(Attack(frigate.id, prey.tile))
    assert (prey.id in game.world.state.units) is afloat


def test_a_drydock_does_two_work_a_turn(game):
    yard = game.colony(7, 3, buildings=["docks", "drydock"], food=100)
    ship = game.unit("merchantman", 10, 3)
    damage_ship(game.world, ship, 16, by_ship=True)
    assert (ship.tile, ship.repair) == (yard.tile, 6)

    game.end_turn(2)
    assert game.refusal(Move(ship.id, game.tile(8, 3)))
    game.end_turn()
    game.do(Move(ship.id, game.tile(8, 3)))


def test_a_ship_under_repair_in_port_cannot_sail(game):
    ship = game.unit("frigate", 10, 3)
    damage_ship(game.world, ship, 24, by_ship=True)
    assert ship.repair == 12
    assert game.refusal(SailFromPort(ship.id))


def test_a_rebel_ship_with_no_drydock_is_lost(game):
    revolt(game)
    assert damage_ship(game.world, game.unit("frigate", 10, 3), 24, by_ship=True) == "sunk"


def test_a_privateer_attacks_without_breaking_the_treaty(game):
    set_stance(game.world, 0, 1, "peace")
    prey = game.unit("caravel", 9, 3, seat=1)
    game.do(Attack(game.unit("privateer", 10, 3).id, prey.tile))
    assert game.world.at_peace(0, 1)
    assert dealings(game.world, 1, 0).raided


def test_a_ship_on_the_crossing_or_in_a_harbour_cannot_be_attacked(game):
    frigate, prey = game.unit("frigate", 11, 3), game.unit("caravel", 12, 3, seat=1)
    take_off_map(game.world, prey, "to_port")
    assert game.refusal(Attack(frigate.id, game.tile(12, 3)))

    harbour = game.colony(7, 3, seat=1)
    game.unit("caravel", 7, 3, seat=1)
    assert game.refusal(Attack(game.unit("frigate", 8, 3).id, harbour.tile))


@pytest.mark.parametrize(
    ("stance", "ship", "fired"),
    [("war", "caravel", True), ("peace", "frigate", False), ("peace", "privateer", True)],
)
def test_a_fort_fires_on_enemies_and_privateers(game, stance, ship, fired):
    set_stance(game.world, 0, 1, stance)
    game.colony(7, 3, buildings=FORT)
    game.unit("artillery", 7, 3)
    game.unit(ship, 8, 3, seat=1)

    fire_forts(game.world, 0)
    game.settle()

    assert [battle.attack for battle in game.happened(Battle)] == [8 * 8 * 3 // 2] * fired


@pytest.mark.parametrize(("roll", "lost"), [(14, 0), (15, 3), (16, 6)])
def test_passing_an_enemy_frigate_costs_its_drag(game, roll, lost):
    game.unit("frigate", 9, 2, seat=1)
    caravel = game.unit("caravel", 11, 3)
    game.load_dice("war", roll)
    game.do(Move(caravel.id, game.tile(10, 3)))
    assert caravel.moves == 12 - 3 - lost


@pytest.mark.parametrize(("walls", "left"), [(FORT, 7), ([*FORT, "fortress"], 0)])
def test_a_fort_slows_a_passing_enemy_and_a_fortress_stops_it(game, walls, left):
    game.colony(7, 3, seat=1, buildings=walls)
    caravel = game.unit("caravel", 9, 3)
    game.do(Move(caravel.id, game.tile(8, 3)))
    assert caravel.moves == left
