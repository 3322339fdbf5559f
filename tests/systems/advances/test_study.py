"""Culture buys civics and science buys technologies."""

from entrepot.kernel.refusals import Unknown
from entrepot.systems.advances.events import CivicAdopted, TechnologyLearned
from entrepot.systems.advances.study import AlreadyKnown, Study, knows, learn
from entrepot.systems.cities.happiness import housing
from entrepot.systems.settlements.projects import Locked, SetProject
from tests.systems.cities.home import homeland


def cost(game, advance):
    return game.world.rules.advances[advance].cost


def test_a_civic_is_adopted_once_its_culture_is_there_and_the_rest_carries_over():
    game = homeland()
    game.do(Study("guilds"))
    game.nation.culture = cost(game, "guilds") - 1
    game.end_turn()
    assert not knows(game.world, 0, "guilds")

    game.nation.culture += 6
    game.end_turn()

    assert game.happened(CivicAdopted) == [CivicAdopted(0, "guilds")]
    assert game.nation.culture == 5


def test_a_distant_goal_is_reached_by_way_of_what_it_needs():
    game = homeland()
    game.nation.science = 10_000
    game.do(Study("banking"))

    game.end_turn(3)

    learned = [event.advance for event in game.happened(TechnologyLearned)]
    assert learned == ["masonry", "education", "banking"]


def test_without_a_goal_the_cheapest_advance_is_made():
    game = homeland()
    game.nation.culture = 10_000

    game.end_turn()

    assert game.happened(CivicAdopted) == [CivicAdopted(0, "piety")]


def test_advances_take_effect_in_every_settlement():
    game = homeland()
    city = game.colony(4, 4, people=6, buildings=["library"])
    assert game.refusal(SetProject(city.id, "academy")) == Locked("Education")

    learn(game.world, 0, "masonry")
    learn(game.world, 0, "education")

    assert game.refusal(SetProject(city.id, "academy")) is None
    assert housing(game.world, city).total == 6 + 2 + 2


def test_only_a_real_advance_that_is_not_yet_known_can_be_studied():
    game = homeland()
    learn(game.world, 0, "piety")

    assert game.refusal(Study("piety")) == AlreadyKnown("piety")
    assert game.refusal(Study("alchemy")) == Unknown("civic_or_technology", "alchemy")
