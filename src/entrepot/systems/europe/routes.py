"""Drawing up trade routes and putting carriers on them."""

from entrepot.core.ids import NOWHERE, Seat, SettlementId, Tile
from entrepot.kernel import Command, Haul, Refusal, World
from entrepot.kernel.refusals import Unknown, check_range
from entrepot.systems.europe import runs
from entrepot.systems.europe.events import RouteLostStop
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.europe.ports import port_tile
from entrepot.systems.europe.refusals import PortClosed, check_open
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import PORT, Route, Stop
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.settlements.founding import check_name
from entrepot.systems.units.checks import OwnUnit, WrongUnit, check_good
from entrepot.systems.units.hauling import press_on, run_hauls
from entrepot.systems.units.hitches import assign
from entrepot.systems.units.roster import give_orders

LEAST_STOPS = 2


class TooManyRoutes(Refusal, frozen=True):
    most: int


class StopOutOfReach(Refusal, frozen=True): ...


class StopRepeated(Refusal, frozen=True): ...


def foreign_stops(world: World, seat: Seat) -> dict[SettlementId, Tile]:
    """Where lands have a demand, routes may call at the charted settlements of friends."""
    if not world.uses("demand"):
        return {}
    return {
        site.id: tile
        for tile, site in world.nation(seat).chart.sites.items()
        if site.kind == "colony" and site.seat != seat and world.at_peace(seat, site.seat)
    }


def _stop_tiles(world: World, seat: Seat) -> dict[SettlementId, Tile]:
    """Everywhere that a route may stop. A port beyond the map is NOWHERE."""
    own = {settlement.id: settlement.tile for settlement in world.settlements_of(seat)}
    port = {} if check_open(world, seat) else {PORT: port_tile(world, seat)}
    return port | own | foreign_stops(world, seat)


def _check_stops(world: World, seat: Seat, by_sea: bool, stops: list[Stop]) -> Refusal | None:
    rules = world.of(EuropeRules).routes
    if refusal := check_range("number_of_stops", len(stops), LEAST_STOPS, rules.most_stops):
        return refusal
    known = _stop_tiles(world, seat)
    for place, stop in enumerate(stops):
        if stop.settlement not in known:
            return (
                PortClosed() if stop.settlement == PORT else Unknown("stop", str(stop.settlement))
            )
        if stop.settlement == stops[place - 1].settlement:
            return StopRepeated()
        for goods in (stop.unload, stop.load):
            if refusal := check_range("number_of_goods", len(goods), 0, rules.most_goods):
                return refusal
            if refusal := next(filter(None, (check_good(world, good) for good in goods)), None):
                return refusal
    tiles = [known[stop.settlement] for stop in stops]
    if by_sea:
        linked = all(tile == NOWHERE or is_port(world, tile) for tile in tiles)
    else:
        linked = NOWHERE not in tiles and len({landmass(world, tile) for tile in tiles}) == 1
    return None if linked else StopOutOfReach()


def _check_route(world: World, seat: Seat, route: int) -> Refusal | None:
    known = has_port(world, seat) and route in port_of(world, seat).routes
    return None if known else Unknown("route", str(route))


class SetRoute(Command, frozen=True):
    """Draw up a new route, or with `route` change one. A stop at settlement 0 is the home port."""

    name: str
    by_sea: bool
    stops: list[Stop]
    route: int = 0

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not has_port(world, seat):
            return PortClosed()
        most = world.of(EuropeRules).routes.most
        if not self.route and len(port_of(world, seat).routes) >= most:
            return TooManyRoutes(most)
        return (
            (_check_route(world, seat, self.route) if self.route else None)
            or check_name(world, self.name)
            or _check_stops(world, seat, self.by_sea, self.stops)
        )

    def apply(self, world: World, seat: Seat) -> None:
        stops = [
            Stop(stop.settlement, list(dict.fromkeys(stop.unload)), list(dict.fromkeys(stop.load)))
            for stop in self.stops
        ]
        route = Route(self.name.strip(), self.by_sea, stops)
        port_of(world, seat).routes[self.route or world.new_id()] = route
        for carrier in runs.carriers_on(world, seat, self.route):
            carrier.haul.stop %= len(stops)
            carrier.path = []
            assign(carrier, runs.ON_ROUTE)
            if not runs.suits(world, carrier, route):
                runs.leave_route(world, carrier, "it_cannot_travel_that_way")


class DeleteRoute(Command, frozen=True):
    """Strike out a route. Its carriers wait for orders."""

    route: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_route(world, seat, self.route)

    def apply(self, world: World, seat: Seat) -> None:
        for carrier in runs.carriers_on(world, seat, self.route):
            runs.leave_route(world, carrier, "the_route_was_struck_out")
        del port_of(world, seat).routes[self.route]


class FollowRoute(Command, frozen=True):
    """Put a carrier on a route, until it is woken."""

    unit: OwnUnit
    route: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := (_check_route(world, seat, self.route)):
            return refusal
        route = port_of(world, seat).routes[self.route]
        if not runs.suits(world, world.state.units[self.unit], route):
            return WrongUnit(self.unit)
        return _check_stops(world, seat, route.by_sea, route.stops)

    def apply(self, world: World, seat: Seat) -> None:
        carrier = world.state.units[self.unit]
        stops = port_of(world, seat).routes[self.route].stops
        is_here = [runs.ROUTE_HAULIER.is_at(world, carrier, stop.settlement) for stop in stops]
        first = is_here.index(True) if any(is_here) else 0
        carrier.haul = Haul(carrier.haul.origin, route=self.route, stop=first)
        assign(carrier, runs.ON_ROUTE)
        if carrier.place == "map":
            give_orders(carrier, "")
        press_on(world, carrier)


def _drop_lost_stops(world: World, seat: Seat) -> None:
    known = _stop_tiles(world, seat)
    for number, route in port_of(world, seat).routes.items():
        kept = [place for place, stop in enumerate(route.stops) if stop.settlement in known]
        if len(kept) == len(route.stops):
            continue
        route.stops = [route.stops[place] for place in kept]
        world.emit(RouteLostStop(seat, route.name))
        for carrier in runs.carriers_on(world, seat, number):
            if len({stop.settlement for stop in route.stops}) < LEAST_STOPS:
                runs.leave_route(world, carrier, "too_few_stops_are_left")
                continue
            if carrier.haul.stop not in kept:
                carrier.path = []
            carrier.haul.stop = sum(place < carrier.haul.stop for place in kept) % len(kept)


def run_routes(world: World, seat: Seat) -> None:
    if has_port(world, seat) and port_of(world, seat).routes:
        _drop_lost_stops(world, seat)
        run_hauls(runs.ON_ROUTE)(world, seat)
