"""Trade routes: goods that pass between two places link them for a while."""

from entrepot.core.ids import SettlementId
from entrepot.model.warehouses import TradeLink
from entrepot.model.world import World


def link(world: World, one: SettlementId, other: SettlementId) -> None:
    settlements = world.state.settlements
    if one == other or one not in settlements or other not in settlements:
        return
    a, b = sorted((one, other))
    until = world.turn + world.rules.warehouses.link_turns
    for known in world.state.shipping.links:
        if (known.a, known.b) == (a, b):
            known.until = until
            return
    world.state.shipping.links.append(TradeLink(a, b, until))


def lasting_links(world: World) -> list[TradeLink]:
    """Those that outlast this round."""
    settlements = world.state.settlements
    return [
        known
        for known in world.state.shipping.links
        if known.until > world.turn and known.a in settlements and known.b in settlements
    ]


def drop_dead_links(world: World) -> None:
    world.state.shipping.links = lasting_links(world)
