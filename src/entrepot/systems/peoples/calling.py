"""What every call at a village has in common."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, Unit, Village, World
from entrepot.systems.peoples.alarm import has_treaty
from entrepot.systems.units.checks import UnitOnMap, check_ready
from entrepot.systems.units.roster import give_orders


class NotBesideVillage(Refusal, frozen=True): ...


class WrongCaller(Refusal, frozen=True):
    needed: str


class Strangers(Refusal, frozen=True): ...


class NoTreaty(Refusal, frozen=True): ...


class Call(Command, frozen=True):
    """A unit's visit to the village beside it, which ends its turn."""

    unit: UnitOnMap
    village: int

    abstract = True

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        village = world.state.villages.get(self.village)
        if village is None or not _is_beside(world, unit, village):
            return NotBesideVillage()
        if refusal := self.check_call(world, unit, village):
            return refusal
        if not world.has_met(seat, village.seat):
            return Strangers()
        return check_ready(world, seat, self.unit)

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        unit.moves = 0
        unit.has_moved = True
        give_orders(unit, "")
        self.call(world, unit, world.state.villages[self.village])

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        raise NotImplementedError

    def call(self, world: World, unit: Unit, village: Village) -> None:
        raise NotImplementedError


def _is_beside(world: World, unit: Unit, village: Village) -> bool:
    ashore = unit.place == "map" and not unit.carrier
    return ashore and world.grid.steps(unit.tile, village.tile) == 1


def check_treaty(world: World, seat: Seat, village: Village) -> Refusal | None:
    return None if has_treaty(world, village.seat, seat) else NoTreaty()


def make_known(village: Village, seat: Seat) -> None:
    """The seat learns what the village teaches and wants."""
    if seat not in village.known_to:
        village.known_to.append(seat)
