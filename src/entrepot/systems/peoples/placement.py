"""Peopling a new map: native nations or independent powers, and rumours."""

from collections.abc import Iterable

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Village, World
from entrepot.kernel.land import SITE
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.land.state import Geography
from entrepot.systems.peoples.rules import Independents, PeoplesRules
from entrepot.systems.peoples.rumours import place_rumours
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.peoples.villages import add_people, add_village, dice, raise_warriors


def people_the_map(world: World) -> None:
    """To be called once the players are seated and their cities stand."""
    if independents := world.of(PeoplesRules).independents:
        for land in independents.names:
            if land != world.of(Geography).plague_land:
                _add_independents(world, independents, land, independents.per_land)
    else:
        _add_nations(world)
    place_rumours(world)
    for nation in world.powers():
        known = [tile for tile in range(world.grid.size) if is_explored(world, nation.seat, tile)]
        reveal(world, nation.seat, known)


def repeople_plague_land(world: World) -> None:
    """Independent powers come back to it one by one."""
    rules, land = world.of(PeoplesRules).independents, world.of(Geography).plague_land
    if rules and land in rules.names:
        arrivals, rest = divmod(world.turn + 1, rules.plague_turns)
        if not rest and arrivals <= rules.per_land:
            _add_independents(world, rules, land, 1)


def _fit_tiles(world: World) -> list[Tile]:
    rules = world.of(PeoplesRules).placement
    fit = [
        bool(id) and not terrain.water and id not in rules.unfit
        for id, terrain in zip(world.rules.terrain_ids, world.rules.terrain_table, strict=True)
    ]
    land = world.regions
    wonders = [site.tile for site in world.of(Geography).wonders]
    return [
        tile
        for tile, terrain in enumerate(world.map.terrain)
        if fit[terrain]
        and land.sizes[land.of[tile]] >= rules.least_landmass
        and not (world.map.features[tile] & SITE or world.map.deposit[tile])
        and not (tile in world.units_by_tile or tile in wonders)
    ]


def _around(world: World, sites: Iterable[Tile], spacing: int) -> set[Tile]:
    return {tile for site in sites for tile in world.grid.square(site, spacing - 1)}


def _settle(world: World, people: Seat, tile: Tile, capital: bool = False) -> Village:
    village = add_village(world, people, tile, capital)
    raise_warriors(world, village)
    return village


def _add_nations(world: World) -> None:
    rules, grid = world.of(PeoplesRules).placement, world.grid
    fit = _fit_tiles(world)
    capitals = _add_capitals(world, fit)
    blocks: dict[tuple[int, int], list[Tile]] = {}
    for tile in fit:
        x, y = grid.xy(tile)
        blocks.setdefault((x // rules.block, y // rules.block), []).append(tile)
    crowded = _around(world, world.village_at, rules.spacing)
    for block in dice(world).shuffled(blocks.values()):
        free = [tile for tile in block if tile not in crowded]
        has_capital = any(tile in world.village_at for tile in block)
        if capitals and free and not has_capital and len(world.state.villages) < rules.villages:
            site = dice(world).pick(free)
            nearest = min((grid.distance(site, each.tile), each.seat) for each in capitals)
            _settle(world, nearest[1], site)
            crowded |= _around(world, [site], rules.spacing)


def _add_capitals(world: World, fit: list[Tile]) -> list[Village]:
    """Each is the farthest from the others among a few sites drawn by lot."""
    rules, grid = world.of(PeoplesRules).placement, world.grid
    capitals: list[Village] = []

    def remoteness(tile: Tile) -> int:
        return min((grid.distance(tile, each.tile) for each in capitals), default=0)

    for id, nation in world.of(PeoplesRules).nations.items():
        crowded = _around(world, world.village_at, rules.spacing)
        sites = sorted((tile for tile in fit if tile not in crowded), key=grid.xy)
        if not sites or len(capitals) >= rules.villages:
            break
        if nation.western:
            sites = sites[: len(sites) * rules.western_percent // 100 + 1]
        site = max((dice(world).pick(sites) for _ in range(rules.capital_tries)), key=remoteness)
        people = add_people(world, id, nation.name, nation.level, nation.colour)
        capitals.append(_settle(world, people, site, capital=True))
    return capitals


def _add_independents(world: World, rules: Independents, land: str, count: int) -> None:
    """They stand closer together where the land has no room for all."""
    near_cities = _around(world, world.settlement_at, rules.city_spacing)
    sites = dice(world).shuffled(
        tile
        for tile in _fit_tiles(world)
        if world.rules.land_ids[world.map.land[tile]] == land and tile not in near_cities
    )
    taken = {nation.name for nation in world.state.nations}
    names = dice(world).shuffled(name for name in rules.names[land] if name not in taken)[:count]
    for spacing in range(rules.spacing, world.of(PeoplesRules).placement.spacing - 1, -1):
        crowded = _around(world, world.village_at, spacing)
        for site in sites:
            if names and site not in crowded:
                number = len(world.of(Peoples).nations)
                colour = rules.colours[number % len(rules.colours)]
                level = dice(world).weighted(rules.levels)
                _settle(
                    world, add_people(world, f"power_{number}", names.pop(), level, colour), site
                )
                crowded |= _around(world, [site], spacing)
