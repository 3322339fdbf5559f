"""Whether an order has changed anything for another person, or could have been seen by one."""

import msgspec

from entrepot.core.ids import NOWHERE, Seat
from entrepot.kernel import World
from entrepot.kernel.cursor import is_awaited
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.units.watch import watched_tiles
from entrepot.views.map import flag_of, visible_units


def glimpse(world: World, seat: Seat) -> tuple[bytes, object]:
    """What is the seat's own, and the strangers that it has in sight."""
    own = (
        (world.turn, world.state.ending, is_awaited(world, seat)),
        (world.nation(seat), world.units_of(seat), world.settlements_of(seat)),
        world.question(seat),
    )
    watched = watched_tiles(world, seat)
    abroad = {u.tile for u in world.state.units.values() if u.seat != seat and u.tile in watched}
    strangers = [
        (unit.id, tile, unit.type, flag_of(world, seat, unit))
        for tile in sorted(abroad)
        for unit in visible_units(world, seat, tile)
        if unit.seat != seat
    ]
    return msgspec.msgpack.encode(own), strangers


def outward_look(world: World, seat: Seat) -> object:
    """All of a realm that a watcher would see. Whether there is one is not the seat's to know."""
    units = [
        (unit.id, unit.tile, unit.type)
        for unit in world.units_of(seat)
        if unit.tile != NOWHERE and not unit.carrier and unit.tile not in world.settlement_at
    ]
    sites = [
        (site.tile, site.kind, site.name, site.population, walls(world, site), site.city.ground())
        for site in world.settlements_of(seat)
    ]
    return units, [(*seen, [*ground]) for *seen, ground in sites], bytes(world.map.features)
