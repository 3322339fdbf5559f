"""Sales that need no ship: custom houses, and a computer seat's overflow."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Command, Refusal, Settlement, World, add_tons
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.events import CustomHouseSale
from entrepot.systems.europe.invoices import settle_sale
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.europe.quirks import is_mended
from entrepot.systems.europe.refusals import NotDealtIn, PortClosed
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules, Quirk
from entrepot.systems.europe.state import Europe
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.settlements.projects import usable
from entrepot.systems.settlements.siege import is_besieged, is_blockaded
from entrepot.systems.settlements.stores import check_tons, excess
from entrepot.systems.units.checks import check_good


def has_custom_house(world: World, settlement: Settlement) -> bool:
    return has_port(world, settlement.seat) and world.effects_at(settlement).has(
        EuropeEffect.CUSTOM_HOUSE
    )


def exports_of(world: World, settlement: Settlement) -> list[GoodId]:
    return world.of(Europe).exports.get(settlement.id, world.of(EuropeRules).exports.goods)


def is_cut_off(world: World, settlement: Settlement) -> bool:
    """Only a human seat's custom house is ever idle."""
    human = world.nation(settlement.seat).unaided
    return human and (is_besieged(world, settlement) or is_blockaded(world, settlement))


def is_withheld(world: World, seat: Seat, good: GoodId) -> bool:
    """Smugglers care nothing for a boycott, and in the original neither do custom houses."""
    respected = is_mended(world, Quirk.CUSTOM_HOUSE_BOYCOTT) and not world.nation(seat).has_declared
    return respected and is_boycotted(world, seat, good)


def export_tons(world: World, settlement: Settlement, good: GoodId) -> int:
    rules = world.of(EuropeRules).exports
    held = settlement.stock.get(good, 0)
    if held < rules.from_tons or good not in exports_of(world, settlement):
        return 0
    if is_withheld(world, settlement.seat, good):
        return 0
    return max(0, min(held - rules.keep_tons, usable(world, settlement, good)))


def run_custom_house(world: World, settlement: Settlement) -> None:
    if not has_custom_house(world, settlement) or is_cut_off(world, settlement):
        return
    seat = settlement.seat
    for good in world.rules.goods:
        if tons := export_tons(world, settlement, good):
            add_tons(settlement.stock, good, -tons)
            sale = settle_sale(world, seat, good, tons, "custom_house")
            world.emit(
                CustomHouseSale(seat, settlement.id, good, tons, sale.gross, sale.tax, sale.net)
            )


def sell_excess(world: World, settlement: Settlement) -> None:
    """A computer seat loses nothing for want of room."""
    seat = settlement.seat
    if world.nation(seat).unaided or not has_port(world, seat):
        return
    for good, tons in excess(world, settlement).items():
        if not world.rules.goods[good].bought:
            continue
        lot = world.of(EuropeRules).exports.reserve_lots.get(good)
        kept = tons // lot * lot if lot else 0
        add_tons(settlement.stock, good, -tons)
        add_tons(port_of(world, seat).reserve, good, kept)
        settle_sale(world, seat, good, tons - kept, "excess")


class SetExport(Command, frozen=True):
    """Tell a colony's custom house, built or to come, whether to sell a good."""

    settlement: SettlementId
    good: GoodId
    export: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = check_own_colony(world, seat, self.settlement) or check_good(world, self.good)
        if refusal or world.rules.goods[self.good].bought:
            return refusal
        return NotDealtIn(self.good, "buy")

    def apply(self, world: World, seat: Seat) -> None:
        before = exports_of(world, world.state.settlements[self.settlement])
        others = [good for good in before if good != self.good]
        world.of(Europe).exports[self.settlement] = others + [self.good] * self.export


class DrawReserve(Command, frozen=True):
    """Move goods from a computer seat's national reserve into a colony."""

    settlement: SettlementId
    good: GoodId
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not has_port(world, seat):
            return PortClosed()
        return (
            check_own_colony(world, seat, self.settlement)
            or check_good(world, self.good)
            or check_tons(self.good, self.tons, port_of(world, seat).reserve.get(self.good, 0))
        )

    def apply(self, world: World, seat: Seat) -> None:
        add_tons(port_of(world, seat).reserve, self.good, -self.tons)
        add_tons(world.state.settlements[self.settlement].stock, self.good, self.tons)


def would_export(world: World, site: Settlement, good: GoodId) -> bool:
    return has_custom_house(world, site) and export_tons(world, site, good) > 0
