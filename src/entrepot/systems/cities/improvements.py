"""Rural tiles: a few turns' work leaves an improvement, which stays."""

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.events import TileImproved
from entrepot.systems.cities.rules import CityRules


def improve(world: World, settlement: Settlement, tile: Tile) -> None:
    settlement.city.labour.pop(tile, None)
    settlement.city.improvements.append(tile)
    world.built_on[tile] = settlement.id


def _tiles_in_hand(world: World, settlement: Settlement) -> list[Tile]:
    worked = (colonist.tile for colonist in settlement.colonists)
    return [tile for tile in worked if tile != NOWHERE and tile not in world.built_on]


def work_the_land(world: World, settlement: Settlement) -> None:
    labour = settlement.city.labour
    for tile in _tiles_in_hand(world, settlement):
        labour[tile] = labour.get(tile, 0) + 1
        if labour[tile] >= world.of(CityRules).improvement_turns:
            improve(world, settlement, tile)
            world.emit(TileImproved(settlement.seat, settlement.id, tile))
