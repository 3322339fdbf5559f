"""Go-to. A path is planned once, kept with the unit, and planned again only when it is barred.

A journey advances by reaction to each of its own steps, so that whatever a step brings about
(a rumour, a first meeting, an enemy's guns) happens before the next.
"""

from collections.abc import Sequence
from itertools import dropwhile

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Hitch, Unit, World
from entrepot.kernel.reactions import react
from entrepot.systems.land.paths import Gait, find_path
from entrepot.systems.units.events import Arrived, SetOut, WayBarred
from entrepot.systems.units.explorers import easy_ground, seafaring_of, step_cost_for
from entrepot.systems.units.making_way import step_past, way_aside, would_make_way
from entrepot.systems.units.movement import check_free_to_leave, check_step, step
from entrepot.systems.units.roster import full_moves, give_orders

_DETOUR_STEPS = 2


def gait_of(world: World, unit: Unit) -> Gait:
    unit_type = world.type_of(unit)
    return Gait(
        unit_type.domain == "sea",
        full_moves(world, unit),
        charted=bool(unit_type.tons),
        seafaring=seafaring_of(world, unit),
        easy_ground=easy_ground(world, unit),
    )


def plan(world: World, unit: Unit, goals: Sequence[Tile]) -> list[Tile] | None:
    """The way to the nearest goal, round the strangers that the unit has come up against."""
    strangers = _strangers_met(world, unit)
    if strangers:
        # A goal that a foreign unit stands on is sought only if there is no other.
        taken = [t for t in strangers if t not in world.settlement_at and t not in world.village_at]
        goals = [goal for goal in goals if goal not in taken] or goals
        strangers = [tile for tile in strangers if tile not in goals]
    path = _plan_round(world, unit, goals, strangers)
    if path is None:
        firm = [tile for tile in strangers if not would_make_way(world, unit, tile)]
        if firm != strangers:
            return _plan_round(world, unit, goals, firm)
    return path


def _plan_round(
    world: World, unit: Unit, goals: Sequence[Tile], strangers: list[Tile]
) -> list[Tile] | None:
    gait = gait_of(world, unit)
    # A check and its command, or a preview and its order, ask for the same path in turn.
    asked = (unit.seat, gait, unit.tile, tuple(goals), tuple(strangers))
    known = (world.turn, world.chart_edits.get(unit.seat), len(world.settlements_of(unit.seat)))
    if not world.nation(unit.seat).chart.terrain:
        return find_path(world, unit.seat, gait, unit.tile, goals, strangers)
    path = world.memo(
        "last_path",
        lambda: find_path(world, unit.seat, gait, unit.tile, goals, strangers),
        (asked, known),
    )
    return None if path is None else list(path)


def _strangers_met(world: World, unit: Unit) -> list[Tile]:
    """Beside it, or left behind. To forget those would send it to and fro between two blockades."""
    beside = world.strangers_beside(unit.seat, unit.tile)
    earlier = [tile for tile in unit.barred if world.holder(tile) not in (NOBODY, unit.seat)]
    return list(dict.fromkeys([*beside, *earlier])) if earlier else beside


def set_out(world: World, unit: Unit, goals: Sequence[Tile]) -> bool:
    """Start a journey to the nearest goal, if there is a way. It ends in `Arrived`."""
    path = plan(world, unit, goals)
    if path is None:
        return False
    give_orders(unit, "")
    unit.path = path
    world.emit(SetOut(unit.seat, unit.id) if path else Arrived(unit.seat, unit.id, unit.tile))
    return True


def travel(world: World, unit: Unit) -> None:
    """Take the next step of a unit's journey, if it has one and can."""
    if not unit.path or unit.moves <= 0 or unit.repair or unit.place != "map":
        return
    aside = None
    if _barred(world, unit):
        former, goal = unit.path, unit.path[-1]
        unit.barred = _strangers_met(world, unit)
        unit.path = _detour(world, unit) or plan(world, unit, [goal]) or former
        if _barred(world, unit):
            # The former way too, as a carrier that could take it would set out again for ever.
            ways = ((way, way_aside(world, unit, way)) for way in (unit.path, former))
            unit.path, aside = next((each for each in ways if each[1] is not None), ([], None))
        if not unit.path:
            world.emit(WayBarred(unit.seat, unit.id, goal))
            return
    tile = unit.path.pop(0)
    if not (step(world, unit, tile) if aside is None else step_past(world, unit, tile, aside)):
        unit.path.insert(0, tile)
    elif not unit.path:
        unit.barred = []
        world.emit(Arrived(unit.seat, unit.id, tile))


def obstacle(world: World, unit: Unit, goals: Sequence[Tile]) -> Hitch:
    """Why a unit that cannot get on toward any of the goals cannot."""
    if check_free_to_leave(world, unit.tile):
        return Hitch("in_quarantine", settlement=world.settlement_at[unit.tile].id)
    is_hemmed = bool(_strangers_met(world, unit))
    if is_hemmed and find_path(world, unit.seat, gait_of(world, unit), unit.tile, goals):
        return Hitch("blocked")
    return Hitch("no_way")


def _detour(world: World, unit: Unit) -> list[Tile] | None:
    """A short way round a stranger, back onto the path."""
    ahead = list(dropwhile(unit.barred.__contains__, unit.path[_DETOUR_STEPS:]))
    if not ahead or world.holder(unit.path[0]) in (NOBODY, unit.seat):
        return None
    way = plan(world, unit, ahead[:1])
    return way + ahead[1:] if way and way[-1] == ahead[0] else None


def _barred(world: World, unit: Unit) -> bool:
    tile = unit.path[0]
    return tile not in world.grid.neighbours[unit.tile] or bool(check_step(world, unit, tile))


def turns_along(world: World, unit: Unit, path: Sequence[Tile]) -> list[int]:
    """The turn, 0 being this one, in which each step is sure to have been made."""
    full = full_moves(world, unit)
    known = world.nation(unit.seat).chart.terrain
    turns: list[int] = []
    turn, left, fresh, here = 0, unit.moves, not unit.has_moved, unit.tile
    for tile in path:
        cost = world.rules.units.points_per_move
        if known[tile]:
            cost = step_cost_for(world, unit, here, tile)
        if left <= 0 or (cost > left and not fresh):
            turn, left = turn + 1, full
        left, fresh, here = left - cost, False, tile
        turns.append(turn)
    return turns


def continue_journeys(world: World, seat: Seat) -> None:
    for unit in list(world.units_of(seat)):
        if unit.path and unit.id in world.state.units:
            travel(world, unit)
            react(world)
