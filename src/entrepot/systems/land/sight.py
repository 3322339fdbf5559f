"""What a nation learns of the map."""

from collections.abc import Iterable

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import World
from entrepot.kernel.land import SITE, Chart, Sighting
from entrepot.systems.land.rules import LandEffect


def blank_chart(world: World) -> Chart:
    size = world.grid.size
    return Chart(bytearray(size), bytearray(size), bytearray(size), bytearray(size))


def is_explored(world: World, seat: Seat, tile: Tile) -> bool:
    known = world.nation(seat).chart.terrain
    return not known or known[tile] != 0


def reveal(world: World, seat: Seat, tiles: Iterable[Tile]) -> None:
    """Bring a nation's chart up to date for these tiles."""
    chart = world.nation(seat).chart
    if not chart.terrain:
        return
    terrain, features = world.map.terrain, world.map.features
    resource, deposit = world.map.resource, world.map.deposit
    known_terrain, known_features = chart.terrain, chart.features
    known_resource, known_deposit = chart.resource, chart.deposit
    changed = False
    for tile in tiles:
        if known_terrain[tile] != terrain[tile] or known_features[tile] != features[tile]:
            known_terrain[tile] = terrain[tile]
            known_features[tile] = features[tile]
            chart.sites.pop(tile, None)
            changed = True
        if known_resource[tile] != resource[tile] or known_deposit[tile] != deposit[tile]:
            known_resource[tile] = resource[tile]
            known_deposit[tile] = deposit[tile]
            changed = True
        if features[tile] & SITE:
            before = chart.sites.get(tile)
            chart.sites[tile] = now = _sighting(world, tile)
            changed = changed or before is None or before.seat != now.seat
    if changed:
        world.chart_edits[seat] = world.chart_edits.get(seat, 0) + 1


def reveal_around(world: World, seat: Seat, tile: Tile, radius: int) -> None:
    reveal(world, seat, world.grid.square(tile, radius))


def _sighting(world: World, tile: Tile) -> Sighting:
    if village := world.village_at.get(tile):
        kind = "capital" if village.capital else "village"
        return Sighting(village.id, village.seat, kind, size=village.size)
    seen = world.settlement_at[tile]
    walls = world.effects_at(seen).total(LandEffect.WALLS)
    return Sighting(seen.id, seen.seat, seen.kind, seen.name, seen.population, walls)
