"""The home ports: markets, boycotts, docks, crossings, custom houses and trade routes."""

from entrepot.core.ids import NOWHERE, GoodId
from entrepot.kernel import Haul
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.nations import person_to_move
from entrepot.storage.original.source import Source
from entrepot.storage.original.units import ON_A_ROUTE, stage_of
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.routes import LEAST_STOPS
from entrepot.systems.europe.runs import ON_ROUTE
from entrepot.systems.europe.state import PORT, Europe, Quote, Route, Stop

FIRST_LEGS = (232, 244)
EUROPE_STOP = 999


def bring_ports(source: Source) -> None:
    world, save = source.world, source.save
    for power, record in enumerate(save.nations):
        port = port_of(world, source.seats[power])
        for number, good in enumerate(numbering.GOODS):
            price = max(0, record.prices[number])
            port.quotes[good] = Quote(price, record.counters[number], record.net_sold[number])
            world.of(Europe).memory[port.market][good] = save.header.market_memory[number]
        port.boycotts = goods(record.boycotts)
        port.candidates = [numbering.profession(number) for number in record.candidates]
        port.crosses = max(0, record.crosses)
        port.recruits_bought = record.recruits_bought
        port.had_immigrant = record.flags.had_immigrant
        port.artillery_bought = record.artillery_bought
        port.war_chest = max(0, record.war_chest)
    at_home = port_of(world, person_to_move(save)).royal_force
    at_home.update({kind: max(0, save.header.royal_force[kind]) for kind in at_home})
    if save.header.flags.cheats:
        world.of(Europe).cheated = True
        source.leave_out("fame")


def bring_custom_houses(source: Source) -> None:
    for place, colony in source.colonies.items():
        if "custom_house" in colony.buildings:
            source.world.of(Europe).exports[colony.id] = goods(source.save.colonies[place].exports)


def bring_crossings(source: Source) -> None:
    world = source.world
    for place, ship in source.units.items():
        record = source.save.units[place]
        if ship.place == "map" or world.type_of(ship).domain != "sea":
            continue
        if ship.place != "port":
            ship.work = 2 if stage_of(record) in FIRST_LEGS else 1
        landfall = source.tile(record.goal_x, record.goal_y)
        if landfall != NOWHERE and world.terrain(landfall).water:
            world.of(Europe).left_from[ship.id] = landfall


def bring_routes(source: Source) -> None:
    """In the original all routes are the person's."""
    world, save = source.world, source.save
    port = port_of(world, person_to_move(save))
    ids = {}
    for number, record in enumerate(save.routes[: save.header.route_count]):
        stops = [_stop_at(source, stop, port.seat) for stop in record.stops[: record.stop_count]]
        kept = [stop for stop in stops if stop and (record.by_sea or stop.settlement != PORT)]
        name = record.name or f"Route {number + 1}"  # not shown
        if len(kept) < LEAST_STOPS:
            source.leave_out("route", name=name)
            continue
        ids[number] = world.new_id()
        port.routes[ids[number]] = Route(name, bool(record.by_sea), kept)
    for place, unit in source.units.items():
        record, kind = save.units[place], world.type_of(unit)
        next_stop, number = divmod(record.detail, 16)
        if record.orders != ON_A_ROUTE or unit.seat != port.seat:
            continue
        route = port.routes[ids[number]] if number in ids else None
        if route and kind.holds and route.by_sea == (kind.domain == "sea"):
            unit.automation = ON_ROUTE
            unit.haul = Haul(route=ids[number], stop=next_stop % len(route.stops))
        else:
            source.leave_out("route-order")


def _stop_at(source: Source, record: Record, seat: int) -> Stop | None:
    unloads, loads = record.unload_and_load_counts
    lists = goods(record.unload[:unloads]), goods(record.load[:loads])
    if record.colony == EUROPE_STOP:
        return Stop(PORT, *lists)
    colony = source.colonies.get(record.colony)
    return Stop(colony.id, *lists) if colony and colony.seat == seat else None


def goods(numbers: list[int]) -> list[GoodId]:
    return [numbering.GOODS[number] for number in dict.fromkeys(numbers)]
