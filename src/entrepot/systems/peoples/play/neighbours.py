"""The villages that a computer player knows of."""

from entrepot.core.ids import Tile
from entrepot.kernel import Village
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.alarm import CONTENT, band_of
from entrepot.systems.peoples.temper import tempers
from entrepot.systems.units.play.player import Player


def charted_villages(player: Player) -> list[Village]:
    village_at = player.world.village_at
    return [village_at[tile] for tile in player.nation.chart.sites if tile in village_at]


def is_safe(player: Player, village: Village) -> bool:
    """A nation that it has not met is hoped to be friendly."""
    world = player.world
    if not world.has_met(player.seat, village.seat):
        return True
    content = band_of(world, village.seat, player.seat) == CONTENT
    return content and player.seat not in tempers(world, village)


def acquaintances(player: Player, tile: Tile, steps: int) -> list[Village]:
    """Those within a walk whose skills and wants it has learned, the nearest first."""
    world = player.world
    known = player.once(
        "acquaintances", lambda: [v for v in charted_villages(player) if player.seat in v.known_to]
    )
    near = [
        village
        for village in known
        if world.grid.steps(tile, village.tile) <= steps
        and landmass(world, tile) == landmass(world, village.tile)
        and village.id in world.state.villages
    ]
    return sorted(near, key=lambda village: world.grid.distance(tile, village.tile))
