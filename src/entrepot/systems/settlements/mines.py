"""Mines wear out."""

from entrepot.core.ids import NOWHERE
from entrepot.kernel import Settlement, World
from entrepot.systems.land.events import MineDepleted
from entrepot.systems.land.sight import reveal
from entrepot.systems.land.tiles import deplete, resource_at


def wear_mines(world: World, settlement: Settlement) -> None:
    mines = {
        colonist.tile: rolls
        for colonist in settlement.colonists
        if colonist.tile != NOWHERE
        and (rolls := resource_at(world, colonist.tile).depletion_rolls.get(colonist.job))
    }
    for _ in range(sum(mines.values())):
        settlement.depletion += world.dice("mines").chance(world.level + 1, world.level + 2)
    limit = world.rules.settlements.depletion_limit
    if settlement.depletion >= limit:
        settlement.depletion -= limit
        for tile in mines:
            deplete(world, tile)
            reveal(world, settlement.seat, [tile])
            world.emit(MineDepleted(settlement.seat, settlement.id, tile))
