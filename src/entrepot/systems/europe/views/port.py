"""The port screen's first page: the market, the ships and the docks."""

from entrepot.core.ids import GoodId, Seat, UnitId
from entrepot.core.numbers import sign
from entrepot.kernel import Action, Query, Unit, View, World, action, clamp, name_of, text
from entrepot.systems.europe import invoices, market
from entrepot.systems.europe.boycotts import LiftBoycott, back_taxes
from entrepot.systems.europe.cargo import BuyCargo, SellCargo
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.ports import in_port, port_name
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.taxes import CheatTax, has_tax_keys
from entrepot.systems.europe.views.harbour import (
    CrossingRow,
    DockRow,
    ShipRow,
    crossings,
    docks,
    ship_row,
)
from entrepot.systems.units.cargo import is_carrier, room_for

TREND_TURNS = 5


deals_in_bulbs = Query[[], bool]()


class PricedOrder(View):
    """A trade of at most one hold, with what it would bring or cost."""

    good: GoodId
    tons: int
    invoice: Invoice
    action: Action


class MarketRow(View):
    good: GoodId
    bid: int
    ask: int | None
    trend: int
    note: str
    buy: PricedOrder | None
    lift: Action | None


class PortView(View):
    name: str
    closed: str
    """Why nothing can be done here, or empty."""
    gold: int
    tax: int
    hold_tons: int
    market: list[MarketRow]
    ships: list[ShipRow]
    chosen: UnitId
    """The ship that trades and boardings are offered for; 0 if there is none."""
    sales: list[PricedOrder]
    crossings: list[CrossingRow]
    docks: list[DockRow]
    tax_keys: list[Action]
    deals_in_bulbs: bool


def port_view(world: World, seat: Seat, unit: UnitId = 0, tons: int = 100) -> PortView | None:
    if not market.has_port(world, seat):
        return None
    nation = world.nation(seat)
    hold = world.rules.units.hold_tons
    tons = clamp(tons, 1, hold)
    ships = [u for u in world.units_of(seat) if is_carrier(world, u) and in_port(world, u)]
    laden_first = sorted(ships, key=lambda ship: (ship.id != unit, not ship.cargo))
    chosen = laden_first[0] if ships else None
    goods = [good for good, row in world.rules.goods.items() if row.bought or row.sold]
    return PortView(
        name=port_name(world, seat),
        closed=_why_closed(world, seat),
        gold=nation.gold,
        tax=nation.tax,
        hold_tons=hold,
        market=[_market_row(world, seat, good, chosen, tons) for good in goods],
        ships=[ship_row(world, ship) for ship in ships],
        chosen=chosen.id if chosen else 0,
        sales=[_sale(world, chosen, good, tons) for good in chosen.cargo] if chosen else [],
        crossings=crossings(world, seat),
        docks=docks(world, seat, chosen),
        tax_keys=_tax_keys(world, seat),
        deals_in_bulbs=bool(deals_in_bulbs(world)),
    )


def _why_closed(world: World, seat: Seat) -> str:
    if world.nation(seat).has_declared:
        return text("europe-closed-to-rebels")
    if market.port_of(world, seat).displaced:
        return text("europe-closed-without-city")
    return ""


def _market_row(world: World, seat: Seat, good: GoodId, ship: Unit | None, tons: int) -> MarketRow:
    port = market.port_of(world, seat)
    sold = world.rules.goods[good].sold
    bid = market.bid(world, seat, good)
    changes = port.history.get(good, [(0, bid)])
    earlier = [then for turn, then in changes if turn <= world.turn - TREND_TURNS]
    row = MarketRow(
        good=good,
        bid=bid,
        ask=market.ask(world, seat, good) if sold else None,
        trend=sign(bid - (earlier[-1] if earlier else changes[0][1])),
        note="",
        buy=_purchase(world, ship, good, tons) if ship and sold else None,
        lift=None,
    )
    if invoices.is_local(world, seat, good):
        row.note = text("europe-sells-at", percent=world.of(EuropeRules).market.own_land_percent)
    if good in port.boycotts:
        cost = back_taxes(world, seat, good)
        name = name_of(world, good)
        row.note = text("europe-boycott")
        row.lift = action(
            world,
            seat,
            text("europe-lift", cost=cost),
            LiftBoycott(good),
            hint=text("europe-lift-hint", name=name),
        )
    return row


def _sale(world: World, ship: Unit, good: GoodId, tons: int) -> PricedOrder:
    tons = min(tons, ship.cargo[good])
    label = text("europe-sell", tons=tons, name=name_of(world, good))
    sell = action(world, ship.seat, label, SellCargo(ship.id, good, tons))
    return PricedOrder(good, tons, invoices.sale_invoice(world, ship.seat, good, tons), sell)


def _purchase(world: World, ship: Unit, good: GoodId, tons: int) -> PricedOrder:
    tons = min(tons, room_for(world, ship, good)) or tons
    cost = invoices.purchase_cost(world, ship.seat, good, tons)
    label = text("europe-buy", tons=tons, name=name_of(world, good), cost=cost)
    buy = action(world, ship.seat, label, BuyCargo(ship.id, good, tons))
    return PricedOrder(good, tons, Invoice(-cost, 0, -cost), buy)


def _tax_keys(world: World, seat: Seat) -> list[Action]:
    if not has_tax_keys(world):
        return []
    hint = text("europe-cheat-hint")
    return [
        action(world, seat, text("europe-lower-tax"), CheatTax(up=False), key="[", hint=hint),
        action(world, seat, text("europe-raise-tax"), CheatTax(up=True), key="]", hint=hint),
    ]
