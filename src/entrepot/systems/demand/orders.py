"""Standing orders: how many tons of a good a player turns in each turn in a land."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Command, Refusal, World, ceil_div, clamp
from entrepot.kernel.refusals import NoChange, check_range
from entrepot.systems.demand.markets import check_market
from entrepot.systems.demand.monopolies import tons_to_beat_rivals
from entrepot.systems.demand.prices import quota
from entrepot.systems.demand.rules import DemandRules, OrderMode
from entrepot.systems.demand.state import Commerce, Market, StandingOrder

# A steady order spreads its last tons over this many turns, since an empty turn counts against it.
_EKE_OUT_TURNS = 3


def orders_of(world: World, seat: Seat) -> list[StandingOrder]:
    return world.of(Commerce).orders.get(seat, [])


def order_for(world: World, seat: Seat, land: str, good: GoodId) -> StandingOrder | None:
    for order in orders_of(world, seat):
        if order.good == good and order.land == land:
            return order
    return None


def place_order(world: World, seat: Seat, land: str, good: GoodId) -> StandingOrder:
    """The order that stands, or a new steady one."""
    order = order_for(world, seat, land, good)
    if order is None:
        order = StandingOrder(land, good, "steady")
        world.of(Commerce).orders.setdefault(seat, []).append(order)
    return order


def monopoly_pace(rules: DemandRules, market: Market, seat: Seat, demand: int) -> int:
    """The tons a turn that win the monopoly or keep it, with one to spare."""
    share = ceil_div(demand * rules.share_percent, 100)
    lead = ceil_div(tons_to_beat_rivals(rules, market, seat), max(1, len(market.rounds)))
    # A rival who has just stepped up is answered at once, before its tons have added up.
    lead = max(lead, tons_to_beat_rivals(rules, Market(market.rounds[-1:], market.holder), seat))
    most = quota(rules, demand) if market.holder == seat else demand
    return min(most, max(share, lead) + 1)


def tons_ordered(
    rules: DemandRules, order: StandingOrder, market: Market, seat: Seat, demand: int, stock: int
) -> int:
    """What the order turns in this turn, out of so much stock."""
    match order.mode:
        case "tons":
            tons = order.tons
        case "meet_demand":
            tons = demand
        case "best_price" if market.holder == seat:
            tons = demand
        case "best_price":
            sales = market.rounds[-1].sales if market.rounds else {}
            rivals = sum(sale.tons for seller, sale in sales.items() if seller != seat)
            tons = max(0, 200 * demand // rules.best_price_percent - demand - rivals)
        case "steady":
            pace = min(monopoly_pace(rules, market, seat, demand), ceil_div(stock, _EKE_OUT_TURNS))
            tons = clamp(stock // (2 * rules.cover_turns), pace, demand)
    if market.holder == seat:
        tons = min(tons, quota(rules, demand))
    return min(tons, stock)


class SetStandingOrder(Command, frozen=True):
    """Turn a good in each turn from your warehouses in a land: so many `tons`, enough to
    `meet_demand`, only what fetches the `best_price`, or the `steady` pace of a monopolist."""

    land: str
    good: GoodId
    mode: OrderMode
    tons: int = 0

    def check(self, world: World, seat: Seat) -> Refusal | None:
        least, most = (1, world.of(DemandRules).most_tons) if self.mode == "tons" else (0, 0)
        refusal = check_market(world.rules, self.land, self.good)
        return refusal or check_range("tons", self.tons, least, most)

    def apply(self, world: World, seat: Seat) -> None:
        order = place_order(world, seat, self.land, self.good)
        order.mode, order.tons = self.mode, self.tons


class CancelStandingOrder(Command, frozen=True):
    """Stop turning a good in, and sending it there."""

    land: str
    good: GoodId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_market(world.rules, self.land, self.good):
            return refusal
        return None if order_for(world, seat, self.land, self.good) else NoChange()

    def apply(self, world: World, seat: Seat) -> None:
        orders = orders_of(world, seat)
        orders[:] = [o for o in orders if (o.land, o.good) != (self.land, self.good)]
