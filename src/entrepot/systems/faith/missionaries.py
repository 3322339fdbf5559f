"""What missionaries spend their charges on."""

from entrepot.core.ids import NOBODY, Seat, SettlementId, UnitId
from entrepot.kernel import Command, Refusal, Settlement, Unit, World
from entrepot.systems.advances.study import knows
from entrepot.systems.cities.tiles import urban_tiles
from entrepot.systems.faith.believers import NoReligion, creed_of
from entrepot.systems.faith.congregations import free_urban_tiles, raise_centre
from entrepot.systems.faith.powers import convert_power, power_faith
from entrepot.systems.faith.rules import CreedId, FaithEffect, FaithRules
from entrepot.systems.faith.state import Faith, Ministry
from entrepot.systems.peoples.missions import plant_mission
from entrepot.systems.units.checks import check_on_map, check_ready
from entrepot.systems.units.pioneers import is_expert_in_role
from entrepot.systems.units.roster import dissolve_unit


class NoCharges(Refusal, frozen=True): ...


class NotBeside(Refusal, frozen=True): ...


class NoCentresInOutposts(Refusal, frozen=True): ...


class ClosedByWar(Refusal, frozen=True):
    other: Seat


class NoFreeUrbanTile(Refusal, frozen=True): ...


class HasBuiltHere(Refusal, frozen=True): ...


class AlreadyFollows(Refusal, frozen=True):
    creed: CreedId


def ministry_of(world: World, unit: Unit) -> Ministry:
    """For reading only."""
    return world.of(Faith).ministries.get(unit.id) or Ministry()


def charges_left(world: World, unit: Unit) -> int:
    unit_type, rules = world.type_of(unit), world.of(FaithRules).missions
    if unit_type.explorer:
        charges = world.effects(unit.seat).total(FaithEffect.EXPLORER_CHARGES)
    elif unit_type.missionary:
        charges = rules.charges + sum(
            more for civic, more in rules.extra_charges.items() if knows(world, unit.seat, civic)
        )
    else:
        return 0
    return max(0, charges - ministry_of(world, unit).used)


def _check_preacher(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    if refusal := check_on_map(world, seat, unit_id):
        return refusal
    if not charges_left(world, world.state.units[unit_id]):
        return NoCharges()
    return None if creed_of(world, seat) else NoReligion()


def _spend_charge(world: World, unit: Unit) -> Ministry:
    """The last charge uses a missionary up. An explorer goes on exploring."""
    ministry = world.of(Faith).ministries.setdefault(unit.id, Ministry())
    ministry.used += 1
    unit.moves, unit.path = 0, []
    if world.type_of(unit).missionary and not charges_left(world, unit):
        dissolve_unit(world, unit)
    return ministry


def close_ministries(world: World) -> None:
    """Forget those who are gone or have taken another role: a new blessing starts afresh."""
    faith = world.of(Faith)
    for unit_id in list(faith.ministries):
        unit = world.state.units.get(unit_id)
        if unit is None or not (world.type_of(unit).missionary or world.type_of(unit).explorer):
            del faith.ministries[unit_id]


def is_beside(world: World, unit: Unit, settlement: Settlement) -> bool:
    reach = world.of(FaithRules).missions.reach
    tiles = urban_tiles(world, settlement)
    return any(world.grid.steps(unit.tile, t) <= reach for t in tiles)


def _check_site(world: World, unit: Unit, settlement: Settlement) -> Refusal | None:
    """Whether this missionary could build in the settlement, once there."""
    if settlement.kind == "outpost":
        return NoCentresInOutposts()
    if world.at_war(unit.seat, settlement.seat):
        return ClosedByWar(settlement.seat)
    if settlement.id in ministry_of(world, unit).built_in:
        return HasBuiltHere()
    return None if free_urban_tiles(world, settlement) else NoFreeUrbanTile()


class BuildCentre(Command, frozen=True):
    """Spend a charge on a religious centre, from on or beside one of the urban tiles."""

    unit: UnitId
    settlement: SettlementId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_preacher(world, seat, self.unit):
            return refusal
        unit = world.state.units[self.unit]
        settlement = world.state.settlements.get(self.settlement)
        if settlement is None or not is_beside(world, unit, settlement):
            return NotBeside()
        return _check_site(world, unit, settlement) or check_ready(world, seat, self.unit)

    def apply(self, world: World, seat: Seat) -> None:
        raise_centre(world, seat, world.state.settlements[self.settlement])
        _spend_charge(world, world.state.units[self.unit]).built_in.append(self.settlement)


class ConvertPower(Command, frozen=True):
    """Spend a charge on a neighbouring independent power, founding a mission if it has none."""

    unit: UnitId
    village: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_preacher(world, seat, self.unit):
            return refusal
        unit, village = world.state.units[self.unit], world.state.villages.get(self.village)
        if village is None:
            return NotBeside()
        if world.grid.steps(unit.tile, village.tile) > world.of(FaithRules).missions.reach:
            return NotBeside()
        if world.at_war(seat, village.seat):
            return ClosedByWar(village.seat)
        creed = creed_of(world, seat)
        if power_faith(world, village).creed == creed and village.mission != NOBODY:
            return AlreadyFollows(creed)
        return check_ready(world, seat, self.unit)

    def apply(self, world: World, seat: Seat) -> None:
        unit, village = world.state.units[self.unit], world.state.villages[self.village]
        if village.mission == NOBODY:
            plant_mission(world, village, seat, is_expert_in_role(world, unit))
        if power_faith(world, village).creed != creed_of(world, seat):
            convert_power(world, village, creed_of(world, seat))
        _spend_charge(world, unit)
