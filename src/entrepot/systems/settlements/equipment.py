"""Taking up a role in a settlement, joining it and leaving it."""

from entrepot.core.ids import Seat, SettlementId, UnitId
from entrepot.kernel import (
    COLONIST,
    MUSKETS,
    TOOLS,
    Command,
    Refusal,
    Settlement,
    Stock,
    Unit,
    World,
    add_tons,
)
from entrepot.kernel.refusals import NoChange, NotEnoughGoods, Unknown, check_gold
from entrepot.kernel.settlements import Colonist
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.settlements.checks import (
    OnlyAnOutpost,
    UnitInSettlement,
    check_colonist,
    colonist_of,
)
from entrepot.systems.settlements.projects import check_unlocked
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.settlements.siege import is_besieged
from entrepot.systems.settlements.workers import add_colonist, remove_colonist
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.hitches import assign
from entrepot.systems.units.roster import create_unit, dissolve_unit, give_orders


class ConvertTakesNoRole(Refusal, frozen=True): ...


class NeedsChurch(Refusal, frozen=True): ...


class SettlementFull(Refusal, frozen=True):
    most: int


class WallsNeedKeeping(Refusal, frozen=True):
    least: int


class CitizensStay(Refusal, frozen=True): ...


class Besieged(Refusal, frozen=True): ...


def equipment_of(world: World, unit: Unit) -> Stock:
    held = dict(world.type_of(unit).equipment)
    if TOOLS in held:
        held[TOOLS] = unit.tools
    return held


def _check_role(
    world: World, settlement: Settlement, profession_id: str, role_id: str, held: Stock
) -> Refusal | None:
    role = world.rules.unit_types.get(role_id)
    if role is None or not role.role:
        return Unknown("role", role_id)
    if refusal := check_unlocked(world, world.effects_at(settlement), role_id):
        return refusal
    profession = world.rules.professions[profession_id]
    if profession.convert and role_id != COLONIST:
        return ConvertTakesNoRole()
    needs_blessing = role.missionary and role_id not in profession.expert_as
    if needs_blessing and not world.effects_at(settlement).has(SettlementEffect.BLESSING):
        return NeedsChurch()
    for good, tons in role.equipment.items():
        least = world.rules.units.tools_per_job if good == TOOLS else tons
        there = settlement.stock.get(good, 0) + held.get(good, 0)
        if there < least:
            return NotEnoughGoods(good, least, there)
    return check_gold(world.nation(settlement.seat).gold, role.fee) if role.fee else None


def _hand_in(world: World, settlement: Settlement, unit: Unit) -> None:
    for good, tons in equipment_of(world, unit).items():
        add_tons(settlement.stock, good, tons)
    unit.type, unit.tools = COLONIST, 0


def _take_role(world: World, settlement: Settlement, unit: Unit, role_id: str) -> None:
    _hand_in(world, settlement, unit)
    unit.type = role_id
    assign(unit, "")
    world.nation(unit.seat).gold -= world.type_of(unit).fee
    for good, tons in world.type_of(unit).equipment.items():
        if good == TOOLS:
            lot = world.rules.units.tools_per_job
            tons = unit.tools = min(tons, settlement.stock[good] // lot * lot)
        add_tons(settlement.stock, good, -tons)
    unit.moves = 0
    give_orders(unit, "sentry" if unit.carrier else "")


def join(world: World, settlement: Settlement, unit: Unit) -> Colonist:
    _hand_in(world, settlement, unit)
    dissolve_unit(world, unit)
    return add_colonist(world, settlement, unit.profession)


class Equip(Command, frozen=True):
    """Change a person's role from the stock of the settlement in which they stand."""

    unit: UnitInSettlement
    role: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if not world.type_of(unit).person:
            return WrongUnit(self.unit)
        if unit.type == self.role and not world.type_of(unit).pioneer:
            return NoChange()
        settlement = world.settlement_at[unit.tile]
        return _check_role(world, settlement, unit.profession, self.role, equipment_of(world, unit))

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        _take_role(world, world.settlement_at[unit.tile], unit, self.role)


class JoinSettlement(Command, frozen=True):
    """Go to work in the settlement in which the unit stands, handing in any equipment."""

    unit: UnitInSettlement

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        settlement = world.settlement_at[unit.tile]
        if not world.type_of(unit).person:
            return WrongUnit(self.unit)
        if settlement.kind == "outpost":
            return OnlyAnOutpost()
        most = world.rules.settlements.most_population
        return SettlementFull(most) if settlement.population >= most else None

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        join(world, world.settlement_at[unit.tile], unit)


class LeaveSettlement(Command, frozen=True):
    """Step out of a job into a role. When the last colonist does, the settlement is abandoned."""

    settlement: SettlementId
    colonist: UnitId
    role: str = COLONIST

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_colonist(world, seat, self.settlement, self.colonist):
            return refusal
        settlement = world.state.settlements[self.settlement]
        if world.is_home(seat, settlement.tile):
            return CitizensStay()
        profession = colonist_of(settlement, self.colonist).profession
        if refusal := _check_role(world, settlement, profession, self.role, {}):
            return refusal
        least = world.rules.settlements.walled_population
        if walls(world, settlement) and settlement.population <= least:
            return WallsNeedKeeping(least)
        armed = MUSKETS in world.rules.unit_types[self.role].equipment
        return Besieged() if not armed and is_besieged(world, settlement) else None

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        colonist = colonist_of(settlement, self.colonist)
        remove_colonist(world, settlement, colonist)
        unit = create_unit(world, seat, COLONIST, settlement.tile, colonist.profession)
        _take_role(world, settlement, unit, self.role)
        if not settlement.colonists:
            remove_settlement(world, settlement, "abandoned")
