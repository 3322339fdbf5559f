"""What a carrier on a trade route does each turn."""

from typing import Final

from entrepot.core.ids import NOWHERE, GoodId, Seat, Tile
from entrepot.model.europe import PORT, Route, Run, Stop
from entrepot.model.europe_events import CargoBoycotted, RouteStopped
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.world import World
from entrepot.systems.europe import cargo, crossing, market
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.invoices import purchase_cost
from entrepot.systems.europe.ports import in_port
from entrepot.systems.europe.refusals import check_port_sells
from entrepot.systems.land.paths import find_path
from entrepot.systems.settlements import stores
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.journeys import gait_of, set_out

ON_ROUTE: Final = "route"


def suits(world: World, carrier: Unit, route: Route) -> bool:
    unit_type = world.type_of(carrier)
    return unit_type.holds > 0 and route.by_sea == (unit_type.domain == "sea")


def run_of(world: World, unit: Unit) -> Run | None:
    return world.state.europe.runs.get(unit.id) if unit.automation == ON_ROUTE else None


def carriers_on(world: World, seat: Seat, route: int) -> list[tuple[Unit, Run]]:
    runs = ((unit, run_of(world, unit)) for unit in world.units_of(seat))
    return [(unit, run) for unit, run in runs if run and run.route == route]


def leave_route(world: World, carrier: Unit, cause: str) -> None:
    run = world.state.europe.runs.pop(carrier.id)
    carrier.automation = ""
    carrier.path = []
    name = market.port_of(world, carrier.seat).routes[run.route].name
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


def proceed(world: World, carrier: Unit, run: Run) -> None:
    if carrier.path or carrier.repair or carrier.place in ("to_port", "from_port"):
        return
    stops = market.port_of(world, carrier.seat).routes[run.route].stops
    stop = stops[run.stop]
    if is_at(world, carrier, stop):
        if stop.settlement == PORT and not run.dealt:
            _deal_in_port(world, carrier, stop)
            run.dealt = True
            return
        if stop.settlement != PORT and (settlement := world.settlement_at.get(carrier.tile)):
            _deal_in_settlement(world, carrier, settlement, stop)
        run.stop = (run.stop + 1) % len(stops)
    run.dealt = False
    _head_for(world, carrier, stops[run.stop])


def _head_for(world: World, carrier: Unit, stop: Stop) -> None:
    if carrier.place == "port":
        crossing.cross_from_port(world, carrier)
        return
    if stop.settlement == PORT:
        goals = crossing.charted_lanes(world, carrier.seat)
        left = crossing.head_for_port(world, carrier)
    else:
        goals = [_tile_of(world, carrier.seat, stop)]
        left = set_out(world, carrier, goals)
    # A stranger in the way may move on, so only the lie of the land ends the run.
    if not left and not find_path(
        world, carrier.seat, gait_of(world, carrier), carrier.tile, goals
    ):
        leave_route(world, carrier, "no_known_way_leads_to_its_next_stop")


def _deal_in_settlement(world: World, carrier: Unit, settlement: Settlement, stop: Stop) -> None:
    for good in stop.unload:
        if tons := carrier.cargo.get(good):
            stores.unload(world, carrier, good, tons)

    def value(good: GoodId) -> int:
        return market.bid(world, carrier.seat, good) * settlement.stock[good]

    # Backwards, so that a tie goes to the later good.
    listed = [good for good in reversed(world.rules.goods) if good in stop.load]
    while ready := [g for g in listed if g in settlement.stock and room_for(world, carrier, g)]:
        good = max(ready, key=value)
        room = min(room_for(world, carrier, good), world.rules.units.hold_tons)
        stores.load(world, carrier, good, min(room, settlement.stock[good]))


def _deal_in_port(world: World, carrier: Unit, stop: Stop) -> None:
    seat = carrier.seat
    for good in stop.unload:
        if good in cargo.saleable(world, carrier):
            cargo.sell(world, carrier, good, carrier.cargo[good])
        elif good in carrier.cargo and is_boycotted(world, seat, good):
            world.emit(CargoBoycotted(seat, carrier.id, good))
    for good in world.rules.goods:
        if good in stop.load and not check_port_sells(world, seat, good):
            tons = min(room_for(world, carrier, good), world.rules.units.hold_tons)
            while purchase_cost(world, seat, good, tons) > max(0, world.nation(seat).gold):
                tons -= 1
            cargo.buy(world, carrier, good, tons)
