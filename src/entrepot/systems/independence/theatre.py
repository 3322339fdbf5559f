"""What each side of a revolution holds. A homeland's own cities are no part of it."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, Unit, World, ceil_div
from entrepot.systems.independence.rules import Force, IndependenceRules
from entrepot.systems.independence.state import Revolution
from entrepot.systems.land.regions import is_port
from entrepot.systems.war.forces import is_troop
from entrepot.systems.war.marching import can_reach


def colonies_abroad(world: World, seat: Seat) -> list[Settlement]:
    return [colony for colony in world.colonies_of(seat) if not world.is_home(seat, colony.tile)]


def rebel_ports(world: World, seat: Seat) -> list[Settlement]:
    return [colony for colony in colonies_abroad(world, seat) if is_port(world, colony.tile)]


def _is_disputed(world: World, revolution: Revolution, settlement: Settlement) -> bool:
    """A Crown that is no homeland has nothing but what it took from the rebels."""
    return settlement.id in revolution.claims or world.nation(revolution.crown).kind == "crown"


def occupied(world: World, revolution: Revolution) -> list[Settlement]:
    """The rebels' colonies that the Crown holds."""
    held = world.colonies_of(revolution.crown)
    return [colony for colony in held if _is_disputed(world, revolution, colony)]


def subjects(world: World, revolution: Revolution) -> tuple[int, int]:
    """The colonists who live under the Crown, and all of them."""
    held = sum(colony.population for colony in occupied(world, revolution))
    return held, held + sum(colony.population for colony in world.colonies_of(revolution.rebel))


def subjects_for(percent: int, people: int) -> int:
    """How many of the people make that share, as the rule reckons it: with one more a side."""
    return ceil_div(percent * (people + 2), 100) - 1


def invaders(world: World, revolution: Revolution) -> list[Unit]:
    """The Crown's troops ashore. One with no way to any rebel colony is a stray, and harmless."""
    return [
        unit
        for unit in world.units_of(revolution.crown)
        if is_troop(world, unit)
        and _has_landed(world, revolution, unit)
        and can_reach(world, unit, revolution.rebel)
    ]


def _has_landed(world: World, revolution: Revolution, unit: Unit) -> bool:
    if unit.place != "map" or unit.carrier or world.is_home(unit.seat, unit.tile):
        return False
    quarters = world.settlement_at.get(unit.tile)
    return quarters is None or _is_disputed(world, revolution, quarters)


def troop_types(world: World) -> tuple[str, str, str]:
    crown = world.of(IndependenceRules).crown
    return crown.foot, crown.horse, crown.guns


def troops_in_reserve(world: World, revolution: Revolution) -> int:
    return sum(revolution.reserve.get(kind, 0) for kind in troop_types(world))


def still_to_land(world: World, revolution: Revolution) -> Force:
    """The reserve, with whatever of it waits in a homeland or is at sea."""
    force = {kind: revolution.reserve.get(kind, 0) for kind in troop_types(world)}
    for unit in world.units_of(revolution.crown):
        if unit.type in force and not _has_landed(world, revolution, unit):
            force[unit.type] += 1
    return force


def reserve_weight(world: World, revolution: Revolution) -> int:
    """Without regulars, any amount of horse or guns counts as one."""
    foot, horse, guns = still_to_land(world, revolution).values()
    return foot + (horse > 0) + (guns > 0)
