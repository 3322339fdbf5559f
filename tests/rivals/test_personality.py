"""How a computer player chooses its way to win."""

import pytest

from entrepot.systems.units.play.personality import personality_of
from tests.three_lands import ThreeLands


@pytest.mark.parametrize(
    ("plague_land", "aims"), [("inland_sea", {"trade"}), ("maritime", {"trade", "empire"})]
)
def test_only_the_plagues_survivors_always_aim_for_trade(plague_land, aims):
    world = ThreeLands().world
    world.state.geography.plague_land = plague_land
    drawn = set()

    for seed in range(20):
        world.state.seed = seed
        drawn.add(personality_of(world, 0).aim)

    assert drawn == aims
