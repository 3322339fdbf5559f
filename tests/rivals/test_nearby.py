from entrepot.systems.units.play.nearby import Remoteness
from tests.three_lands import ThreeLands


def test_a_crossing_adds_steps_only_to_places_on_another_landmass():
    game = ThreeLands()
    places = Remoteness(game.world, [game.tile(23, 1), game.tile(18, 2), game.tile(27, 6)])

    assert places.of(game.tile(23, 2)).tolist() == [1, 5, 4]
    assert places.of(game.tile(23, 2), crossing=10).tolist() == [1, 15, 4]


def test_there_may_be_no_places_to_weigh():
    game = ThreeLands()

    assert Remoteness(game.world, []).of(game.tile(23, 2), crossing=10).tolist() == []
