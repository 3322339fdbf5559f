"""Single fights. The odds are those that a person is shown beside the same enemy."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit
from entrepot.systems.units.commands import Hold
from entrepot.systems.units.new_day import is_dug_in
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.odds import assess


def strike(player: Player, unit: Unit, tiles: list[Tile], least_percent: int) -> bool:
    """Attack whichever of these tiles offers the best odds, if they are good enough."""
    world = player.world
    if not (tiles and player.has(unit)) or unit.place != "map":
        return False
    odds = {
        tile: assess(world, unit, tile).percent
        for tile in world.grid.neighbours[unit.tile]
        if tile in tiles and player.can(Attack(unit.id, tile))
    }
    best = max(odds, key=lambda tile: odds[tile], default=None)
    return best is not None and odds[best] >= least_percent and player.do(Attack(unit.id, best))


def dig_in(player: Player, unit: Unit) -> None:
    player.take(unit)
    if not is_dug_in(unit):
        player.do(Hold(unit.id, "fortify"))


def is_ashore(unit: Unit) -> bool:
    return unit.place == "map" and not unit.carrier
