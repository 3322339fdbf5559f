"""What a carrier on a trade route does each turn."""

from typing import Final

from entrepot.kernel import NOWHERE, Hitch, Seat, SettlementId, Tile, Unit, World
from entrepot.systems.europe import crossing, market, stops
from entrepot.systems.europe.events import RouteStopped
from entrepot.systems.europe.ports import in_port
from entrepot.systems.europe.state import PORT, Europe, Route, Run, Stop
from entrepot.systems.units.hauling import head_for
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.journeys import obstacle

ON_ROUTE: Final = "route"


def suits(world: World, carrier: Unit, route: Route) -> bool:
    unit_type = world.type_of(carrier)
    return unit_type.holds > 0 and route.by_sea == (unit_type.domain == "sea")


def run_of(world: World, unit: Unit) -> Run | None:
    return world.of(Europe).runs.get(unit.id) if unit.automation == ON_ROUTE else None


def carriers_on(world: World, seat: Seat, route: int) -> list[tuple[Unit, Run]]:
    runs = ((unit, run_of(world, unit)) for unit in world.units_of(seat))
    return [(unit, run) for unit, run in runs if run and run.route == route]


def leave_route(world: World, carrier: Unit, cause: str) -> None:
    run = world.of(Europe).runs.pop(carrier.id)
    assign(carrier, "")
    carrier.path = []
    name = market.port_of(world, carrier.seat).routes[run.route].name
    carrier.hitches.append(Hitch("off_route", route=name, cause=cause))
    world.emit(RouteStopped(carrier.seat, carrier.id, name, cause))


def _tile_of(world: World, seat: Seat, stop: Stop) -> Tile:
    """As the seat knows it: a foreign stop may have gone without its hearing."""
    if settlement := world.state.settlements.get(stop.settlement):
        return settlement.tile
    sites = world.nation(seat).chart.sites
    return next((tile for tile, site in sites.items() if site.id == stop.settlement), NOWHERE)


def is_at(world: World, carrier: Unit, stop: Stop) -> bool:
    """A carrier calls at a foreign settlement by standing beside it."""
    if stop.settlement == PORT:
        return in_port(world, carrier)
    if carrier.place != "map":
        return False
    tile = _tile_of(world, carrier.seat, stop)
    foreign = world.holder(tile) != carrier.seat
    return tile == carrier.tile or (foreign and tile in world.grid.neighbours[carrier.tile])


def stop_reached(world: World, carrier: Unit) -> SettlementId | None:
    run = run_of(world, carrier)
    stop = market.port_of(world, carrier.seat).routes[run.route].stops[run.stop] if run else None
    return stop.settlement if stop and is_at(world, carrier, stop) else None


def proceed(world: World, carrier: Unit, run: Run) -> None:
    route = market.port_of(world, carrier.seat).routes[run.route]
    stops.review_lists(world, carrier, route)
    if carrier.path or carrier.repair or carrier.place in ("to_port", "from_port"):
        return
    stop = route.stops[run.stop]
    has_called = is_at(world, carrier, stop)
    if stop.settlement == PORT:
        if has_called and not run.dealt:
            stops.deal_in_port(world, carrier, stop)
            run.dealt = True
            return
        # It may have been sent on its way by hand.
        has_called = run.dealt
    elif has_called and (site := world.settlement_at.get(carrier.tile)):
        stops.deal_in_settlement(world, carrier, route, site, stop)
        if stops.waits_for_a_load(world, carrier, route, stop):
            hold_up(world, carrier, Hitch("nothing_to_carry"))
            return
    run.stop, run.dealt = (run.stop + has_called) % len(route.stops), False
    _head_for(world, carrier, route.stops[run.stop])


def resume(world: World, carrier: Unit) -> bool:
    """Seek another way to its stop. False if it is on no route."""
    run = run_of(world, carrier)
    if run:
        route = market.port_of(world, carrier.seat).routes[run.route]
        _head_for(world, carrier, route.stops[run.stop])
    return run is not None


def _head_for(world: World, carrier: Unit, stop: Stop) -> None:
    if carrier.place == "port":
        crossing.cross_from_port(world, carrier)
        return
    if stop.settlement == PORT:
        goals = crossing.port_goals(world, carrier)
        has_left = crossing.head_for_port(world, carrier)
    else:
        goals = [_tile_of(world, carrier.seat, stop)]
        has_left = head_for(world, carrier, goals)
    if has_left:
        return
    # A stranger in the way may move on, so only the lie of the land ends the run.
    hitch = obstacle(world, carrier, goals)
    if hitch == Hitch("no_way"):
        leave_route(world, carrier, "no_known_way_leads_to_its_next_stop")
    else:
        hold_up(world, carrier, hitch)
