"""A bot knows no wonder that it has not found, and no deposit to come."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.land.sight import is_explored
from entrepot.systems.land.state import Geography


def guess_land(world: World, seat: Seat) -> None:
    geography = world.of(Geography)
    geography.wonders = [each for each in geography.wonders if is_explored(world, seat, each.tile)]
    for wonder in geography.wonders:
        wonder.found_by = [each for each in wonder.found_by if each == seat]
    geography.late_deposits = []
    keep(geography.threatened, [seat])
