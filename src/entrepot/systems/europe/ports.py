"""Where a nation's port is, and who is in it."""

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import Settlement, Unit, World, name_of, translated
from entrepot.systems.europe.events import PortMoved, ShipSeized
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.land.regions import is_port
from entrepot.systems.units.roster import remove_unit


def coastal_colonies(world: World, seat: Seat) -> list[Settlement]:
    return [colony for colony in world.colonies_of(seat) if is_port(world, colony.tile)]


def port_city(world: World, seat: Seat) -> Settlement | None:
    """None for a port that is closed or lies beyond the map."""
    return world.state.settlements.get(port_of(world, seat).city) if is_open(world, seat) else None


def port_tile(world: World, seat: Seat) -> Tile:
    city = port_city(world, seat)
    return city.tile if city else NOWHERE


def port_name(world: World, seat: Seat) -> str:
    if city := port_city(world, seat):
        return city.name
    nation_type = world.rules.nations.get(world.nation(seat).id)
    return translated(world.rules, nation_type.port) if nation_type else name_of(world, "the_port")


def in_port(world: World, unit: Unit) -> bool:
    """On the docks, or in the city that the port lies in."""
    if unit.place == "map":
        return unit.tile == port_tile(world, unit.seat)
    return unit.place == "port"


def on_docks(world: World, seat: Seat) -> list[Unit]:
    """The land units that wait there, not yet aboard a ship."""
    return [
        unit
        for unit in world.units_of(seat)
        if unit.place == "port" and not unit.carrier and world.type_of(unit).domain == "land"
    ]


def units_off_map(world: World, seat: Seat) -> list[Unit]:
    """What a declaration of independence would cost."""
    return [unit for unit in world.units_of(seat) if unit.place != "map"]


def seize_units_off_map(world: World, seat: Seat) -> None:
    for unit in [unit for unit in units_off_map(world, seat) if not unit.carrier]:
        if world.type_of(unit).domain == "sea":
            world.emit(ShipSeized(seat, unit.type))
        remove_unit(world, unit, "seized")


def find_port_a_city(world: World, seat: Seat) -> None:
    """Keep a port in the capital, or failing that in the largest coastal homeland city."""
    if not has_port(world, seat) or not port_of(world, seat).city:
        return
    port, nation = port_of(world, seat), world.nation(seat)
    cities = [city for city in coastal_colonies(world, seat) if world.is_home(seat, city.tile)]
    port.displaced = not cities
    if cities:
        city = max(cities, key=lambda c: (c.id == nation.capital, c.id == port.city, c.population))
        if city.id != port.city:
            port.city = city.id
            world.emit(PortMoved(seat, city.id))
