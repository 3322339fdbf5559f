"""Getting native land for colonies that need more."""

from entrepot.core.ids import Tile
from entrepot.kernel import Settlement
from entrepot.systems.peoples.alarm import CONTENT, alarm_of, band_at
from entrepot.systems.peoples.claims import claimant
from entrepot.systems.peoples.land import BuyLand, TakeLand, felt_trespass, land_price
from entrepot.systems.settlements.play.fields import open_tiles, room_in
from entrepot.systems.settlements.workers import workable_tiles
from entrepot.systems.units.play.player import Player

_FEWEST_FIELDS = 2
_SHARE_OF_GOLD = 3


def get_land(player: Player) -> None:
    for colony in player.world.colonies_of(player.seat):
        if player.every(5, colony.id):
            _enlarge(player, colony)


def _enlarge(player: Player, colony: Settlement) -> None:
    """Buy when there is no room, and take only what a colony cannot live without."""
    world, seat = player.world, player.seat
    claims = {t: v for t in workable_tiles(world, colony) if (v := claimant(world, seat, t))}
    if not claims:
        return
    hemmed_in = len(list(open_tiles(player, colony))) < _FEWEST_FIELDS

    def richness(tile: Tile) -> int:
        return sum(world.terrain(tile).yields.values())

    tile = max(claims, key=richness)
    village = claims[tile]
    budget = player.spare_gold if hemmed_in else player.spare_gold // _SHARE_OF_GOLD
    if land_price(world, seat, village, tile) <= budget:
        if hemmed_in or room_in(player, colony) <= 1:
            player.do(BuyLand(tile))
    elif hemmed_in:
        alarm = alarm_of(world, village.seat, seat) + felt_trespass(world, seat, village, tile)
        if band_at(world, alarm) == CONTENT:
            player.do(TakeLand(tile))
