"""How warriors move. They take the step that looks best and search for no path."""

from collections.abc import Container

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Unit, Village, World
from entrepot.kernel.land import RUMOUR
from entrepot.systems.land.paths import step_cost
from entrepot.systems.peoples.alarm import AT_WAR, band_of
from entrepot.systems.peoples.arms import arms_of, can_draw_arms, draw_arms
from entrepot.systems.peoples.contact import look_for_strangers
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.temper import Temper, is_prey, tempers
from entrepot.systems.peoples.villages import dice
from entrepot.systems.peoples.visits import visit, wagon_at
from entrepot.systems.units.roster import full_moves, place_unit
from entrepot.systems.war.attack import attack, check_attack


def move_warriors(world: World, warriors: Unit, home: Village, visited: list[Seat]) -> None:
    """They fight, or else pay a visit, fetch arms or wander. `visited` grows with each visit."""
    if (target := _target(world, warriors, home)) is not None:
        approach(world, warriors, target)
        if check_attack(world, warriors, target) is None:
            attack(world, warriors, target)
    elif (host := _host(world, home)) is not None:
        approach(world, warriors, host)
        seat = world.holder(host)
        if host in world.grid.neighbours[warriors.tile] and seat not in visited:
            visited.append(seat)
            look_for_strangers(world, warriors.seat, warriors.tile)
            visit(world, warriors, home, host)
            _put_off_visits(world, home)
    elif can_draw_arms(world, warriors):
        if warriors.tile == home.tile:
            draw_arms(world, warriors, world.of(PeoplesRules).life.horses_per_warrior)
        else:
            approach(world, warriors, home.tile)
    elif world.grid.steps(warriors.tile, home.tile) > _roam(world, warriors):
        approach(world, warriors, home.tile)
    elif (world.turn + warriors.id) % world.of(PeoplesRules).war.idle_one_in == 0:
        _wander(world, warriors, home)


def _roam(world: World, warriors: Unit) -> int:
    rules = world.of(PeoplesRules).war
    return rules.roam + rules.roam_per_arm * arms_of(world, warriors.type).bit_count()


def _held_near(world: World, home: Village, reach: int, seats: Container[Seat]) -> list[Tile]:
    """The tiles of its landmass on which a unit or a settlement of these seats stands."""
    square, region = world.grid.square(home.tile, reach), world.regions.of
    units, settlements = world.units_by_tile, world.settlement_at
    held = [tile for tile in settlements.keys() & square if settlements[tile].seat in seats]
    held += [t for t in units.keys() & square if units[t][0].seat in seats and t not in settlements]
    return [tile for tile in held if region[tile] == region[home.tile]]


def _target(world: World, warriors: Unit, home: Village) -> Tile | None:
    """Settlements first, and then the nearest."""
    moods = tempers(world, home)
    if not moods:
        return None
    reach = _roam(world, warriors) + 1
    if Temper.FURIOUS in moods.values():
        reach += world.of(PeoplesRules).war.roam_at_war
    hated = [seat for seat in moods if not world.nation(seat).out]
    held = _held_near(world, home, reach, hated)
    raided = [t for t in held if t in world.settlement_at]
    for tiles in (raided, held):
        if prey := [t for t in tiles if is_prey(world, home, t, moods[world.holder(t)])]:
            return min(prey, key=lambda tile: (world.grid.distance(warriors.tile, tile), tile))
    return None


def _host(world: World, home: Village) -> Tile | None:
    """The nearest colony or wagon, when a visit is due. A grudge brings the day forward."""
    rules = world.of(PeoplesRules).visits
    hurry = max(home.grudges.values(), default=0) // rules.grudge_per_turn_sooner
    if world.turn + hurry < home.next_visit:
        return None
    welcome = [n.seat for n in world.powers() if band_of(world, home.seat, n.seat) != AT_WAR]
    hosts = [t for t in _held_near(world, home, rules.reach, welcome) if _receives(world, t)]
    if not hosts or world.turn > home.next_visit + rules.gives_up_after:
        _put_off_visits(world, home)
        return None
    return min(hosts, key=lambda tile: (world.grid.distance(home.tile, tile), tile))


def _receives(world: World, tile: Tile) -> bool:
    settlement = world.settlement_at.get(tile)
    return settlement.kind == "colony" if settlement else wagon_at(world, tile) is not None


def _put_off_visits(world: World, home: Village) -> None:
    home.next_visit = world.turn + dice(world).roll(*world.of(PeoplesRules).visits.every)


def _open_tiles(world: World, warriors: Unit) -> list[Tile]:
    return [
        tile
        for tile in world.grid.neighbours[warriors.tile]
        if not world.terrain(tile).water
        and not world.map.features[tile] & RUMOUR
        and world.holder(tile) in (NOBODY, warriors.seat)
    ]


def approach(world: World, warriors: Unit, goal: Tile) -> None:
    distance = world.grid.distance
    warriors.moves = full_moves(world, warriors)
    while warriors.moves > 0 and warriors.tile != goal:
        ways = _open_tiles(world, warriors)
        if not ways or (goal not in ways and goal in world.grid.neighbours[warriors.tile]):
            return
        best = min(ways, key=lambda tile: distance(tile, goal))
        if distance(best, goal) >= distance(warriors.tile, goal):
            # Something is in the way: a step by lot may find a way round it.
            _step(world, warriors, dice(world).pick(ways))
            return
        _step(world, warriors, best)


def _wander(world: World, warriors: Unit, home: Village) -> None:
    roam = _roam(world, warriors)
    tile = dice(world).pick(world.grid.neighbours[warriors.tile])
    welcome = tile not in world.worked_by and world.grid.steps(tile, home.tile) <= roam
    if welcome and tile in _open_tiles(world, warriors):
        _step(world, warriors, tile)


def _step(world: World, warriors: Unit, tile: Tile) -> None:
    warriors.moves = max(0, warriors.moves - step_cost(world, warriors.tile, tile))
    place_unit(world, warriors, tile)
    look_for_strangers(world, warriors.seat, tile)
