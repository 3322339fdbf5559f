"""Trade routes: goods that pass between two places link them for a while."""

from entrepot.core.ids import SettlementId
from entrepot.kernel import World
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.state import Shipping, TradeLink


def link(world: World, one: SettlementId, other: SettlementId) -> None:
    settlements = world.state.settlements
    if one == other or one not in settlements or other not in settlements:
        return
    a, b = sorted((one, other))
    until = world.turn + world.of(WarehouseRules).link_turns
    for known in world.of(Shipping).links:
        if (known.a, known.b) == (a, b):
            known.until = until
            return
    world.of(Shipping).links.append(TradeLink(a, b, until))


def lasting_links(world: World) -> list[TradeLink]:
    """Those that outlast this round."""
    settlements = world.state.settlements
    return [
        known
        for known in world.of(Shipping).links
        if known.until > world.turn and known.a in settlements and known.b in settlements
    ]


def drop_dead_links(world: World) -> None:
    world.of(Shipping).links = lasting_links(world)
