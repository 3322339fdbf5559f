"""A bot knows only its own charter, and the visitors that it can see."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.outposts.state import Outposts


def guess_outposts(world: World, seat: Seat) -> None:
    outposts, own = world.of(Outposts), own_ids(world, seat)
    keep(outposts.charters, [seat])
    outposts.rallies = [each for each in outposts.rallies if each.seat == seat]
    outposts.visits = [
        each
        for each in outposts.visits
        if each.outpost in own
        and each.unit in world.state.units
        and each.village in world.state.villages
    ]
