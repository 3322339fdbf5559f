"""The faith of settlements: their centres, their tiles and their townspeople."""

from collections import Counter

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.tiles import rural_tiles, urban_tiles
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.conversion import Change, Count, Flock, rural_strength
from entrepot.systems.faith.events import CentreBuilt
from entrepot.systems.faith.rules import NO_RELIGION, CreedId
from entrepot.systems.faith.state import Congregation, Faith


def congregation_of(world: World, settlement: Settlement) -> Congregation:
    """For reading only: a settlement that faith has never reached has no record."""
    return world.of(Faith).congregations.get(settlement.id) or Congregation()


def urban_religion(world: World, settlement: Settlement) -> CreedId:
    congregation = world.of(Faith).congregations.get(settlement.id)
    return congregation.urban if congregation else NO_RELIGION


def centre_count(world: World, settlement: Settlement) -> Count:
    return Counter(congregation_of(world, settlement).centres.values())


def rural_faith(world: World, settlement: Settlement) -> dict[Tile, CreedId]:
    """The religion of each rural tile. One that is new takes the commonest."""
    congregation = congregation_of(world, settlement)
    tiles = rural_tiles(world, settlement)
    if list(congregation.rural) == tiles:
        return congregation.rural
    known = {tile: congregation.rural[tile] for tile in tiles if tile in congregation.rural}
    commonest = rural_strength(Counter(known.values()), congregation.urban).religion
    return {tile: known.get(tile, commonest) for tile in tiles}


def flock_of(world: World, settlement: Settlement) -> Flock:
    congregation = congregation_of(world, settlement)
    rural = Counter(rural_faith(world, settlement).values())
    return Flock(congregation.urban, congregation.zeal, rural)


def creeds_of(world: World, settlement: Settlement) -> list[CreedId]:
    """Each citizen's. Rural workers count by their tile, the rest by the urban religion."""
    rural, urban = rural_faith(world, settlement), urban_religion(world, settlement)
    return [rural.get(citizen.tile, urban) for citizen in settlement.colonists]


def free_urban_tiles(world: World, settlement: Settlement) -> list[Tile]:
    centres = congregation_of(world, settlement).centres
    return [tile for tile in urban_tiles(world, settlement) if tile not in centres]


def raise_centre(world: World, seat: Seat, settlement: Settlement) -> None:
    """Build one on a free urban tile. A settlement's first converts all its rural tiles."""
    creed = creed_of(world, seat)
    congregation = world.of(Faith).congregations.setdefault(settlement.id, Congregation())
    if not congregation.centres:
        congregation.rural = dict.fromkeys(rural_tiles(world, settlement), creed)
    congregation.centres[free_urban_tiles(world, settlement)[0]] = creed
    world.emit(CentreBuilt(seat, settlement.seat, settlement.id, creed))


def carry_out(world: World, settlement: Settlement, change: Change) -> None:
    congregations = world.of(Faith).congregations
    if not change.urban and settlement.id not in congregations:
        return
    rural = rural_faith(world, settlement)
    if change.tile_from is not None:
        tile = next(tile for tile, creed in rural.items() if creed == change.tile_from)
        rural[tile] = change.urban
    congregation = congregations.setdefault(settlement.id, Congregation())
    congregation.urban, congregation.zeal, congregation.rural = change.urban, change.zeal, rural
