"""A bot knows only its own towns."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.towns.state import Towns


def guess_towns(world: World, seat: Seat) -> None:
    keep(world.of(Towns).towns, own_ids(world, seat))
