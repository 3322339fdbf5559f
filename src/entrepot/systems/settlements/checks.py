"""The checks that most commands to a settlement begin with."""

from typing import Annotated

from entrepot.core.ids import Seat, SettlementId, UnitId
from entrepot.kernel import Must, Refusal, Settlement, World
from entrepot.kernel.refusals import Unknown
from entrepot.kernel.settlements import Colonist
from entrepot.systems.settlements.buildings import OnlyATown, is_town
from entrepot.systems.units.checks import check_own_unit


class NotInSettlement(Refusal, frozen=True):
    unit: UnitId


class OnlyAnOutpost(Refusal, frozen=True): ...


def check_own_settlement(world: World, seat: Seat, settlement_id: SettlementId) -> Refusal | None:
    settlement = world.state.settlements.get(settlement_id)
    if settlement is None or settlement.seat != seat:
        return Unknown("settlement_of_yours", str(settlement_id))
    return None


OwnSettlement = Annotated[SettlementId, Must(check_own_settlement)]


def check_own_colony(world: World, seat: Seat, settlement_id: SettlementId) -> Refusal | None:
    if refusal := check_own_settlement(world, seat, settlement_id):
        return refusal
    return OnlyAnOutpost() if world.state.settlements[settlement_id].kind == "outpost" else None


OwnColony = Annotated[SettlementId, Must(check_own_colony)]


def _check_own_city(world: World, seat: Seat, settlement_id: SettlementId) -> Refusal | None:
    if refusal := check_own_colony(world, seat, settlement_id):
        return refusal
    return OnlyATown() if is_town(world, world.state.settlements[settlement_id]) else None


OwnCity = Annotated[SettlementId, Must(_check_own_city)]
"""A colony that takes orders, as a town does not."""


def check_colonist(
    world: World, seat: Seat, settlement_id: SettlementId, colonist_id: UnitId
) -> Refusal | None:
    if refusal := check_own_colony(world, seat, settlement_id):
        return refusal
    if all(c.id != colonist_id for c in world.state.settlements[settlement_id].colonists):
        return Unknown("colonist_there", str(colonist_id))
    return None


def colonist_of(settlement: Settlement, colonist_id: UnitId) -> Colonist:
    return next(c for c in settlement.colonists if c.id == colonist_id)


def check_in_settlement(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    if refusal := check_own_unit(world, seat, unit_id):
        return refusal
    settlement = world.settlement_at.get(world.state.units[unit_id].tile)
    return NotInSettlement(unit_id) if settlement is None or settlement.seat != seat else None


UnitInSettlement = Annotated[UnitId, Must(check_in_settlement)]
