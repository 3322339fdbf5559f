"""Supply lines: standing orders that warehouses keep filled by themselves.

Nothing is planned further than the next warehouse. Each one that is ready to launch looks at what
the lines lack, and sends its best load one leg along the quickest way, so a re-export is just a
warehouse passing on what its own land can spare.
"""

from typing import NamedTuple

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Command, Refusal, Settlement, Stock, World, add_tons
from entrepot.kernel.refusals import NoChange
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand.market_day import is_barred
from entrepot.systems.demand.markets import check_market, latest_demand, market_of
from entrepot.systems.demand.orders import (
    monopoly_pace,
    order_for,
    orders_of,
    place_order,
    tons_ordered,
)
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import StandingOrder
from entrepot.systems.settlements.stores import UNLIMITED, free_storage
from entrepot.systems.warehouses import convoys, network, ways
from entrepot.systems.warehouses.crafts import has_workshop, resource_of, tend_workshop
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.launching import fill, launch, spare_stock
from entrepot.systems.warehouses.rules import FLEET, WAGON, WarehouseRules
from entrepot.systems.warehouses.sites import capacity, open_warehouse, warehouse_of, warehouses_of
from entrepot.systems.warehouses.ways import Leg


class Load(NamedTuple):
    """What one warehouse has for one leg, the most needed goods first."""

    to: SettlementId
    by: str
    cargo: Stock
    urgency: int


class Ledger:
    """One nation's goods, land by land, against what its standing orders want."""

    def __init__(self, world: World, seat: Seat, packets: bool = False) -> None:
        """With `packets` it reckons on a ship to serve the lines, even if none does yet."""
        self.world, self.seat = world, seat
        self._packets = packets or ways.has_packets(world, seat)
        self.sites = warehouses_of(world, seat)
        self.lines = [
            order
            for order in orders_of(world, seat)
            if order.supplied and not is_barred(world, seat, order.land, order.good)
        ]
        self.coming = convoys.inbound(world, seat)
        self.held: dict[str, Stock] = {}
        """In each land's warehouses, or on the way to them."""
        stocks = [(site, site.stock) for site in self.sites]
        stocks += [(world.state.settlements[to], cargo) for to, cargo in self.coming.items()]
        for place, stock in stocks:
            self._count(place, stock, 1)
        self._afar: dict[tuple[str, GoodId], list[tuple[int, int]]] = {}
        """The turns to go and the tons of each cargo that is under way."""
        for carrier in world.units_of(seat):
            if carrier.path and carrier.cargo and (to := convoys.destination_of(world, carrier)):
                turns = len(carrier.path) // world.type_of(carrier).moves
                for good, tons in carrier.cargo.items():
                    self._afar.setdefault((land_at(world, to.tile), good), []).append((turns, tons))
        self._rates: dict[tuple[str, GoodId], tuple[int, int]] = {}
        self._ways: dict[str, dict[SettlementId, Leg]] = {}

    def _count(self, place: Settlement, stock: Stock, sign: int) -> None:
        held = self.held.setdefault(land_at(self.world, place.tile), {})
        for good, tons in stock.items():
            add_tons(held, good, sign * tons)

    def note(self, site: Settlement, to: SettlementId, cargo: Stock) -> None:
        """A cargo has set out."""
        self._count(site, cargo, -1)
        self._count(self.world.state.settlements[to], cargo, 1)
        for good, tons in cargo.items():
            add_tons(self.coming.setdefault(to, {}), good, tons)

    def ways_into(self, land: str) -> dict[SettlementId, Leg]:
        if land not in self._ways:
            self._ways[land] = ways.ways_into(self.world, self.seat, land, self._packets)
        return self._ways[land]

    def rates(self, order: StandingOrder) -> tuple[int, int]:
        """The tons a turn that the order needs, and that it could sell."""
        key = (order.land, order.good)
        if key not in self._rates:
            self._rates[key] = self._reckon_rates(order)
        return self._rates[key]

    def _reckon_rates(self, order: StandingOrder) -> tuple[int, int]:
        world, rules = self.world, self.world.of(DemandRules)
        market = market_of(world, order.land, order.good)
        demand = latest_demand(world, order.land, order.good)
        most = tons_ordered(rules, order, market, self.seat, demand, UNLIMITED)
        if order.mode != "steady":
            return most, most
        return monopoly_pace(rules, market, self.seat, demand), most

    def spare(self, site: Settlement) -> Stock:
        """What a warehouse can part with. Its own land's orders are served first."""
        land = land_at(self.world, site.tile)
        spare = spare_stock(self.world, site)
        for good in list(spare):
            if order := order_for(self.world, self.seat, land, good):
                # Twice the usual cover, so that what has just come in is not sent back.
                kept = 2 * self.rates(order)[0] * self.world.of(DemandRules).cover_turns
                at_hand = self.held_within(land, good, self.world.of(DemandRules).cover_turns)
                add_tons(spare, good, min(0, at_hand - kept - spare[good]))
        return spare

    def loads(self, site: Settlement) -> list[Load]:
        """What the lines want from a warehouse, for each way out of it."""
        spare = self.spare(site)
        least = self.world.of(WarehouseRules).least_cargo
        if sum(spare.values()) < least:
            return []
        cargoes: dict[tuple[SettlementId, str], Stock] = {}
        urgency: dict[tuple[SettlementId, str], int] = {}
        allotted: dict[tuple[str, GoodId], int] = {}
        # First every line gets what it needs, the oldest first; then what it could sell besides.
        for is_need in (True, False):
            for line in self.lines:
                leg = self.ways_into(line.land).get(site.id) if line.good in spare else None
                if leg is None:
                    continue
                way, key = (leg.to, leg.by), (line.land, line.good)
                cargo = cargoes.setdefault(way, {})
                lacking = self._lacking(line, leg, is_need) - allotted.get(key, 0)
                if is_need and lacking > 0:
                    lacking = max(lacking, least)
                room = self._room(leg, line.good) - cargo.get(line.good, 0)
                tons = max(0, min(spare[line.good], lacking, room))
                add_tons(spare, line.good, -tons)
                add_tons(cargo, line.good, tons)
                allotted[key] = allotted.get(key, 0) + tons
                urgency[way] = urgency.get(way, 0) + (4 * tons if is_need else tons)
        return [
            Load(*way, cargo, urgency[way])
            for way, cargo in cargoes.items()
            if sum(cargo.values()) >= least
        ]

    def _lacking(self, line: StandingOrder, leg: Leg, is_need: bool) -> int:
        need, most = self.rates(line)
        turns = leg.turns + self.world.of(DemandRules).cover_turns
        # A cargo that would arrive after this one does not fill the gap.
        held = self.held_within(line.land, line.good, leg.turns)
        return (need if is_need else most) * turns - held

    def held_within(self, land: str, good: GoodId, turns: int) -> int:
        late = sum(tons for due, tons in self._afar.get((land, good), ()) if due > turns)
        return self.held.get(land, {}).get(good, 0) - late

    def _room(self, leg: Leg, good: GoodId) -> int:
        """At the end of the way a convoy waits, and unloads as its goods are sold."""
        if leg.is_last:
            return UNLIMITED
        stop = self.world.state.settlements[leg.to]
        return free_storage(self.world, stop, good) - self.coming.get(leg.to, {}).get(good, 0)


