"""What fits in a carrier."""

from entrepot.core.ids import GoodId
from entrepot.kernel import Refusal, Settlement, Unit, World, ceil_div
from entrepot.systems.units.rules import UnitEffect


class NoRoom(Refusal, frozen=True):
    unit: int


class CannotBoard(Refusal, frozen=True):
    unit: int


def is_carrier(world: World, unit: Unit) -> bool:
    unit_type = world.type_of(unit)
    return bool(unit_type.holds or unit_type.tons)


def takes_convoys(world: World, site: Settlement) -> bool:
    """A homeland city, an outpost, or a colony that has built a warehouse."""
    is_built = world.effects_at(site).has(UnitEffect.WAREHOUSE)
    return is_built or site.kind == "outpost" or world.is_home(site.seat, site.tile)


def holds_used(world: World, carrier: Unit) -> int:
    goods = sum(ceil_div(tons, world.rules.units.hold_tons) for tons in carrier.cargo.values())
    return goods + sum(world.type_of(unit).size for unit in world.passengers(carrier))


def free_holds(world: World, carrier: Unit) -> int:
    return max(0, world.type_of(carrier).holds - holds_used(world, carrier))


def room_for(world: World, carrier: Unit, good: GoodId) -> int:
    """How many more tons of a good it can take. A convoy is loaded once, when it is launched."""
    if world.type_of(carrier).tons:
        return 0
    hold = world.rules.units.hold_tons
    return free_holds(world, carrier) * hold + -carrier.cargo.get(good, 0) % hold


def check_boarding(world: World, unit: Unit, ship: Unit) -> Refusal | None:
    size = world.type_of(unit).size
    if not size or world.type_of(ship).domain != "sea" or ship.repair:
        return CannotBoard(unit.id)
    return NoRoom(ship.id) if free_holds(world, ship) < size else None
