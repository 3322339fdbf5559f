"""What a seat knows, as arrays."""

from collections import Counter
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.game.commands import command_kinds
from entrepot.kernel import World
from entrepot.kernel.units import Place
from entrepot.systems.europe.market import bid, has_port, port_of
from entrepot.systems.settlements.census import population
from entrepot.systems.units.watch import watched_tiles
from entrepot.views.map import visible_units

PLANES = ("terrain", "features", "deposit", "sites", "own units", "foreign units", "subject")
_OWN, _FOREIGN, _NATIVE = 1, 2, 3


def planes(world: World, seat: Seat, subject: Tile) -> NDArray[np.uint8]:
    chart = world.nation(seat).chart
    layers = np.zeros((len(PLANES), world.grid.size), np.uint8)
    terrain, features, deposit, sites, own, foreign, chosen = layers
    terrain[:], features[:], deposit[:] = (
        np.frombuffer(each, np.uint8) for each in (chart.terrain, chart.features, chart.deposit)
    )
    for tile, seen in chart.sites.items():
        sites[tile] = _NATIVE if seen.kind in ("village", "capital") else _FOREIGN
    sites[[site.tile for site in world.settlements_of(seat)]] = _OWN
    for tile in watched_tiles(world, seat) & world.units_by_tile.keys():
        seats = [unit.seat for unit in visible_units(world, seat, tile)]
        own[tile], foreign[tile] = (
            min(255, seats.count(seat)),
            min(255, len(seats) - seats.count(seat)),
        )
    if subject != NOWHERE:
        chosen[subject] = 1
    return layers.reshape(len(PLANES), world.map.height, world.map.width)


def scalars(world: World, seat: Seat, kind: str) -> NDArray[np.float32]:
    """Each as log(1 + x): nine figures; each good's bid, tons aboard and tons in store; and a mark
    on the kind of command that is being spelt."""
    nation, units, sites = world.nation(seat), world.units_of(seat), world.settlements_of(seat)
    places = Counter(unit.place for unit in units)
    figures = [world.turn, nation.gold, nation.tax, population(world, seat), len(sites)]
    figures += [places[place] for place in get_args(Place)]
    aboard, stored = Counter[str](), Counter[str]()
    for unit in units:
        aboard.update(unit.cargo)
    for site in sites:
        stored.update(site.stock)
    quoted = port_of(world, seat).quotes if has_port(world, seat) else {}
    for good in world.rules.goods:
        figures += [bid(world, seat, good) if good in quoted else 0, aboard[good], stored[good]]
    figures += [tag == kind for tag in command_kinds()]
    return np.log1p(np.maximum(np.array(figures, np.float32), 0))
