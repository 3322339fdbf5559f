"""A settlement's outlook follows its neighbours' conversions too."""

from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.pressure import Surroundings, convert_settlements
from tests.systems.faith.parish import Parish


def test_a_faith_that_will_come_by_way_of_a_neighbour_is_foreseen():
    game = Parish("catholic")
    towns = [game.town(2, 3, urban="catholic"), game.town(9, 3), game.town(16, 3)]

    outlook = Surroundings(game.world).outlook(towns[2])

    # A pressure of 1 takes a settlement with no religion at once: one link of the chain a turn.
    assert (outlook.religion, outlook.turns) == ("catholic", 2)
    for expected in ("", "catholic"):
        convert_settlements(game.world, towns)
        assert urban_religion(game.world, towns[2]) == expected
