"""What a nation has in sight, and what its units do on seeing an enemy."""

from collections.abc import Iterable, Set

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import Hitch, Query, Unit, World
from entrepot.systems.land.reach import radius_of
from entrepot.systems.units.events import SentryRoused
from entrepot.systems.units.hitches import hold_up
from entrepot.systems.units.roster import give_orders, tiles_in_sight

WARY_TASKS = ("improve", "preach")
"""Those whose units cannot fight, and keep clear of enemies."""
_LEAST_BERTH = 2

is_everyones_enemy = Query[[Unit], bool]()


def watched_tiles(world: World, seat: Seat) -> Set[Tile]:
    """Those that the seat's units and settlements have in sight."""
    lookouts = {
        (unit.tile, unit.type, bool(unit.carrier)): unit
        for unit in world.units_of(seat)
        if unit.tile != NOWHERE
    }
    sites = [(settlement.tile, settlement.kind) for settlement in world.settlements_of(seat)]

    def look() -> set[Tile]:
        seen: set[Tile] = set()
        for unit in lookouts.values():
            seen.update(tiles_in_sight(world, unit))
        for tile, kind in sites:
            seen.update(world.grid.square(tile, radius_of(world, kind)))
        return seen

    return world.memo(("watched", seat), look, (list(lookouts), sites, world.effects(seat)))


def _enemies_on(world: World, seat: Seat, tiles: Iterable[Tile]) -> list[Unit]:
    """Walls and decks hide those behind them. A foreign privateer is everyone's enemy."""
    return [
        unit
        for tile in tiles
        if tile not in world.settlement_at and tile not in world.village_at
        for unit in world.units_at(tile)
        if unit.seat != seat and not unit.carrier
        if world.at_war(seat, unit.seat) or is_everyones_enemy(world, unit)
    ]


def enemies_seen_by(world: World, unit: Unit) -> list[Unit]:
    if unit.place != "map" or unit.carrier:
        return []
    return _enemies_on(world, unit.seat, tiles_in_sight(world, unit))


def rouse_sentries(world: World, seat: Seat) -> None:
    """Those who see an enemy that they did not see when they were posted, or a turn ago."""
    for unit in world.units_of(seat):
        if unit.orders != "sentry":
            continue
        enemies = enemies_seen_by(world, unit)
        newcomers = [enemy for enemy in enemies if enemy.id not in unit.watching]
        unit.watching = [enemy.id for enemy in enemies]
        if newcomers:
            give_orders(unit, "")
            worst = max(newcomers, key=lambda enemy: world.type_of(enemy).attack)
            hold_up(world, unit, Hitch("enemy_sighted", type=worst.type), SentryRoused)


def unsafe_ground(world: World, seat: Seat) -> set[Tile]:
    """The land outside settlements that an armed enemy in sight is a turn's march from."""
    if "war" not in world.nation(seat).stances.values():
        return set()
    unsafe: set[Tile] = set()
    for enemy in _enemies_on(world, seat, watched_tiles(world, seat) & world.units_by_tile.keys()):
        kind = world.type_of(enemy)
        if kind.attack and kind.domain == "land":
            near = world.grid.square(enemy.tile, max(_LEAST_BERTH, kind.moves))
            unsafe.update(t for t in near if world.regions.of[t] == world.regions.of[enemy.tile])
    return unsafe - world.settlement_at.keys()


def halt_the_unarmed(world: World, seat: Seat) -> None:
    """Before work or a journey spends the moves that an automated unit needs to get away."""
    wary = [unit for unit in world.units_of(seat) if unit.automation in WARY_TASKS]
    unsafe = unsafe_ground(world, seat) if wary else set()
    for unit in wary:
        if not unit.carrier and not unsafe.isdisjoint([unit.tile, *unit.path]):
            give_orders(unit, "")
