"""The board of markets, and one market in full."""

from entrepot.core.ids import NOBODY, GoodId, Seat, SettlementId
from entrepot.core.texts import counted
from entrepot.kernel import Action, Breakdown, View, World, action, say, text
from entrepot.systems.cities.homelands import homeland_of, land_at
from entrepot.systems.demand import markets, monopolies
from entrepot.systems.demand.hitches import is_source
from entrepot.systems.demand.market_day import demand_met, tax_rate
from entrepot.systems.demand.orders import (
    CancelStandingOrder,
    SetStandingOrder,
    monopoly_pace,
    order_for,
)
from entrepot.systems.demand.prices import clear_market, quota
from entrepot.systems.demand.rules import DemandRules, OrderMode
from entrepot.systems.demand.state import Commerce, LandDemand, Market, StandingOrder
from entrepot.systems.demand.supply_lines import Ledger, SupplyGood
from entrepot.systems.demand.views.hitches import HitchView, line_hitches
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.ways import Leg

# A price is quoted for this many times the tons, so that rounding does not hide its tenths.
_PRICE_SCALE = 10

_MODES: tuple[OrderMode, ...] = ("steady", "meet_demand", "best_price")


class MarketShare(View):
    seat: Seat
    tons: int
    turns: int


class MarketCell(View):
    good: GoodId
    demand: int
    price: float
    """What a ton fetched last turn; in an empty market, what the first would."""
    recent_demand: int
    """Over the turns that a monopoly is judged by, as are the next two."""
    shares: list[MarketShare]
    tons_needed: int
    holder: Seat
    distance: str
    """How far the seat is from the monopoly, in a word or two."""
    has_goods: bool
    has_order: bool
    hitch: str


class LandBoard(View):
    id: str
    is_home: bool
    tax: int
    met_percent: int
    luxury_met_percent: int
    happiness: Breakdown
    goods: list[MarketCell]
    crafts: list[MarketCell]


class TradeView(View):
    lands: list[LandBoard]
    monopolies: int
    legacy_at: int
    victory_at: int
    income: Breakdown
    """Last turn's, by land."""


class MarketSource(View):
    settlement: SettlementId
    name: str
    gathers: int
    stock: int
    way: str


class OrderChoice(View):
    action: Action
    chosen: bool


class MarketView(View):
    land: str
    cell: MarketCell
    demand: Breakdown
    base_price: int
    standing: list[str]
    supply: Action | None
    """None once the line runs."""
    cancel: Action | None
    choices: list[OrderChoice]
    ordered_tons: int
    most_tons: int
    gathering_turns: int
    sources: list[MarketSource]
    under_way: int
    hitches: list[HitchView]


def trade_view(world: World, seat: Seat) -> TradeView | None:
    if not world.uses("demand"):
        return None
    rules, ledger = world.of(DemandRules), Ledger(world, seat)
    income = Breakdown()
    for land, trade in world.of(Commerce).lands.items():
        for market in trade.markets.values():
            if market.rounds and (sale := market.rounds[-1].sales.get(seat)):
                income.add(land, sale.payout)
                income.add("tax", -sale.tax)
    return TradeView(
        lands=[_land(ledger, land) for land in world.rules.lands],
        monopolies=len(monopolies.monopolies_of(world, seat)),
        legacy_at=rules.legacy_monopolies,
        victory_at=rules.victory_monopolies,
        income=income,
    )


def _land(ledger: Ledger, land: str) -> LandBoard:
    world, seat = ledger.world, ledger.seat
    trade = world.of(Commerce).lands.get(land) or LandDemand()
    cells = [_cell(ledger, land, good) for good in markets.demanded_goods(world.rules, land)]

    def met_percent(luxury: bool) -> int:
        met, demanded = demand_met(world, trade, luxury)
        return 100 * met // max(1, demanded)

    return LandBoard(
        id=land,
        is_home=land == homeland_of(world, seat),
        tax=tax_rate(world, seat, land),
        met_percent=met_percent(False),
        luxury_met_percent=met_percent(True),
        happiness=Breakdown({"demand_met": trade.happiness, "luxuries": trade.luxury_happiness}),
        goods=[cell for cell in cells if not markets.is_luxury(world.rules, cell.good)],
        crafts=[cell for cell in cells if markets.is_luxury(world.rules, cell.good)],
    )


def _cell(ledger: Ledger, land: str, good: GoodId) -> MarketCell:
    world, seat = ledger.world, ledger.seat
    market = markets.market_of(world, land, good)
    demand = markets.latest_demand(world, land, good)
    order = order_for(world, seat, land, good)
    record = sorted(monopolies.standings(market).items(), key=lambda each: -each[1].tons)
    hitches = line_hitches(ledger, land, good) if order and order.supplied else []
    is_luxury = markets.is_luxury(world.rules, good)
    return MarketCell(
        good=good,
        demand=demand,
        price=_price(world, seat, good, market, demand),
        recent_demand=sum(turn.demand for turn in market.rounds) or demand,
        shares=[MarketShare(seller, *standing) for seller, standing in record],
        tons_needed=0 if is_luxury else _tons_needed(world, seat, market),
        holder=market.holder,
        distance="" if is_luxury else _distance(world, seat, market),
        has_goods=any(is_source(world, site, good) for site in ledger.sites),
        has_order=order is not None,
        hitch=hitches[0].lack if hitches else "",
    )


