"""Where the modern age's resources lie hidden, and what a nation can guess of them."""

from itertools import cycle

from entrepot.core.dice import Dice
from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Settlement, World, ceil_div
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import ColonialWars
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.state import Geography
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.state import Outposts

_LIKELY = 60
"""How many times likelier a tile of the right terrain is."""


def prospects(world: World) -> dict[Tile, str]:
    return world.of(ColonialWars).prospects or _hide(world)


def fix_prospects(world: World) -> None:
    """Once, so that clearing a forest moves nothing."""
    world.of(ColonialWars).prospects = prospects(world)


def _hide(world: World) -> dict[Tile, str]:
    dice, hidden = Dice(world.state.seed, "prospects"), dict[Tile, str]()
    taken = {deposit.tile for deposit in world.of(Geography).late_deposits} | world.built_on.keys()
    lands: dict[int, list[Tile]] = {}
    for tile, land in enumerate(world.map.land):
        terrain = world.terrain(tile)
        if land and terrain.habitable and terrain.yields and not terrain.water:
            lands.setdefault(land, []).append(tile)
    for good, lode in world.of(ColonialWarRules).prospects.items():
        luck = dice.noise(world.grid.size).tolist()
        for tiles, sparse in zip(lands.values(), cycle(dice.shuffled(lode.tiles_per_deposit))):
            free = [t for t in tiles if not (world.map.deposit[t] or t in taken or t in hidden)]
            free.sort(key=lambda t: luck[t] // (_LIKELY if world.terrain_id(t) in lode.on else 1))
            hidden |= dict.fromkeys(free[: ceil_div(len(tiles), sparse)], good)
    return hidden


def prospect_range(world: World, seat: Seat, sites: list[Settlement], good: str) -> tuple[int, int]:
    """The deposits within reach of these are sure to lie between the two."""
    rules, hidden = world.of(ColonialWarRules), prospects(world)
    tiles = {tile for site in sites for tile in tiles_in_reach(world, site.tile, site.kind)}
    account = world.of(Outposts).charters.get(seat)
    unknown = set(tiles)
    for peak in account.surveys if account else ():
        unknown.difference_update(world.grid.square(peak, world.of(OutpostRules).survey_radius))
    seen, unseen = (sum(hidden.get(t) == good for t in each) for each in (tiles - unknown, unknown))
    likely = sum(world.terrain_id(tile) in rules.prospects[good].on for tile in unknown)
    doubt = ceil_div(likely * _LIKELY + len(unknown), _LIKELY * rules.tiles_per_doubt)
    # The truth lies anywhere in the range, or its middle would give it away.
    below = (
        doubt
        * Dice(world.state.seed, f"doubt/{seat}/{good}/{min(tiles, default=0)}").roll(0, 100)
        // 100
    )
    least = seen + max(0, unseen - below)
    return least, least + doubt
