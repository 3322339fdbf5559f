"""What `legal` tries in the fields of commands for the lands' markets."""

from collections.abc import Iterable

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.candidates import Made, Values
from entrepot.systems.demand.state import Commerce
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.units.legal import carriers
from entrepot.systems.warehouses.gathering import deposits_in_reach


def _wares(world: World, seat: Seat, made: Made) -> Iterable[str]:
    """Those that it has, gathers or has an order for."""

    def had() -> list[str]:
        sites, orders = world.settlements_of(seat), world.of(Commerce).orders.get(seat, ())
        goods = {order.good for order in orders}.union(*(site.stock for site in sites))
        goods |= {
            deposit_at(world, tile) for site in sites for tile in deposits_in_reach(world, site)
        }
        return [id for id, ware in world.rules.wares.items() if id in goods or ware.kind == "craft"]

    return world.memo(("wares_had", seat), had, world.commands_given)


DEMAND_VALUES: dict[str, Values] = {
    "land": lambda world, *_: world.rules.lands,
    **{
        f"{do}__good": _wares
        for do in ("set_standing_order", "cancel_standing_order", "supply_good")
    },
    "set_standing_order__tons": lambda world, seat, made: [10 if made["mode"] == "tons" else 0],
    "serve_supply_lines__unit": carriers,
}
