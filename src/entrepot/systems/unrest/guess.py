"""A bot knows only its own troubles."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.unrest.state import Unrest


def guess_unrest(world: World, seat: Seat) -> None:
    unrest, own = world.of(Unrest), own_ids(world, seat)
    unrest.warned = [each for each in unrest.warned if each in own]
    tables = (
        unrest.quiet_until,
        unrest.immune_until,
        unrest.revolts,
        unrest.outbreaks,
        unrest.infected,
    )
    for table in tables:
        keep(table, own)
