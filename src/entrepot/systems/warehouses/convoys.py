"""Wagons, fleets and supply ships under way: setting out, delivering and disbanding."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Haul, Hitch, Refusal, Settlement, Stock, Unit, World, add_tons
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.cargo import sell as sell_in_port
from entrepot.systems.europe.events import PortSale
from entrepot.systems.europe.ports import port_city
from entrepot.systems.settlements.stores import put_off
from entrepot.systems.units.events import Arrived, CargoLoaded, CargoUnloaded, GoodsLost, SetOut
from entrepot.systems.units.hauling import Haulier, head_on, open_way
from entrepot.systems.units.hitches import assign, hold_up, move_on
from entrepot.systems.units.roster import dissolve_unit
from entrepot.systems.war.events import UnitCaptured
from entrepot.systems.warehouses.events import ConvoyDelivered, ConvoyDiverted
from entrepot.systems.warehouses.links import link
from entrepot.systems.warehouses.network import is_foreign_market
from entrepot.systems.warehouses.rules import CONVOY, PACKET
from entrepot.systems.warehouses.sites import is_warehouse, warehouses_of

_PATIENCE = 3
"""The turns that a carrier waits for a way before it makes do with another warehouse."""


class NoDestination(Refusal, frozen=True): ...


class NotThePort(Refusal, frozen=True): ...


def is_convoy(world: World, unit: Unit) -> bool:
    return bool(world.type_of(unit).tons)


def is_about_its_trade(world: World, unit: Unit) -> bool:
    """A convoy, or a ship that serves the supply lines."""
    return is_convoy(world, unit) or unit.automation == PACKET


def convoys_of(world: World, seat: Seat) -> list[Unit]:
    types = world.rules.unit_types
    return [unit for unit in world.units_of(seat) if types[unit.type].tons]


def destination_of(world: World, carrier: Unit) -> Settlement | None:
    """None unless the carrier is bound somewhere that will still take it."""
    place = world.state.settlements.get(carrier.haul.destination)
    is_bound = place is not None and carrier.automation in (CONVOY, PACKET)
    return place if place and is_bound and accepts(world, carrier.seat, place) else None


def accepts(world: World, seat: Seat, place: Settlement) -> bool:
    if place.seat == seat:
        return is_warehouse(world, place)
    return is_foreign_market(world, seat, place)


def check_destination(
    world: World, seat: Seat, destination: SettlementId, sell: bool
) -> Refusal | None:
    place = world.state.settlements.get(destination)
    if place is None or not accepts(world, seat, place):
        return NoDestination()
    return NotThePort() if sell and place is not port_city(world, seat) else None


def send(
    world: World, carrier: Unit, place: Settlement, sell: bool = False, chosen: bool = False
) -> None:
    _bind(world, carrier, place.id, sell, chosen)
    carrier.path = []
    head_on(world, carrier)


def _bind(world: World, carrier: Unit, place: SettlementId, sell: bool, chosen: bool) -> None:
    carrier.haul = Haul(carrier.haul.origin, place, sell=sell, chosen=chosen)
    assign(carrier, CONVOY if is_convoy(world, carrier) else PACKET)


def _nearest(world: World, carrier: Unit, sites: list[Settlement]) -> Settlement | None:
    path = open_way(world, carrier, [site.tile for site in sites])
    return None if path is None else world.settlement_at.get(path[-1] if path else carrier.tile)


def send_to_nearest(world: World, carrier: Unit) -> None:
    """For a carrier that was captured, or whose destination no longer takes its cargo."""
    if haven := _nearest(world, carrier, warehouses_of(world, carrier.seat)):
        if carrier.automation and carrier.haul.destination:
            world.emit(ConvoyDiverted(carrier.seat, carrier.id, haven.id))
        send(world, carrier, haven)
        return
    if Hitch("no_warehouse_in_reach") not in carrier.hitches:
        _bind(world, carrier, 0, sell=False, chosen=False)
    carrier.path = []
    hold_up(world, carrier, Hitch("no_warehouse_in_reach"))


def follow_journey(world: World, convoy: Unit) -> None:
    """A convoy that is sent to a warehouse's tile, like any other unit, delivers there.

    It is under way already. To set out again from here would be to react to itself.
    """
    place = world.settlement_at.get(convoy.path[-1]) if convoy.path else None
    if place and place is not destination_of(world, convoy):
        _bind(world, convoy, place.id, sell=False, chosen=True)


class ConvoyHaulier(Haulier):
    """For wagons, fleets and supply ships, and for the ships that serve the supply lines."""

    def destination(self, world: World, carrier: Unit) -> SettlementId | None:
        place = destination_of(world, carrier)
        return place.id if place and carrier.place == "map" else None

    def review(self, world: World, carrier: Unit) -> None:
        if carrier.automation == CONVOY and not (carrier.repair or destination_of(world, carrier)):
            send_to_nearest(world, carrier)

    def call(self, world: World, carrier: Unit) -> None:
        deliver(world, carrier)

    def stand(self, world: World, carrier: Unit, hitch: Hitch) -> None:
        hold_up(world, carrier, hitch)
        haul = carrier.haul
        if haul.lost > _PATIENCE and not (haul.chosen or haul.sell):
            _divert(world, carrier, world.state.settlements[haul.destination])


def _divert(world: World, carrier: Unit, barred: Settlement) -> None:
    """Any other warehouse in the same land serves the same markets, but for where it came from."""
    land, origin = land_at(world, barred.tile), carrier.haul.origin
    others = [
        site
        for site in warehouses_of(world, carrier.seat)
        if land_at(world, site.tile) == land and site.id != origin and site.tile != carrier.tile
    ]
    if land and (haven := _nearest(world, carrier, others)):
        if carrier.cargo:
            world.emit(ConvoyDiverted(carrier.seat, carrier.id, haven.id))
        send(world, carrier, haven)


def deliver(world: World, carrier: Unit) -> None:
    """What does not fit stays aboard. At a foreign settlement all does, to be turned in."""
    place = destination_of(world, carrier)
    if place is None or place.tile != carrier.tile:
        return
    if carrier.haul.sell and place is port_city(world, carrier.seat):
        _sell_cargo(world, carrier)
        link(world, carrier.haul.origin, place.id)
    tons_before = sum(carrier.cargo.values())
    put_off(world, carrier, carrier.cargo)
    if carrier.cargo:
        hold_up(world, carrier, Hitch("no_room_at", settlement=place.id))
    elif tons_before:
        move_on(carrier)
        world.emit(ConvoyDelivered(carrier.seat, place.id, carrier.type))


def _sell_cargo(world: World, carrier: Unit) -> None:
    for good, tons in list(carrier.cargo.items()):
        if is_boycotted(world, carrier.seat, good):
            hold_up(world, carrier, cargo_hitch("under_boycott", good))
        elif not world.rules.goods[good].bought:
            hold_up(world, carrier, cargo_hitch("port_does_not_buy", good))
        else:
            sell_in_port(world, carrier, good, tons)


def inbound(world: World, seat: Seat) -> dict[SettlementId, Stock]:
    """The cargo on its way to each place, or waiting there."""
    cargoes: dict[SettlementId, Stock] = {}
    for carrier in world.units_of(seat):
        if carrier.cargo and (place := destination_of(world, carrier)):
            for good, tons in carrier.cargo.items():
                add_tons(cargoes.setdefault(place.id, {}), good, tons)
    return cargoes


def note_call(world: World, call: CargoLoaded | CargoUnloaded) -> None:
    carrier = world.state.units.get(call.unit)
    if carrier and isinstance(call, CargoLoaded):
        carrier.haul.origin = call.settlement
    elif carrier:
        link(world, carrier.haul.origin, call.settlement)


def steer(world: World, event: SetOut | Arrived | UnitCaptured) -> None:
    carrier = world.state.units.get(event.unit)
    if carrier and carrier.cargo and isinstance(event, Arrived):
        deliver(world, carrier)
    elif carrier and carrier.cargo and is_convoy(world, carrier):
        (follow_journey if isinstance(event, SetOut) else send_to_nearest)(world, carrier)


def disband_emptied(world: World, event: CargoUnloaded | PortSale | GoodsLost) -> None:
    disband_empty(world, event.seat)


def disband_empty(world: World, seat: Seat) -> None:
    for convoy in convoys_of(world, seat):
        if not convoy.cargo:
            dissolve_unit(world, convoy)
