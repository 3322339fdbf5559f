"""The map, and what each power has seen of it."""

from entrepot.kernel import Ruleset
from entrepot.kernel.land import DEPLETED, MAJOR_RIVER, MINOR_RIVER, PLOWED, ROAD, Map
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source
from entrepot.systems.land.sight import reveal
from entrepot.systems.land.tiles import place_resources
from entrepot.systems.settlements.roster import look_out

# The terrain layer's bits; the high one makes hills mountains and a river major.
GROUND, RELIEF, RIVER, GREATER = 0x1F, 0x20, 0x40, 0x80
FEATURES = {0x04: DEPLETED, 0x08: ROAD, 0x40: PLOWED}
FIRST_EXPLORED_BIT = 4
RESOURCE_PATTERNS = 16


def read_map(file: Record, rules: Ruleset) -> Map:
    """The ground of a save or of a map file. Resources are placed later, from the seed."""
    width, height = file.header.width, file.header.height
    size = width * height
    ground = Map(
        width,
        height,
        wraps=False,
        terrain=bytearray(size),
        features=bytearray(size),
        resource=bytearray(size),
        deposit=bytearray(size),
        land=bytearray(size),
    )
    codes = {terrain: code for code, terrain in enumerate(rules.terrain_ids)}
    for tile in range(size):
        y, x = divmod(tile, width)
        if y in (0, height - 1):
            terrain = "arctic"
        elif x in (0, width - 1):
            inside = _terrain_of(file.terrain[tile + (1 if x == 0 else -1)])
            terrain = "sea_lane" if rules.terrains[inside].water else "arctic"
        else:
            terrain = _terrain_of(file.terrain[tile])
            if not rules.terrains[terrain].water:
                ground.features[tile] = _features_of(file.terrain[tile], file.features[tile])
        ground.terrain[tile] = codes[terrain]
    return ground


def _terrain_of(byte: int) -> str:
    if byte & RELIEF:
        return "mountains" if byte & GREATER else "hills"
    return numbering.named(numbering.TERRAINS, byte & GROUND) or "ocean"


def _features_of(terrain_byte: int, feature_byte: int) -> int:
    river = (MAJOR_RIVER if terrain_byte & GREATER else MINOR_RIVER) if terrain_byte & RIVER else 0
    return river | sum(ours for theirs, ours in FEATURES.items() if feature_byte & theirs)


def bring_resources(source: Source) -> None:
    """They follow from the seed, and none lies under a village. Seed 0 has none at all."""
    source.world.map.resource_seed = source.save.seed % RESOURCE_PATTERNS
    place_resources(source.world)
    if not source.save.seed:
        source.world.map.resource[:] = bytes(source.world.grid.size)


def bring_charts(source: Source) -> None:
    """The file says which squares were seen, but not when, so each is shown as it is now."""
    world, save = source.world, source.save
    for power in range(len(numbering.POWERS)):
        seat, bit = source.seats[power], 1 << FIRST_EXPLORED_BIT + power
        sees_all = save.header.revealed and world.nation(seat).unaided
        reveal(world, seat, [t for t, byte in enumerate(save.explored) if byte & bit or sees_all])
    for settlement in world.state.settlements.values():
        look_out(world, settlement)
