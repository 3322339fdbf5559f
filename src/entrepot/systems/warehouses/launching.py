"""Launching a wagon or a treasure fleet, by hand or by the warehouse's two switches."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Command, Hitch, Refusal, Settlement, Stock, Unit, World, add_tons
from entrepot.kernel.refusals import check_range
from entrepot.systems.cities.homelands import homeland_of, in_homeland, land_at
from entrepot.systems.europe.ports import port_city
from entrepot.systems.settlements.stores import check_tons, free_storage, load
from entrepot.systems.units.checks import UnitOnMap, WrongUnit
from entrepot.systems.units.commands import NoPath
from entrepot.systems.units.hitches import hold_up
from entrepot.systems.units.journeys import plan
from entrepot.systems.units.roster import create_unit, full_moves
from entrepot.systems.warehouses import convoys, network, ways
from entrepot.systems.warehouses.crafts import has_workshop
from entrepot.systems.warehouses.events import FleetLaunched, WagonLaunched
from entrepot.systems.warehouses.rules import FLEET, ConvoyType, WarehouseRules
from entrepot.systems.warehouses.sites import (
    OwnWarehouse,
    capacity,
    check_ware,
    check_warehouse,
    convoy_types,
    open_warehouse,
    warehouse_of,
    wares_in,
)
from entrepot.systems.warehouses.ways import Leg


class NeedsQuay(Refusal, frozen=True): ...


class LaunchesFleets(Refusal, frozen=True): ...


class LaunchedLately(Refusal, frozen=True):
    turns: int


def check_launch(world: World, site: Settlement, convoy: str) -> Refusal | None:
    if convoy not in convoy_types(world, site):
        return NeedsQuay() if convoy == FLEET else LaunchesFleets()
    turns = warehouse_of(world, site).next_launch - world.turn
    return LaunchedLately(turns) if turns > 0 else None


def launch(world: World, site: Settlement, convoy: str, cargo: Stock) -> Unit:
    open_warehouse(world, site).next_launch = world.turn + world.of(WarehouseRules).launch_turns
    unit = create_unit(world, site.seat, convoy, site.tile)
    unit.haul.origin = site.id
    unit.moves = full_moves(world, unit)
    for good, tons in cargo.items():
        load(world, unit, good, tons)
    launched = FleetLaunched if convoy == FLEET else WagonLaunched
    world.emit(launched(site.seat, site.id, unit.id, sum(cargo.values())))
    return unit


def spare_stock(world: World, site: Settlement) -> Stock:
    """The wares that automation may take: all but a lot for each slot and workshop to renew."""
    spare = wares_in(world, site.stock)
    warehouse = warehouse_of(world, site)
    kept = [slot.good for slot in warehouse.slots if slot.renew]
    if warehouse.repeat and has_workshop(world, site):
        kept.append(warehouse.repeat)
    for good in kept:
        add_tons(spare, good, -world.of(WarehouseRules).lot)
    return spare


def fill(wanted: Stock, room: int) -> Stock:
    """As much as fits, in the order given."""
    cargo: Stock = {}
    for good, tons in wanted.items():
        add_tons(cargo, good, min(tons, room - sum(cargo.values())))
    return cargo


def automatic_goals(world: World, site: Settlement) -> list[SettlementId]:
    """The chosen destination, or else any homeland city."""
    chosen = warehouse_of(world, site).destination
    if not convoys.check_destination(world, site.seat, chosen, sell=False):
        return [chosen]
    home = ways.outlets(world, site.seat, homeland_of(world, site.seat))
    return [city for city in home.own or home.foreign if city != site.id]


def automatic_leg(world: World, site: Settlement) -> Leg | None:
    goals = automatic_goals(world, site)
    return ways.ways_to(world, site.seat, goals, packets=False).get(site.id)


def automatic_load(world: World, site: Settlement) -> Stock:
    """The dearest wares first. Supplies are for the colonies, and stay there."""
    wares = world.rules.wares
    spare = spare_stock(world, site)
    goods = [g for g in spare if wares[g].kind != "supply" or in_homeland(world, site)]
    return {good: spare[good] for good in sorted(goods, key=lambda good: -wares[good].price)}


def launch_automatically(world: World, site: Settlement) -> None:
    warehouse = warehouse_of(world, site)
    wanted = automatic_load(world, site)
    least = world.of(WarehouseRules).least_cargo
    if warehouse.next_launch > world.turn or sum(wanted.values()) < least:
        return
    if not warehouse.auto_sail:
        # One waiting for orders is enough.
        if not any(convoys.is_convoy(world, u) for u in world.units_at(site.tile)):
            kind = convoy_types(world, site)[0]
            launch(world, site, kind, fill(wanted, capacity(world, site, kind)))
    elif leg := automatic_leg(world, site):
        cargo = load_for(world, site, leg)
        if sum(cargo.values()) >= least:
            place, is_chosen = world.state.settlements[leg.to], leg.to == warehouse.destination
            convoy = launch(world, site, leg.by, cargo)
            convoys.send(world, convoy, place, _sells(world, site, place), is_chosen)


def _sells(world: World, site: Settlement, place: Settlement) -> bool:
    return warehouse_of(world, site).sell and place is port_city(world, site.seat)


def load_for(world: World, site: Settlement, leg: Leg) -> Stock:
    """What a warehouse would send along a leg by itself."""
    place, wanted = world.state.settlements[leg.to], automatic_load(world, site)
    if not _sells(world, site, place):
        wanted = _within_room(world, site.seat, place, wanted)
    return fill(wanted, capacity(world, site, leg.by))


def _within_room(world: World, seat: Seat, place: Settlement, wanted: Stock) -> Stock:
    """Cut a cargo to what a place can store besides what is already on its way."""
    coming = convoys.inbound(world, seat).get(place.id, {})
    fitting: Stock = {}
    for good, tons in wanted.items():
        if place.seat == seat:
            room = free_storage(world, place, good)
        else:
            is_wanted = world.rules.wares[good].land != land_at(world, place.tile)
            room = world.rules.settlements.storage if is_wanted else 0
        add_tons(fitting, good, min(tons, room - coming.get(good, 0)))
    return fitting


class LaunchConvoy(Command, frozen=True):
    """Launch a wagon or a fleet with any mix of wares. Without a destination it follows the
    warehouse's switch, or awaits orders. `sell` sells the cargo in the Crown's port."""

    settlement: OwnWarehouse
    type: ConvoyType
    cargo: dict[str, int]
    destination: SettlementId = 0
    sell: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        site = world.state.settlements[self.settlement]
        if refusal := check_launch(world, site, self.type):
            return refusal
        for good, tons in self.cargo.items():
            if refusal := check_ware(world, good) or check_tons(
                good, tons, site.stock.get(good, 0)
            ):
                return refusal
        least, most = world.of(WarehouseRules).least_cargo, capacity(world, site, self.type)
        if refusal := check_range("cargo_in_tons", sum(self.cargo.values()), least, most):
            return refusal
        if not self.destination and not self.sell:
            return None
        if refusal := convoys.check_destination(world, seat, self.destination, self.sell):
            return refusal
        place = world.state.settlements[self.destination]
        is_near = place is site or network.turns_from(world, site, self.type, [place])
        return None if is_near else NoPath()

    def apply(self, world: World, seat: Seat) -> None:
        site = world.state.settlements[self.settlement]
        convoy = launch(world, site, self.type, self.cargo)
        warehouse = warehouse_of(world, site)
        if self.destination:
            place = world.state.settlements[self.destination]
            convoys.send(world, convoy, place, self.sell, chosen=True)
        elif warehouse.auto_sail:
            network.keep_network(world, seat)
            leg = automatic_leg(world, site)
            if leg and leg.by == self.type:
                place = world.state.settlements[leg.to]
                convoys.send(world, convoy, place, warehouse.sell, chosen=True)
            elif automatic_goals(world, site):
                hold_up(world, convoy, Hitch("no_way"))


class SendConvoy(Command, frozen=True):
    """Give a wagon, fleet or supply ship its destination."""

    unit: UnitOnMap
    destination: SettlementId
    sell: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        convoy = world.state.units[self.unit]
        if not convoys.is_convoy(world, convoy):
            return WrongUnit(self.unit)
        if refusal := convoys.check_destination(world, seat, self.destination, self.sell):
            return refusal
        goal = world.state.settlements[self.destination].tile
        return NoPath() if plan(world, convoy, [goal]) is None else None

    def apply(self, world: World, seat: Seat) -> None:
        place = world.state.settlements[self.destination]
        convoys.send(world, world.state.units[self.unit], place, self.sell, chosen=True)


class SetWarehouse(Command, frozen=True):
    """Set the two switches, and where convoys go by themselves: 0 for the homeland."""

    settlement: SettlementId
    auto_launch: bool
    auto_sail: bool
    destination: SettlementId = 0
    sell: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = check_warehouse(world, seat, self.settlement)
        if refusal or not (self.destination or self.sell):
            return refusal
        return convoys.check_destination(world, seat, self.destination, self.sell)

    def apply(self, world: World, seat: Seat) -> None:
        warehouse = open_warehouse(world, world.state.settlements[self.settlement])
        warehouse.auto_launch, warehouse.auto_sail = self.auto_launch, self.auto_sail
        warehouse.destination, warehouse.sell = self.destination, self.sell
        network.keep_network(world, seat)
