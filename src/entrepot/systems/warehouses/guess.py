"""A bot knows only its own warehouses, and the routes that touch them."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.warehouses.state import Shipping


def guess_warehouses(world: World, seat: Seat) -> None:
    shipping, own = world.of(Shipping), own_ids(world, seat)
    keep(shipping.networks, [seat])
    keep(shipping.accounts, [seat])
    keep(shipping.warehouses, own)
    known = world.state.settlements.keys()
    shipping.links = [
        each for each in shipping.links if own & {each.a, each.b} and {each.a, each.b} <= known
    ]