def dispatch(world: World, seat: Seat) -> None:
    """Launch the most needed load from each warehouse that is ready to."""
    if not any(order.supplied for order in orders_of(world, seat)):
        return
    ledger = Ledger(world, seat)
    for site in ledger.sites:
        if warehouse_of(world, site).next_launch > world.turn:
            continue
        loads = [load for load in ledger.loads(site) if load.by in (FLEET, WAGON)]
        if load := max(loads, key=lambda load: load.urgency, default=None):
            cargo = fill(load.cargo, capacity(world, site, load.by))
            convoy = launch(world, site, load.by, cargo)
            convoys.send(world, convoy, world.state.settlements[load.to])
            ledger.note(site, load.to, cargo)


class SupplyGood(Command, frozen=True):
    """Supply a good to a land from wherever you have it: this places a steady standing order if
    none stands, sets free workshops to a craft, and keeps wagons and fleets running."""

    good: GoodId
    land: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_market(world.rules, self.land, self.good):
            return refusal
        order = order_for(world, seat, self.land, self.good)
        return NoChange() if order and order.supplied else None

    def apply(self, world: World, seat: Seat) -> None:
        place_order(world, seat, self.land, self.good).supplied = True
        if resource := resource_of(world, self.good):
            _set_workshops(world, seat, resource)
        network.keep_network(world, seat)
        dispatch(world, seat)


def _set_workshops(world: World, seat: Seat, resource: GoodId) -> None:
    for site in warehouses_of(world, seat):
        is_free = has_workshop(world, site) and not warehouse_of(world, site).repeat
        if is_free and (resource in site.stock or resource in harvest(world, site)):
            open_warehouse(world, site).repeat = resource
            tend_workshop(world, site)
