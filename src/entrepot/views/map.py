"""The map as one seat has charted it, with the units that it can see now."""

from collections.abc import Set
from typing import Final

from entrepot.core.ids import NOBODY, NOWHERE, Seat, Tile, UnitId
from entrepot.kernel import Ruleset, Unit, View, World, translated
from entrepot.kernel.land import Sighting
from entrepot.systems.cities.rules import Wonder
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.state import Geography
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.units.new_day import is_idle
from entrepot.systems.units.views import unit_icon
from entrepot.systems.units.watch import watched_tiles as watched_tiles
from entrepot.systems.war.forces import is_privateer

# The bits of the marks layer.
IN_SIGHT: Final = 1
DISTRICT: Final = 2
RUIN: Final = 4
IMPROVED: Final = 8


class TerrainKind(View):
    id: str
    water: bool
    high_seas: bool
    forest: bool


class MapSite(View):
    id: int
    tile: Tile
    seat: Seat
    kind: str
    name: str
    size: int
    walls: int
    capital: bool = False
    mission: bool = False


class MapUnit(View):
    id: UnitId
    tile: Tile
    seat: Seat
    type: str
    icon: str
    ship: bool
    armed: bool
    aboard: bool
    orders: str
    """An icon for what it is doing."""
    path: list[Tile]
    idle: bool


class Landmark(View):
    tile: Tile
    name: str


class MapView(View):
    """Each layer has a byte a tile, as in the state, and 0 where the tile is unexplored."""

    width: int
    height: int
    wraps: bool
    terrain: bytes
    features: bytes
    resource: bytes
    deposit: bytes
    marks: bytes
    owners: bytes
    """1 + the seat whose colony reaches the tile."""
    terrains: list[TerrainKind]
    resource_ids: list[str]
    deposit_ids: list[str]
    sites: list[MapSite]
    units: list[MapUnit]
    landmarks: list[Landmark]
    home: Tile


def map_view(world: World, seat: Seat) -> MapView:
    nation = world.nation(seat)
    seen = watched_tiles(world, seat)
    places = [each.tile for each in world.settlements_of(seat)]
    places += [unit.tile for unit in world.units_of(seat) if unit.tile != NOWHERE]
    sites = known_sites(world, seat)
    owners = bytearray(world.grid.size)
    for tile, owner in claims(world, seat, [s for s in sites if s.kind == "colony"]).items():
        owners[tile] = (owner + 1) % 256
    return MapView(
        width=world.map.width,
        height=world.map.height,
        wraps=world.map.wraps,
        terrain=bytes(nation.chart.terrain),
        features=bytes(nation.chart.features),
        resource=bytes(nation.chart.resource),
        deposit=bytes(nation.chart.deposit),
        marks=_marks(world, seat, seen),
        owners=bytes(owners),
        terrains=terrain_kinds(world.rules),
        resource_ids=list(world.rules.resource_ids),
        deposit_ids=list(world.rules.deposit_ids),
        sites=sites,
        units=[
            _map_unit(world, seat, unit)
            for tile in sorted(seen & world.units_by_tile.keys())
            for unit in visible_units(world, seat, tile)
        ],
        landmarks=[
            Landmark(
                wonder.tile, translated(world.rules, world.rules.table(Wonder)[wonder.id].name)
            )
            for wonder in world.of(Geography).wonders
            if nation.chart.terrain[wonder.tile]
        ],
        home=places[0] if places else max(nation.start, 0),
    )


def terrain_kinds(rules: Ruleset) -> list[TerrainKind]:
    return [
        TerrainKind(name, terrain.water, terrain.high_seas, bool(terrain.clears_to))
        for name, terrain in rules.terrains.items()
    ]


def visible_units(world: World, seat: Seat, tile: Tile) -> list[Unit]:
    """On a watched tile, the strongest first. Strangers are hidden by a ship's deck or a town."""
    units = world.units_at(tile)
    if not units:
        return []
    indoors = tile in world.settlement_at or tile in world.village_at
    shown = [unit for unit in units if unit.seat == seat or not (indoors or unit.carrier)]
    return sorted(shown, key=lambda unit: -world.type_of(unit).defence)


def flag_of(world: World, seat: Seat, unit: Unit) -> Seat:
    """Whose the unit is, as far as the seat can tell: a privateer flies no flag."""
    return NOBODY if unit.seat != seat and is_privateer(world, unit) else unit.seat


def known_sites(world: World, seat: Seat) -> list[MapSite]:
    sightings = world.nation(seat).chart.sites
    sites = {tile: _sighted(world, seat, tile, seen) for tile, seen in sightings.items()}
    for own in world.settlements_of(seat):
        size = own.population
        sites[own.tile] = MapSite(
            own.id, own.tile, seat, own.kind, own.name, size, walls(world, own)
        )
    return [sites[tile] for tile in sorted(sites)]


def claims(world: World, seat: Seat, sites: list[MapSite]) -> dict[Tile, Seat]:
    """Each tile that the seat has explored goes to the nearest of these sites that reaches it."""

    def divide() -> dict[Tile, Seat]:
        nearest: dict[Tile, tuple[int, Seat]] = {}
        for site in sites:
            for tile in tiles_in_reach(world, site.tile, site.kind):
                claim = (world.grid.distance(site.tile, tile), site.seat)
                nearest[tile] = min(claim, nearest.get(tile, claim))
        return {tile: owner for tile, (_, owner) in nearest.items()}

    divided = world.memo(("claims", seat), divide, [(s.tile, s.seat, s.kind) for s in sites])
    charted = world.nation(seat).chart.terrain
    return {tile: owner for tile, owner in divided.items() if charted[tile]}


def _sighted(world: World, seat: Seat, tile: Tile, seen: Sighting) -> MapSite:
    is_capital = seen.kind == "capital"
    kind = "village" if is_capital else seen.kind
    village = world.village_at.get(tile)
    has_mission = (village.mission if village else NOBODY) == seat
    return MapSite(
        seen.id, tile, seen.seat, kind, seen.name, seen.size, seen.walls, is_capital, has_mission
    )


def _map_unit(world: World, seat: Seat, unit: Unit) -> MapUnit:
    unit_type = world.type_of(unit)
    is_own = unit.seat == seat
    return MapUnit(
        id=unit.id,
        tile=unit.tile,
        seat=flag_of(world, seat, unit),
        type=unit.type,
        icon=unit_icon(unit) if is_own else unit.type,
        ship=unit_type.domain == "sea",
        armed=unit_type.attack > 0,
        aboard=bool(unit.carrier),
        orders=_orders_icon(unit) if is_own else "",
        path=list(unit.path) if is_own else [],
        idle=is_own and is_idle(unit),
    )


def _orders_icon(unit: Unit) -> str:
    if unit.repair:
        return "repair"
    if unit.automation:
        return "autopilot"
    return "go_to" if unit.path else unit.orders


def _marks(world: World, seat: Seat, seen: Set[Tile]) -> bytes:
    marks = bytearray(world.grid.size)
    for tile in seen:
        marks[tile] = IN_SIGHT
    for settlement in world.state.settlements.values():
        city = settlement.city
        ruins = [ruin.tile for ruin in city.ruins if not ruin.building]
        for mark, tiles in (
            (DISTRICT, city.districts),
            (IMPROVED, city.improvements),
            (RUIN, ruins),
        ):
            for tile in tiles:
                if settlement.seat == seat or tile in seen:
                    marks[tile] |= mark
    return bytes(marks)
