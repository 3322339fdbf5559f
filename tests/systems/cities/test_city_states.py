from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel.cursor import ORDERS
from entrepot.kernel.state import Cursor
from entrepot.systems.cities.city_states import run_city_state
from entrepot.systems.cities.review import review_cities
from entrepot.systems.diplomacy.city_states import is_friend, regard_of
from entrepot.systems.diplomacy.endeavours import NeedsPeace, pact_income
from entrepot.systems.diplomacy.events import CityStateBefriended
from entrepot.systems.diplomacy.friendship import Befriend
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.new_day import refresh_units
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.attack import Attack
from entrepot.systems.warehouses.network import is_foreign_market
from tests.scenario import Scenario, rules_of


class Invaded(Scenario):
    """A whole small game, in which the first seat has charted the three city-states."""

    def __init__(self):
        self.world = world = new_game(rules_of("exploration"), Setup(size="small"))
        self.events, self.nation = [], world.nation(0)
        self.states = world.state.geography.city_states
        self.cities = [world.colonies_of(seat)[0] for seat in self.states]
        reveal(world, 0, [city.tile for city in self.cities])
        world.state.questions.clear()
        world.state.cursor = Cursor(0, ORDERS)

    def attack(self):
        world, target = self.world, self.cities[0].tile
        beside = next(t for t in world.grid.neighbours[target] if not world.terrain(t).water)
        self.do(Attack(create_unit(world, 0, "soldier", beside).id, target))

    def let_act(self, seat):
        refresh_units(self.world, seat)
        run_city_state(self.world, seat)
        self.settle()


def test_each_has_its_own_name_and_treasury_and_guards_itself_from_that():
    game = Invaded()
    rich, poor, _ = game.states
    game.world.nation(rich).gold = 200

    game.let_act(rich), game.let_act(poor)

    assert len({game.world.nation(seat).name for seat in game.states}) == 3
    assert [len(game.world.units_of(seat)) for seat in (rich, poor)] == [3, 2]
    assert game.world.nation(rich).gold == 0


def test_war_with_one_is_war_with_all_until_they_have_been_left_alone():
    game = Invaded()

    game.attack()
    review_cities(game.world, 0)

    assert all(game.world.at_war(0, seat) for seat in game.states)
    assert all(game.world.at_peace(a, b) for a in game.states for b in game.states)
    game.world.state.turn += game.world.rules.treaties.grievance_turns
    review_cities(game.world, 0)
    assert all(game.world.at_peace(0, seat) for seat in game.states)


def test_attack_one_and_the_others_send_all_but_their_garrisons():
    game = Invaded()
    world, (target, helper, _) = game.world, game.cities
    spare = create_unit(world, helper.seat, "soldier", helper.tile)

    game.attack()
    for _ in range(25):
        game.let_act(helper.seat)

    assert world.grid.steps(spare.tile, target.tile) == 1
    assert len(world.units_at(helper.tile)) == 2


def test_one_that_is_befriended_gives_while_its_regard_lasts():
    game = Invaded()
    friend, other, _ = game.states
    game.nation.influence = 30

    game.do(Befriend(friend))

    assert game.happened(CityStateBefriended) and game.nation.influence == 0
    assert regard_of(game.world, friend, 0).total == regard_of(game.world, other, 0).total + 50
    assert pact_income(game.world, 0)["gold"].total == 4
    game.world.state.turn += 26
    assert not is_friend(game.world, friend, 0)


def test_it_takes_turn_ins_in_peace_and_no_envoys_in_war():
    game = Invaded()
    assert is_foreign_market(game.world, 0, game.cities[1])

    game.attack()

    assert not is_foreign_market(game.world, 0, game.cities[1])
    assert game.refusal(Befriend(game.states[1])) == NeedsPeace(game.states[1])
