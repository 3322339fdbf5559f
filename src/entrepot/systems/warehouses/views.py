"""What the Crown's port would pay today for a cargo from a warehouse."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import View, World, text
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.invoices import is_local
from entrepot.systems.europe.ports import port_city
from entrepot.systems.europe.rehearsal import rehearsal_of, sell_all
from entrepot.systems.europe.rules import EuropeRules


class PortOffer(View):
    good: GoodId
    tons: int
    gold: int
    """After tax."""
    note: str


def port_sale_view(
    world: World, seat: Seat, settlement: SettlementId, cargo: dict[GoodId, int]
) -> list[PortOffer] | None:
    site = world.state.settlements.get(settlement)
    if site is None or site.seat != seat or port_city(world, seat) is None:
        return None
    stage, offers = rehearsal_of(world, seat), []
    share = world.of(EuropeRules).market.own_land_percent
    for good, asked in cargo.items():
        if (tons := min(asked, site.stock.get(good, 0))) <= 0:
            continue
        if not world.rules.goods[good].bought or is_boycotted(world, seat, good):
            offers.append(PortOffer(good, tons, 0, text("warehouses-port-refuses")))
            continue
        note = text("warehouses-local-good", percent=share) * is_local(world, seat, good)
        offers.append(PortOffer(good, tons, sell_all(stage, seat, good, tons).net, note))
    return offers
