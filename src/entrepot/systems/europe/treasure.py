"""Turning treasure into gold, and the King's share of it."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Command, Refusal, Unit, World
from entrepot.systems.europe.events import TreasureCashed
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.europe.ports import coastal_colonies, in_port
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules
from entrepot.systems.europe.state import CarriageOffer
from entrepot.systems.units.checks import OwnUnit, WrongUnit
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.units.roster import dissolve_unit


def _cash(world: World, treasure: Unit, percent: int) -> None:
    share = treasure.treasure * percent // 100
    world.nation(treasure.seat).gold += treasure.treasure - share
    port_of(world, treasure.seat).war_chest += share
    world.emit(TreasureCashed(treasure.seat, treasure.treasure, share, treasure.treasure - share))
    dissolve_unit(world, treasure)


def cash_treasure_in_port(world: World, seat: Seat) -> None:
    """After a declaration of independence, treasure anywhere is gold, and all the nation's own."""
    if not has_port(world, seat):
        return
    nation = world.nation(seat)
    for unit in [unit for unit in world.units_of(seat) if unit.treasure]:
        if nation.has_declared:
            _cash(world, unit, 0)
        elif in_port(world, unit):
            _cash(world, unit, min(nation.tax, world.of(EuropeRules).treasure.most_share))


def carriage_percent(world: World, seat: Seat) -> int:
    rules = world.of(EuropeRules).treasure
    rate = world.nation(seat).tax
    if world.effects(seat).has(EuropeEffect.TREASURE_CARRIAGE):
        return rate
    least = rules.least_carriage[world.level]
    return min(rules.most_carriage, max(rules.carriage_per_rate * rate, least))


def notice_treasure(world: World, moved: UnitMoved) -> None:
    """Treasure that comes into a settlement may be cashed there, or carried from there."""
    mover = world.state.units.get(moved.unit)
    if mover is None or moved.tile not in world.settlement_at:
        return
    cash_treasure_in_port(world, moved.seat)
    if mover.treasure and is_open(world, moved.seat):
        carried = not CarryTreasure(mover.id).refusal(world, moved.seat)
        if carried and not mover.path:
            world.ask(CarriageOffer(moved.seat, mover.id, carriage_percent(world, moved.seat)))


class NotAtTheCoast(Refusal, frozen=True): ...


class HasOwnGalleon(Refusal, frozen=True): ...


class CarryTreasure(Command, frozen=True):
    """Have the King carry a treasure home from a coastal colony, for a share."""

    unit: OwnUnit

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := (check_open(world, seat)):
            return refusal
        treasure = world.state.units[self.unit]
        if not world.type_of(treasure).treasure:
            return WrongUnit(self.unit)
        if all(colony.tile != treasure.tile for colony in coastal_colonies(world, seat)):
            return NotAtTheCoast()
        size = world.type_of(treasure).size
        has_galleon = any(world.type_of(unit).holds >= size for unit in world.units_of(seat))
        if has_galleon and not world.effects(seat).has(EuropeEffect.TREASURE_CARRIAGE):
            return HasOwnGalleon()
        return None

    def apply(self, world: World, seat: Seat) -> None:
        _cash(world, world.state.units[self.unit], carriage_percent(world, seat))


class AnswerCarriage(Answer[CarriageOffer], frozen=True):
    """Let the King carry the treasure, or keep it."""

    accept: bool

    def objection(self, world: World, seat: Seat, offer: CarriageOffer) -> Refusal | None:
        return CarryTreasure(offer.unit).refusal(world, seat) if self.accept else None

    def settle(self, world: World, seat: Seat, offer: CarriageOffer) -> None:
        if self.accept:
            _cash(world, world.state.units[offer.unit], offer.percent)
