"""What a carrier on a trade route does each turn."""

from typing import Final

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Hitch, Unit, World
from entrepot.systems.europe import crossing, market, stops
from entrepot.systems.europe.events import RouteStopped
from entrepot.systems.europe.ports import in_port
from entrepot.systems.europe.state import PORT, Route
from entrepot.systems.units.hauling import Haulier, head_on, is_at
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.journeys import obstacle

ON_ROUTE: Final = "route"


def suits(world: World, carrier: Unit, route: Route) -> bool:
    unit_type = world.type_of(carrier)
    return unit_type.holds > 0 and route.by_sea == (unit_type.domain == "sea")


def route_of(world: World, unit: Unit) -> Route | None:
    is_on_one = unit.automation == ON_ROUTE
    return market.port_of(world, unit.seat).routes[unit.haul.route] if is_on_one else None


def carriers_on(world: World, seat: Seat, route: int) -> list[Unit]:
    return [u for u in world.units_of(seat) if u.automation == ON_ROUTE and u.haul.route == route]


def leave_route(world: World, carrier: Unit, cause: str) -> None:
    name = _route(world, carrier).name
    assign(carrier, "")
    carrier.path = []
    carrier.hitches.append(Hitch("off_route", route=name, cause=cause))
    world.emit(RouteStopped(carrier.seat, carrier.id, name, cause))


def _route(world: World, carrier: Unit) -> Route:
    return market.port_of(world, carrier.seat).routes[carrier.haul.route]


class _RouteHaulier(Haulier):
    def destination(self, world: World, carrier: Unit) -> SettlementId:
        return _route(world, carrier).stops[carrier.haul.stop].settlement

    def review(self, world: World, carrier: Unit) -> None:
        stops.review_lists(world, carrier, _route(world, carrier))

    def is_at(self, world: World, carrier: Unit, place: SettlementId) -> bool:
        return in_port(world, carrier) if place == PORT else is_at(world, carrier, place)

    def call(self, world: World, carrier: Unit) -> None:
        """Business in the home port takes the turn."""
        route, haul = _route(world, carrier), carrier.haul
        stop = route.stops[haul.stop]
        if stop.settlement == PORT:
            stops.deal_in_port(world, carrier, stop)
        elif site := world.settlement_at.get(carrier.tile):
            stops.deal_in_settlement(world, carrier, route, site, stop)
            if stops.waits_for_a_load(world, carrier, route, stop):
                hold_up(world, carrier, Hitch("nothing_to_carry"))
                return
        haul.stop = (haul.stop + 1) % len(route.stops)
        if stop.settlement != PORT:
            head_on(world, carrier)

    def set_off(self, world: World, carrier: Unit, place: SettlementId) -> Hitch | None:
        if carrier.place == "port":
            crossing.cross_from_port(world, carrier)
        elif place != PORT:
            return super().set_off(world, carrier, place)
        elif not crossing.head_for_port(world, carrier):
            return obstacle(world, carrier, crossing.port_goals(world, carrier))
        return None

    def stand(self, world: World, carrier: Unit, hitch: Hitch) -> None:
        """A stranger in the way may move on, so only the lie of the land ends the run."""
        if hitch == Hitch("no_way"):
            leave_route(world, carrier, "no_known_way_leads_to_its_next_stop")
        else:
            hold_up(world, carrier, hitch)


ROUTE_HAULIER = _RouteHaulier()


def stop_reached(world: World, carrier: Unit) -> SettlementId | None:
    place = ROUTE_HAULIER.destination(world, carrier)
    return place if ROUTE_HAULIER.is_at(world, carrier, place) else None
