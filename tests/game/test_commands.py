import msgspec
import pytest

from entrepot.game.commands import decode_command
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel import words
from entrepot.kernel.checking import NotYourTurn
from entrepot.kernel.cursor import EndTurn
from entrepot.kernel.refusals import Unknown
from entrepot.systems.units.commands import GoTo, Skip
from tests.scenario import Scenario, rules_of


def test_a_command_has_a_json_form():
    assert decode_command({"do": "go_to", "unit": 3, "to": 40}) == GoTo(3, 40)
    with pytest.raises(msgspec.ValidationError, match="unknown field `speed`"):
        decode_command({"do": "go_to", "unit": 3, "to": 40, "speed": 2})


def test_a_seat_acts_only_in_its_turn():
    assert Scenario().refusal(EndTurn(), seat=1) == NotYourTurn()


def test_a_rivals_unit_is_refused_like_one_that_does_not_exist():
    game = Scenario()
    rival = game.unit("colonist", 3, 3, seat=1)

    refusal = game.refusal(Skip(rival.id))

    assert refusal == Unknown("unit_of_yours", str(rival.id))
    assert words(game.world, refusal) == f"There is no such unit of yours: {rival.id}."


def test_each_nation_starts_with_a_ship_a_pioneer_and_a_soldier():
    world = new_game(rules_of("classic"), Setup(difficulty="explorer"))

    parties = [[(u.type, u.profession) for u in world.units_of(n.seat)] for n in world.powers()]

    free, veteran = "free_colonist", "veteran_soldier"
    assert parties == [
        [("caravel", ""), ("pioneer", free), ("soldier", veteran)],
        [("caravel", ""), ("pioneer", "hardy_pioneer"), ("soldier", free)],
        [("caravel", ""), ("pioneer", free), ("soldier", veteran)],
        [("merchantman", ""), ("pioneer", free), ("soldier", free)],
    ]
    assert [nation.gold for nation in world.powers()] == [300, 0, 0, 0]