def _price(world: World, seat: Seat, good: GoodId, market: Market, demand: int) -> float:
    """For this seat, by the market's own rule."""
    sales = market.rounds[-1].sales if market.rounds else {}
    offers = {seller: sale.tons for seller, sale in sales.items()}
    offers.setdefault(seat, 1)
    base = world.rules.wares[good].price * _PRICE_SCALE
    sale = clear_market(world.of(DemandRules), base, demand, offers, market.holder)[seat]
    return round(sale.payout / sale.tons / _PRICE_SCALE, 1)


def _tons_needed(world: World, seat: Seat, market: Market) -> int:
    rules = world.of(DemandRules)
    beating = monopolies.tons_to_beat_rivals(rules, market, seat)
    return max(monopolies.least_tons(rules, market), beating)


def _distance(world: World, seat: Seat, market: Market) -> str:
    own = monopolies.standings(market).get(seat, monopolies.Standing())
    short = _tons_needed(world, seat, market) - own.tons
    if market.holder == seat:
        return text("demand-yours")
    if not market.rounds:
        return ""
    if short > 0:
        return counted(short, "ton")
    turns = world.of(DemandRules).active_turns - own.turns
    return counted(turns, "turn") if turns > 0 else text("demand-due")


def market_view(world: World, seat: Seat, land: str, good: GoodId) -> MarketView | None:
    if not world.uses("demand") or markets.check_market(world.rules, land, good):
        return None
    ledger = Ledger(world, seat)
    order = order_for(world, seat, land, good)
    hint = text("demand-supply-hint")
    supply = action(
        world,
        seat,
        say(world, "demand-supply", good=good, land=land),
        SupplyGood(good, land),
        hint=hint,
        key="s",
    )
    cancel = action(world, seat, text("demand-stop"), CancelStandingOrder(land, good))
    arriving = [
        cargo.get(good, 0)
        for place, cargo in ledger.coming.items()
        if land_at(world, world.state.settlements[place].tile) == land
    ]
    return MarketView(
        land=land,
        cell=_cell(ledger, land, good),
        demand=markets.demand_for(world, markets.census(world, land), good),
        base_price=world.rules.wares[good].price,
        standing=_standing(world, seat, land, good),
        supply=None if order and order.supplied else supply,
        cancel=cancel if order else None,
        choices=_choices(world, seat, land, good, order),
        ordered_tons=order.tons if order else 0,
        most_tons=world.of(DemandRules).most_tons,
        gathering_turns=world.of(WarehouseRules).gathering_turns,
        sources=_sources(ledger, land, good),
        under_way=sum(arriving),
        hitches=line_hitches(ledger, land, good),
    )


def _standing(world: World, seat: Seat, land: str, good: GoodId) -> list[str]:
    rules, market = world.of(DemandRules), markets.market_of(world, land, good)
    if markets.is_luxury(world.rules, good):
        return [text("demand-luxury")]
    demand = markets.latest_demand(world, land, good)
    own = monopolies.standings(market).get(seat, monopolies.Standing())
    needed, pace = _tons_needed(world, seat, market), monopoly_pace(rules, market, seat, demand)
    record = text("demand-record", tons=own.tons, turns=own.turns, window=rules.window)
    if market.holder == seat:
        most = quota(rules, demand)
        return [
            text("demand-monopoly-yours", tons=most),
            text("demand-keeping", record=record, tons=needed),
        ]
    holder = (
        text("demand-no-holder")
        if market.holder == NOBODY
        else say(world, "demand-holder", holder=market.holder)
    )
    terms = text("demand-monopoly-takes", tons=pace, turns=rules.window, active=rules.active_turns)
    return [
        f"{holder} {terms}",
        record,
        *_shortfall(world, seat, market, good, pace),
    ]


def _shortfall(world: World, seat: Seat, market: Market, good: GoodId, pace: int) -> list[str]:
    """A warning, if no run of turns could reach the pace with all that is had and is coming."""
    sites, turns = world.settlements_of(seat), world.of(WarehouseRules).gathering_turns
    gathered = sum(harvest(world, site).get(good, 0) for site in sites)
    had = sum(site.stock.get(good, 0) for site in sites)
    had += sum(unit.cargo.get(good, 0) for unit in world.units_of(seat))
    window = world.of(DemandRules).window
    sold = [turn.sales[seat].tons if seat in turn.sales else 0 for turn in reversed(market.rounds)]
    best = max(
        sum(sold[: window - ahead]) + had + gathered * ahead // turns
        for ahead in range(1, window + 1)
    )
    if not gathered or best >= pace * window:
        return []
    return [text("demand-shortfall", tons=round(gathered / turns, 1))]


def _choices(
    world: World, seat: Seat, land: str, good: GoodId, order: StandingOrder | None
) -> list[OrderChoice]:
    return [
        OrderChoice(
            action(
                world,
                seat,
                text(f"demand-mode-{mode}"),
                SetStandingOrder(land, good, mode),
                hint=text(f"demand-mode-{mode}-hint"),
            ),
            chosen=order is not None and order.mode == mode,
        )
        for mode in _MODES
    ]


def _sources(ledger: Ledger, land: str, good: GoodId) -> list[MarketSource]:
    world = ledger.world
    sources = []
    for site in ledger.sites:
        if is_source(world, site, good):
            is_here = land_at(world, site.tile) == land
            way = (
                text("demand-sold-here")
                if is_here
                else way_words(world, ledger.ways_into(land).get(site.id))
            )
            gathers, stock = harvest(world, site).get(good, 0), site.stock.get(good, 0)
            sources.append(MarketSource(site.id, site.name, gathers, stock, way))
    return sources


def way_words(world: World, leg: Leg | None) -> str:
    if leg is None:
        return text("demand-no-way")
    return say(world, "demand-way", by=leg.by, settlement=leg.to)
