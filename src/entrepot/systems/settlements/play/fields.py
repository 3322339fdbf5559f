"""What the tiles round a colony offer, and how many people they can feed."""

from collections.abc import Iterator
from operator import itemgetter

from entrepot.core.ids import Tile
from entrepot.kernel import FOOD, FREE_COLONIST, LUMBER, Query, Settlement, World
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.land.tiles import resource_at
from entrepot.systems.land.yields import centre_yields, tile_yield
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.settlements.workers import check_workable, reach
from entrepot.systems.units.play.player import Player

# A field that feeds only its own worker is no help.
_LEAST_USEFUL_HARVEST = 3
_MOST_CROWDED = 18

housing_of = Query[[Settlement], int]()


def open_tiles(player: Player, colony: Settlement) -> Iterator[Tile]:
    """Those that it may work without offending a native nation."""
    return (tile for tile in reach(player.world, colony) if _is_open(player, colony, tile))


def _is_open(player: Player, colony: Settlement, tile: Tile) -> bool:
    world = player.world
    is_free = not check_workable(world, colony, tile)
    return is_free and (tile in world.worked_by or not is_claimed(world, player.seat, tile))


def jobs_on(player: Player, tile: Tile) -> list[str]:
    world = player.world
    return list(dict.fromkeys([*world.terrain(tile).yields, *resource_at(world, tile).adds]))


def has_timber(player: Player, colony: Settlement) -> bool:
    return any(LUMBER in player.world.terrain(tile).yields for tile in open_tiles(player, colony))


def room_in(player: Player, colony: Settlement) -> int:
    """How many more people it could feed, house and keep content."""
    most = player.once(("capacity", colony.id), lambda: _capacity(player, colony))
    return most - colony.population


def _capacity(player: Player, colony: Settlement) -> int:
    world, rules = player.world, player.rules
    most = _MOST_CROWDED
    if (housed := housing_of(world, colony)) is not None:
        most = min(most, housed)
    elif player.nation.unaided:
        tory_percent = max(1, 100 - rebel_percent(world, colony))
        most = min(most, (world.difficulty.tory_divisor - 1) * 100 // tory_percent)

    def fed_by(food: int) -> int:
        # Some of the fields are wanted for other things.
        return max(3, 1 + food * 3 // 4 // rules.settlements.food_eaten)

    food = centre_yields(world, colony.tile, colony.liberty_bonus)[FOOD].total
    for harvest, tile in _fields(world, colony):
        if fed_by(food) >= most:
            break
        food += harvest * _is_open(player, colony, tile)
    return min(most, fed_by(food))


def _fields(world: World, colony: Settlement) -> list[tuple[int, Tile]]:
    """The useful harvests in its reach, open to it or not, the best first."""
    tiles, effects, mood = reach(world, colony), world.effects_at(colony), colony.liberty_bonus

    def survey() -> list[tuple[int, Tile]]:
        harvests = [
            (tile_yield(world, tile, job, FREE_COLONIST, mood, effects).total, tile)
            for tile in tiles
            for job in world.terrain(tile).yields
            if world.rules.jobs[job].makes == FOOD
        ]
        return sorted((each for each in harvests if each[0] >= _LEAST_USEFUL_HARVEST), reverse=True)

    pick, land = itemgetter(colony.tile, *tiles), world.map
    stamp = (pick(land.terrain), pick(land.features), pick(land.resource), effects, mood)
    return world.memo(("fields", colony.id), survey, stamp)
