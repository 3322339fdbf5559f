"""How the powers compare, and whether a computer looks on a human with hostility."""

from entrepot.core.ids import Seat
from entrepot.kernel import Query, Unit, World
from entrepot.systems.settlements.census import colonists
from entrepot.systems.war.forces import is_ship, is_troop, power, summed_attack
from entrepot.systems.war.rules import TreatyRules
from entrepot.systems.war.stances import has_grievance, has_peacemaker

temper_toward = Query[[Seat, Seat], str]()
"""Whether one seat counts another a `friend` or an `enemy`."""


def rank(world: World, seat: Seat) -> int:
    rules = world.of(TreatyRules)
    return (
        colonists(world, seat)
        + rules.rank_per_colony * len(world.colonies_of(seat))
        + world.nation(seat).gold // rules.gold_per_rank
        + power(world, seat)
    )


def leader(world: World) -> Seat:
    return max((nation.seat for nation in world.powers()), key=lambda seat: rank(world, seat))


def _units_near(world: World, seat: Seat, other: Seat, steps: int) -> list[Unit]:
    """One nation's land units within so many steps of another's colonies."""
    tiles = {
        t for colony in world.colonies_of(other) for t in world.grid.square(colony.tile, steps)
    }
    return [u for u in world.units_of(seat) if u.tile in tiles and not is_ship(world, u)]


def troops_beside(world: World, seat: Seat, other: Seat) -> list[Unit]:
    return [u for u in _units_near(world, seat, other, 1) if is_troop(world, u) and not u.carrier]


def _menace(world: World, rival: Seat, seat: Seat) -> int:
    return summed_attack(world, _units_near(world, rival, seat, world.of(TreatyRules).near))


def is_hostile(world: World, rival: Seat, seat: Seat) -> bool:
    rules = world.of(TreatyRules)
    temper = temper_toward(world, rival, seat)
    if temper == "friend" or has_peacemaker(world, rival, seat):
        return False
    ours, theirs = power(world, seat), power(world, rival)
    if ours >= rules.overawed_at * theirs:
        return False
    if has_grievance(world, rival, seat):
        return True
    if world.turn < rules.hostile_from_turn.at(world.level):
        return False
    if theirs > ours and (temper == "enemy" or _menace(world, rival, seat)):
        return True
    return len(world.colonies_of(seat)) >= rules.envied_colonies and leader(world) == seat


def tribute(world: World, rival: Seat, seat: Seat) -> int:
    rules = world.of(TreatyRules)
    gold = rules.tribute.at(world.level) * (1 + _menace(world, rival, seat))
    if has_grievance(world, rival, seat):
        gold *= rules.grievance_multiplier
    return min(rules.most_tribute, gold)
