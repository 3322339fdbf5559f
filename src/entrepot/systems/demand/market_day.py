"""The end of a round: every land's demand is shared among those who turn goods in."""

from typing import NamedTuple

from entrepot.core.ids import NOBODY, GoodId, Seat
from entrepot.kernel import Settlement, Stock, Unit, World, add_tons
from entrepot.systems.cities.homelands import homeland_of, land_at
from entrepot.systems.demand import markets, monopolies
from entrepot.systems.demand.events import GoodsTurnedIn
from entrepot.systems.demand.orders import order_for, tons_ordered
from entrepot.systems.demand.prices import clear_market
from entrepot.systems.demand.rules import DemandEffect, DemandRules
from entrepot.systems.demand.state import Commerce, LandDemand, Market, Round, Sale, StandingOrder
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.outposts.charters import count_shipment
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.links import link
from entrepot.systems.warehouses.network import is_foreign_market
from entrepot.systems.warehouses.sites import warehouses_of
from entrepot.systems.warehouses.supplies import credit


class Stall(NamedTuple):
    """Where goods are turned in from: a warehouse, or a carrier at a foreign settlement."""

    place: Settlement
    stock: Stock
    carrier: Unit | None = None
    is_consigned: bool = False
    """The player sent this cargo to this very settlement, which is order enough to sell it."""


def _stalls_of(world: World, seat: Seat) -> dict[str, list[Stall]]:
    """By land."""
    stalls = [Stall(site, site.stock) for site in warehouses_of(world, seat)]
    for unit in world.units_of(seat):
        if unit.cargo and (stall := stall_of(world, unit)):
            stalls.append(stall)
    by_land: dict[str, list[Stall]] = {land: [] for land in world.rules.lands}
    for stall in stalls:
        if land := land_at(world, stall.place.tile):
            by_land[land].append(stall)
    return by_land


def stall_of(world: World, carrier: Unit) -> Stall | None:
    """A carrier that is only passing by sells nothing."""
    if carrier.place != "map" or carrier.path:
        return None
    for tile in world.grid.neighbours[carrier.tile]:
        town = world.settlement_at.get(tile)
        if town and is_foreign_market(world, carrier.seat, town):
            is_chosen = carrier.haul.chosen
            is_consigned = is_chosen and convoys.destination_of(world, carrier) is town
            return Stall(town, carrier.cargo, carrier, is_consigned)
    return None


def is_barred(world: World, seat: Seat, land: str, good: GoodId) -> bool:
    return land == homeland_of(world, seat) and is_boycotted(world, seat, good)


def tax_rate(world: World, seat: Seat, land: str) -> int:
    """The Crown's writ runs only in the homeland."""
    is_taxed = land == homeland_of(world, seat) and is_open(world, seat)
    return world.nation(seat).tax if is_taxed else 0


def hold_market_day(world: World, only: Seat = NOBODY) -> None:
    """In a rehearsal `only` one seat sells, among rivals who offer what they last did."""
    sellers = [nation.seat for nation in world.powers() if only in (NOBODY, nation.seat)]
    stalls = {seat: _stalls_of(world, seat) for seat in sellers}
    sales: dict[Seat, list[Sale]] = {seat: [] for seat in stalls}
    for land in world.rules.lands:
        trade = world.of(Commerce).lands.setdefault(land, LandDemand())
        people = markets.census(world, land)
        for good in markets.demanded_goods(world.rules, land):
            market = trade.markets.setdefault(good, Market())
            today = Round(markets.demand_for(world, people, good).total)
            today.sales = _trade(world, land, good, today.demand, stalls)
            market.rounds = [*market.rounds, today][-world.of(DemandRules).window :]
            if not markets.is_luxury(world.rules, good):
                monopolies.judge(world, land, good, market)
            for seat in today.sales.keys() & sales.keys():
                sales[seat].append(today.sales[seat])
        _reckon_happiness(world, trade)
    for seat, made in sales.items():
        _sum_up(world, seat, made)
        convoys.disband_empty(world, seat)
    monopolies.reward_monopolists(world)


def _open_for(
    world: World, seat: Seat, land: str, good: GoodId, stalls: list[Stall]
) -> list[Stall]:
    """The stalls that may sell a good."""
    stocked = [stall for stall in stalls if good in stall.stock]
    if stocked and order_for(world, seat, land, good):
        return stocked
    return [stall for stall in stocked if stall.is_consigned]


