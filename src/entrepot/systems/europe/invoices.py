"""What a trade would bring or cost, and the trade itself. Preview and outcome share one sum."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import World
from entrepot.systems.europe import market
from entrepot.systems.europe.events import PortPurchase, PortSale
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.quirks import is_mended
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import Lot

Channel = Literal["ship", "docks", "custom_house", "excess"]
OVER_THE_COUNTER = ("ship", "docks")


class Invoice(msgspec.Struct, frozen=True):
    """The money of a purchase is negative."""

    gross: int
    tax: int
    net: int


def worth(world: World, seat: Seat, good: GoodId, tons: int) -> int:
    """What the port bids for so many tons, before tax."""
    gross = tons * market.bid(world, seat, good)
    if is_local(world, seat, good):
        return gross * world.of(EuropeRules).market.own_land_percent // 100
    return gross


def is_local(world: World, seat: Seat, good: GoodId) -> bool:
    """Whether the good comes from the land that the port lies in."""
    ware = world.rules.wares.get(good)
    return ware is not None and ware.land == port_of(world, seat).market


def _tax_rate(world: World, seat: Seat, channel: Channel) -> int:
    nation = world.nation(seat)
    taxed = {
        "ship": nation.unaided,
        "docks": nation.unaided and is_mended(world, Quirk.DOCK_SALES),
        "custom_house": not nation.has_declared,
        "excess": False,
    }
    return nation.tax if taxed[channel] else 0


def sale_invoice(
    world: World, seat: Seat, good: GoodId, tons: int, channel: Channel = "ship"
) -> Invoice:
    gross = worth(world, seat, good, tons)
    if channel in OVER_THE_COUNTER:
        port = port_of(world, seat)
        bid = market.bid(world, seat, good)
        for ledger in (port.bought, port.bought_this_turn):
            lots = _oldest(ledger.get(good, []), tons)
            profit = sum(lot.tons * max(0, bid - lot.price) for lot in lots)
            gross = min(gross, tons * bid - profit)
    tax = gross * _tax_rate(world, seat, channel) // 100
    return Invoice(gross, tax, gross - tax)


def purchase_cost(world: World, seat: Seat, good: GoodId, tons: int) -> int:
    ask = market.ask(world, seat, good)
    lots = _oldest(port_of(world, seat).sold_this_turn.get(good, []), tons)
    return tons * ask + sum(lot.tons * max(0, lot.price - ask) for lot in lots)


def settle_sale(world: World, seat: Seat, good: GoodId, tons: int, channel: Channel) -> Invoice:
    """Pay the seller and the Crown, and push the counters. The caller gives up the goods."""
    port = port_of(world, seat)
    invoice = sale_invoice(world, seat, good, tons, channel)
    world.nation(seat).gold += invoice.net
    port.war_chest += invoice.tax
    if channel in OVER_THE_COUNTER and is_mended(world, Quirk.DOCK_SALES):
        _strike_off(port.bought, good, tons)
        unmatched = _strike_off(port.bought_this_turn, good, tons)
        _enter(port.sold_this_turn, good, Lot(unmatched, market.bid(world, seat, good)))
    market.record_sale(world, seat, good, tons)
    return invoice


def settle_purchase(world: World, seat: Seat, good: GoodId, tons: int) -> Invoice:
    """Charge the buyer and push the counters. The caller takes the goods."""
    port = port_of(world, seat)
    cost = purchase_cost(world, seat, good, tons)
    world.nation(seat).gold -= cost
    if is_mended(world, Quirk.DOCK_SALES):
        ask = market.ask(world, seat, good)
        _enter(port.bought, good, Lot(tons, ask))
        unmatched = _strike_off(port.sold_this_turn, good, tons)
        _enter(port.bought_this_turn, good, Lot(unmatched, ask))
    market.record_purchase(world, seat, good, tons)
    return Invoice(-cost, 0, -cost)


def sell_hold(world: World, seat: Seat, good: GoodId, tons: int) -> Invoice:
    """A ship's sale of at most one hold, and the market's answer to it."""
    invoice = settle_sale(world, seat, good, tons, "ship")
    world.emit(PortSale(seat, good, tons, invoice.gross, invoice.tax, invoice.net))
    market.update_after_trade(world, seat, good)
    return invoice


def buy_hold(world: World, seat: Seat, good: GoodId, tons: int) -> Invoice:
    invoice = settle_purchase(world, seat, good, tons)
    world.emit(PortPurchase(seat, good, tons, -invoice.gross))
    market.update_after_trade(world, seat, good)
    return invoice


def holds_of(world: World, tons: int) -> list[int]:
    """Split tons into trades, full holds first."""
    full, rest = divmod(tons, world.rules.units.hold_tons)
    return [world.rules.units.hold_tons] * full + ([rest] if rest else [])


# The ledgers match a trade with the earlier ones that it undoes, so that undoing never pays.


def _oldest(lots: list[Lot], tons: int) -> Iterator[Lot]:
    for lot in lots:
        if tons <= 0:
            return
        yield Lot(min(tons, lot.tons), lot.price)
        tons -= lot.tons


def _strike_off(ledger: dict[GoodId, list[Lot]], good: GoodId, tons: int) -> int:
    """Returns the tons that matched no entry."""
    lots = ledger.pop(good, [])
    for lot in lots:
        matched = min(tons, lot.tons)
        lot.tons -= matched
        tons -= matched
        _enter(ledger, good, lot)
    return tons


def _enter(ledger: dict[GoodId, list[Lot]], good: GoodId, lot: Lot) -> None:
    if not lot.tons:
        return
    lots = ledger.setdefault(good, [])
    if lots and lots[-1].price == lot.price:
        lots[-1].tons += lot.tons
    else:
        lots.append(lot)
