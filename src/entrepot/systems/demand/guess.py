"""What has been sold is public, but standing orders are not."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.demand.state import Commerce


def guess_demand(world: World, seat: Seat) -> None:
    keep(world.of(Commerce).orders, [seat])