def offer(
    world: World, seat: Seat, land: str, good: GoodId, demand: int, stalls: list[Stall]
) -> int:
    stock = sum(stall.stock[good] for stall in _open_for(world, seat, land, good, stalls))
    if not stock or is_barred(world, seat, land, good):
        return 0
    order = order_for(world, seat, land, good) or StandingOrder(land, good, "meet_demand")
    market = markets.market_of(world, land, good)
    return tons_ordered(world.of(DemandRules), order, market, seat, demand, stock)


def _trade(
    world: World, land: str, good: GoodId, demand: int, stalls: dict[Seat, dict[str, list[Stall]]]
) -> dict[Seat, Sale]:
    market = markets.market_of(world, land, good)
    last = market.rounds[-1].sales if market.rounds else {}
    offers = {}
    for seat in (nation.seat for nation in world.powers()):
        if seat in stalls:
            offers[seat] = offer(world, seat, land, good, demand, stalls[seat][land])
        elif seat in last:
            offers[seat] = last[seat].tons
    offers = {seat: tons for seat, tons in offers.items() if tons}
    price = world.rules.wares[good].price
    sales = clear_market(world.of(DemandRules), price, demand, offers, market.holder)
    for seat, sale in sales.items():
        if seat not in stalls:
            continue
        for stall, tons in _make_up(world, seat, land, good, sale, stalls[seat][land]):
            _hand_in(world, seat, good, stall, tons)
        world.nation(seat).gold += sale.payout - sale.tax
        if sale.tax:
            port_of(world, seat).war_chest += sale.tax
    return sales


def _make_up(
    world: World, seat: Seat, land: str, good: GoodId, sale: Sale, stalls: list[Stall]
) -> list[tuple[Stall, int]]:
    """Where the tons come from: carriers first, then the warehouses that pay best or hold most.

    Their bonuses and the tax are entered in the sale.
    """

    def paid(stall: Stall, gold: int) -> int:
        effects = world.effects(seat) if stall.carrier else world.effects_at(stall.place)
        return effects.apply(DemandEffect.TURN_IN, gold, good)

    draws = []
    left, payout = sale.tons, sale.payout
    stocked = _open_for(world, seat, land, good, stalls)
    stocked.sort(key=lambda each: (not each.carrier, -paid(each, 100), -each.stock[good]))
    for stall in stocked:
        tons = min(left, stall.stock[good])
        if not tons:
            break
        left -= tons
        share = payout * tons // sale.tons
        sale.payout += paid(stall, share) - share
        draws.append((stall, tons))
    sale.tax = sale.payout * tax_rate(world, seat, land) // 100
    return draws


def _hand_in(world: World, seat: Seat, good: GoodId, stall: Stall, tons: int) -> None:
    add_tons(stall.stock, good, -tons)
    if stall.carrier is None:
        count_shipment(world, stall.place.id, good, tons)
        return
    link(world, stall.carrier.haul.origin, stall.place.id)
    if land_at(world, stall.place.tile) == homeland_of(world, seat):
        credit(world, seat, good, tons)


def demand_met(world: World, trade: LandDemand, luxury: bool) -> tuple[int, int]:
    """The tons met and the tons demanded last turn, of the resources or of the crafts."""
    rounds = [
        market.rounds[-1]
        for good, market in trade.markets.items()
        if market.rounds and markets.is_luxury(world.rules, good) == luxury
    ]
    met = sum(min(turn.demand, sum(sale.tons for sale in turn.sales.values())) for turn in rounds)
    return met, sum(turn.demand for turn in rounds)


def _reckon_happiness(world: World, trade: LandDemand) -> None:
    rules = world.of(DemandRules)
    met, demanded = demand_met(world, trade, luxury=False)
    trade.happiness = rules.happiness * met // max(1, demanded)
    met, demanded = demand_met(world, trade, luxury=True)
    trade.luxury_happiness = rules.luxury_happiness * met // max(1, demanded)


def _sum_up(world: World, seat: Seat, sales: list[Sale]) -> None:
    if sales:
        tax = sum(sale.tax for sale in sales)
        gold = sum(sale.payout for sale in sales) - tax
        world.emit(GoodsTurnedIn(seat, sum(sale.tons for sale in sales), len(sales), gold, tax))
