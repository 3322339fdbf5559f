"""Which tiles native villages call their own."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Query, Village, World


def villages_stamp(world: World) -> tuple[int, int]:
    """Changes whenever a village comes or goes, since ids only rise."""
    villages = world.state.villages
    return len(villages), next(reversed(villages), 0)


def is_claimed(world: World, seat: Seat, tile: Tile) -> bool:
    return claiming_village(world, seat, tile) is not None


claiming_village = Query[[Seat, Tile], Village]()
"""The village whose claim binds this player."""
