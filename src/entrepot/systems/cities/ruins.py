"""Ruins, which cannot be repaired but only built over."""

from entrepot.core.ids import Tile
from entrepot.kernel import Settlement, World
from entrepot.kernel.settlements import Ruin
from entrepot.systems.cities.events import RuinBuiltOver
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.cities.tiles import building_sites
from entrepot.systems.cities.urban import needs_slot, ruin_under, tiers_of
from entrepot.systems.settlements.events import BuildingCompleted
from entrepot.systems.settlements.workers import move_displaced, remove_building


def ruin_something(world: World, settlement: Settlement, stream: str = "cities") -> Ruin | None:
    """An antiquity building if one stands, else any improvement or slotted building by lot."""
    dice = world.dice(stream)
    buildings = building_sites(world, settlement)
    if ancient := [each for each in buildings if each in world.of(CityRules).antiquity]:
        building = dice.pick(ancient)
        return _ruin_building(world, settlement, building, buildings[building])
    targets = [*buildings.items(), *(("", tile) for tile in settlement.city.improvements)]
    if not targets:
        return None
    building, tile = dice.pick(targets)
    if building:
        return _ruin_building(world, settlement, building, tile)
    return ruin_improvement(world, settlement, tile)


def ruin_improvement(world: World, settlement: Settlement, tile: Tile) -> Ruin:
    settlement.city.improvements.remove(tile)
    return _leave(world, settlement, Ruin(tile, turn=world.turn))


def _ruin_building(world: World, settlement: Settlement, building: str, tile: Tile) -> Ruin:
    """Every tier that shared its slot goes with it."""
    first = tiers_of(world, building)[-1]
    for tier in list(reversed(settlement.buildings)):
        if first in tiers_of(world, tier):
            remove_building(world, settlement, tier)
    return _leave(world, settlement, Ruin(tile, building, world.turn))


def _leave(world: World, settlement: Settlement, ruin: Ruin) -> Ruin:
    settlement.city.ruins.append(ruin)
    move_displaced(world, settlement)
    return ruin


def build_over_ruin(world: World, built: BuildingCompleted) -> None:
    settlement = world.state.settlements.get(built.settlement)
    if settlement is None or not needs_slot(world, built.building):
        return
    if ruin := ruin_under(world, settlement, built.building):
        settlement.city.ruins.remove(ruin)
        world.emit(RuinBuiltOver(settlement.seat, settlement.id, ruin.tile))
