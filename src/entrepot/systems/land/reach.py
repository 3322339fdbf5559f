"""How far a settlement reaches. `kind` is a settlement's, or that of a sighting of one."""

from entrepot.core.ids import Tile
from entrepot.kernel import Query, World

outpost_reach = Query[[], int]()


def radius_of(world: World, kind: str) -> int:
    return outpost_reach(world) or 0 if kind == "outpost" else world.rules.settlements.reach


def tiles_in_reach(world: World, centre: Tile, kind: str) -> tuple[Tile, ...]:
    """The centre included. Beyond the first ring, the corners are out of reach."""
    radius = radius_of(world, kind)
    return world.grid.square(centre, radius, corners=radius == 1)
