"""Orders to a single unit."""

from typing import Literal, get_args

from entrepot.core.ids import Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Command, Hitch, Refusal, World, add_tons
from entrepot.kernel.hitches import TaskHitch
from entrepot.kernel.refusals import NoChange, check_range
from entrepot.systems.units.cargo import check_boarding, takes_convoys
from entrepot.systems.units.checks import (
    AnyGood,
    AnyTile,
    OwnUnit,
    UnitOnMap,
    WrongUnit,
    check_beside,
    check_on_map,
)
from entrepot.systems.units.events import GoodsLost, TaskFinished
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.journeys import plan, set_out
from entrepot.systems.units.movement import check_step, step
from entrepot.systems.units.roster import disembark, embark, give_orders, remove_unit
from entrepot.systems.units.watch import enemies_seen_by


class NoPath(Refusal, frozen=True): ...


class NotTogether(Refusal, frozen=True): ...


class AtSea(Refusal, frozen=True): ...


class OnlyToADestination(Refusal, frozen=True): ...


class NowhereToUnload(Refusal, frozen=True):
    settlement: SettlementId


def _check_errand(world: World, unit_id: UnitId, tile: Tile) -> Refusal | None:
    unit, site = world.state.units[unit_id], world.settlement_at.get(tile)
    if not world.type_of(unit).tons:
        return None
    if site is None or site.seat != unit.seat:
        return OnlyToADestination()
    return None if takes_convoys(world, site) else NowhereToUnload(site.id)


class Move(Command, frozen=True):
    """Step to a neighbouring tile, boarding or landing if need be."""

    unit: UnitId
    to: Tile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_beside(world, seat, self.unit, self.to)
            or _check_errand(world, self.unit, self.to)
            or check_step(world, world.state.units[self.unit], self.to)
        )

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        if world.type_of(unit).tons:
            # However short, a convoy's journey names its destination and ends in a delivery.
            set_out(world, unit, [self.to])
        else:
            unit.path = []
            step(world, unit, self.to)


class GoTo(Command, frozen=True):
    """Travel to a tile over as many turns as it takes, or to its side if it cannot be entered."""

    unit: UnitOnMap
    to: AnyTile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_errand(world, self.unit, self.to):
            return refusal
        unit = world.state.units[self.unit]
        if plan(world, unit, [self.to]):
            return None
        return NoChange() if unit.tile == self.to else NoPath()

    def apply(self, world: World, seat: Seat) -> None:
        set_out(world, world.state.units[self.unit], [self.to])


class Hold(Command, frozen=True):
    """Stand until told otherwise: dug in, or as a sentry who boards the next ship to leave."""

    unit: OwnUnit
    how: Literal["fortify", "sentry"]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if self.how == "sentry":
            return NoChange() if unit.orders == "sentry" else None
        if unit.orders in ("fortifying", "fortified"):
            return NoChange()
        return AtSea() if unit.carrier else check_on_map(world, seat, self.unit)

    def apply(self, world: World, seat: Seat) -> None:
        orders: Literal["fortifying", "sentry"] = "sentry" if self.how == "sentry" else "fortifying"
        unit = world.state.units[self.unit]
        give_orders(unit, orders)
        if orders == "sentry":
            unit.watching = [enemy.id for enemy in enemies_seen_by(world, unit)]


class Wake(Command, frozen=True):
    """Cancel a unit's orders, journey and automation."""

    unit: OwnUnit

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        give_orders(unit, "")
        assign(unit, "")


class FinishTask(Command, frozen=True):
    """Wake an automated unit, with the news that it has run out of work."""

    unit: OwnUnit

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if world.state.units[self.unit].automation in TASKS else NoChange()

    def apply(self, world: World, seat: Seat) -> None:
        world.emit(TaskFinished(seat, self.unit, world.state.units[self.unit].automation))
        Wake(self.unit).apply(world, seat)


class ReportHitch(Command, frozen=True):
    """Say why an automated unit stands still. It keeps its task."""

    unit: OwnUnit
    why: TaskHitch

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if unit.automation not in TASKS:
            return WrongUnit(self.unit)
        return NoChange() if Hitch(self.why) in unit.hitches else None

    def apply(self, world: World, seat: Seat) -> None:
        hold_up(world, world.state.units[self.unit], Hitch(self.why))


class Skip(Command, frozen=True):
    """Give up what is left of a unit's turn."""

    unit: OwnUnit

    def apply(self, world: World, seat: Seat) -> None:
        world.state.units[self.unit].moves = 0


class Disband(Command, frozen=True):
    """Send a unit away for good, with all that it carries."""

    unit: OwnUnit

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        if unit.place == "port" or unit.tile in world.settlement_at:
            for passenger in list(world.passengers(unit)):
                disembark(world, passenger)
        remove_unit(world, unit, "disbanded")


class Board(Command, frozen=True):
    """Go aboard a ship that lies in the same settlement, tile or port."""

    unit: OwnUnit
    ship: OwnUnit

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit, ship = world.state.units[self.unit], world.state.units[self.ship]
        if (unit.tile, unit.place) != (ship.tile, ship.place) or ship.place not in ("map", "port"):
            return NotTogether()
        return NoChange() if unit.carrier == ship.id else check_boarding(world, unit, ship)

    def apply(self, world: World, seat: Seat) -> None:
        embark(world, world.state.units[self.unit], world.state.units[self.ship])


class GoAshore(Command, frozen=True):
    """Leave a ship that lies in a settlement or in port."""

    unit: OwnUnit

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if not unit.carrier:
            return NoChange()
        return None if unit.place == "port" or unit.tile in world.settlement_at else AtSea()

    def apply(self, world: World, seat: Seat) -> None:
        disembark(world, world.state.units[self.unit])


class DumpCargo(Command, frozen=True):
    """Throw goods away to make room."""

    unit: OwnUnit
    good: AnyGood
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_range(
            "tons", self.tons, 1, world.state.units[self.unit].cargo.get(self.good, 0)
        )

    def apply(self, world: World, seat: Seat) -> None:
        add_tons(world.state.units[self.unit].cargo, self.good, -self.tons)
        world.emit(GoodsLost(seat, {self.good: self.tons}, "dumped"))


Task = Literal["explore", "improve", "ship", "preach", "prospect"]
TASKS = get_args(Task)


class Automate(Command, frozen=True):
    """Leave a unit to the computer with a standing task, until it is woken."""

    unit: OwnUnit
    task: Task

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        unit_type = world.type_of(unit)
        able = {
            "explore": unit_type.person or unit_type.scout or unit_type.domain == "sea",
            "improve": unit_type.pioneer,
            "ship": unit_type.holds > 0 and unit_type.domain == "sea",
            "preach": unit_type.missionary,
            "prospect": unit_type.explorer,
        }
        if not able[self.task] or unit_type.tons:
            return WrongUnit(self.unit)
        return NoChange() if unit.automation == self.task else None

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        if (
            unit.orders in ("sentry", "fortifying", "fortified")
            and unit.place == "map"
            and not unit.carrier
        ):
            give_orders(unit, "")
        assign(unit, self.task)
