"""A column on its way to one settlement, and the storming of it."""

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Unit
from entrepot.rivals.war.intelligence import foes, troops_to_take
from entrepot.rivals.war.tactics import dig_in, is_ashore, strike
from entrepot.rivals.war.transport import SHIPS_PACE, book_passage, is_in_colonial_war
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.settlements.play.ferries import book_if_quicker
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.cover import is_open_ground
from entrepot.systems.war.forces import is_ship

_STORM_PERCENT = 30
_SKIRMISH_PERCENT = 60
LEAST_ARMY = 3
SIEGE_RANGE = 3
_READY_PERCENT = 60
_COLUMN_LENGTH = 8


def advance(player: Player, column: list[Unit], target: Tile) -> None:
    """The slow go first and the horse keep pace. Nobody storms until most have come up."""
    world, enemies = player.world, enemies_of(player)
    column = sorted(
        column, key=lambda unit: (world.type_of(unit).moves, -world.type_of(unit).attack)
    )
    for unit in column:
        if player.has(unit) and not _awaits_ship(player, unit, target):
            player.send(unit, _next_stage(player, unit, column, target))
    ashore = [unit for unit in column if player.has(unit) and is_ashore(unit)]
    storms = _is_ready(player, ashore, target)
    for unit in ashore:
        site = player.nation.chart.sites.get(target)
        if not player.has(unit) or site is None or unit.moves <= 0:
            continue
        if site.seat == player.seat:
            player.send(unit, target)
            continue
        if (
            storms
            and site.seat in enemies
            and strike(player, unit, [target], _storm_percent(column))
        ):
            continue
        in_the_way = [
            tile
            for tile in world.grid.neighbours[unit.tile]
            if world.holder(tile) in enemies and is_open_ground(world, tile)
        ]
        if not strike(player, unit, in_the_way, _SKIRMISH_PERCENT) and not unit.path:
            dig_in(player, unit)


def enemies_of(player: Player) -> list[Seat]:
    """A revolution leaves no room for other wars."""
    if revolution := player.world.of(Independence).war_of(player.seat):
        return [revolution.rebel if revolution.crown == player.seat else revolution.crown]
    return foes(player)


def _awaits_ship(player: Player, unit: Unit, target: Tile) -> bool:
    """In other wars, troops who could march wait only for a ship that is near."""
    world = player.world
    if is_in_colonial_war(player):
        return book_passage(player, unit, target, _beachhead(player, target))

    def ships() -> list[Tile]:
        afloat = (u for u in world.units_of(player.seat) if is_ship(world, u) and u.place == "map")
        return [ship.tile for ship in afloat if free_holds(world, ship)]

    is_near = unit.carrier or any(
        world.grid.steps(tile, unit.tile) <= SHIPS_PACE for tile in player.once("berths", ships)
    )
    return bool(is_near) and book_if_quicker(player, unit, target, _beachhead(player, target))


def _next_stage(player: Player, unit: Unit, column: list[Unit], target: Tile) -> Tile:
    world = player.world
    if not is_ashore(unit) or landmass(world, unit.tile) != landmass(world, target):
        return _beachhead(player, target)
    if world.type_of(unit).moves == 1:
        return target
    foot = [
        each.tile
        for each in column
        if player.has(each) and is_ashore(each) and world.type_of(each).moves == 1
        if world.grid.steps(each.tile, unit.tile) <= _COLUMN_LENGTH
    ]
    van = min(foot, key=lambda tile: world.grid.steps(tile, target), default=target)
    needs_foot = len(column) - len(foot) < troops_to_take(player, target)
    return van if needs_foot and world.grid.steps(van, target) > 1 else target


def _is_ready(player: Player, ashore: list[Unit], target: Tile) -> bool:
    """Where a watch rallies between blows, they must fall together."""
    world, site = player.world, player.nation.chart.sites.get(target)
    if site is None or not world.is_home(site.seat, target):
        return True
    steps = [world.grid.steps(unit.tile, target) for unit in ashore]
    coming = min(sum(each <= _COLUMN_LENGTH for each in steps), troops_to_take(player, target))
    return 100 * steps.count(1) >= _READY_PERCENT * coming


def _beachhead(player: Player, target: Tile) -> Tile:
    """The free shore nearest to a settlement, which cannot be stormed from a deck."""
    world, chart = player.world, player.nation.chart

    def is_free(tile: Tile) -> bool:
        is_held = tile in player.visible() and world.holder(tile) not in (NOBODY, player.seat)
        return tile not in chart.sites and not is_held

    def find() -> Tile:
        shores = [
            tile
            for tile in world.grid.square(target, SIEGE_RANGE)
            if chart.terrain[tile] and landmass(world, tile) == landmass(world, target)
            if is_port(world, tile) and is_free(tile)
        ]
        return min(shores, key=lambda tile: world.grid.distance(tile, target), default=target)

    return player.once(("beachhead", target), find)


def _storm_percent(column: list[Unit]) -> int:
    """A large army can afford to wear the defenders down."""
    return max(_STORM_PERCENT // 2, _STORM_PERCENT + LEAST_ARMY - len(column))
