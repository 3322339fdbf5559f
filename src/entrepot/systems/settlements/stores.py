"""A settlement's stock: its limit, and loading and unloading."""

from collections.abc import Iterable

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import (
    FOOD,
    LUMBER,
    Command,
    Query,
    Refusal,
    Settlement,
    Stock,
    Unit,
    World,
    add_tons,
)
from entrepot.kernel.refusals import NotEnoughGoods, check_range
from entrepot.systems.settlements.checks import UnitInSettlement
from entrepot.systems.settlements.events import StockSpoiled
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.cargo import NoRoom, room_for
from entrepot.systems.units.checks import AnyGood
from entrepot.systems.units.events import CargoLoaded, CargoUnloaded, ForestCleared

UNLIMITED = 1_000_000

ware_storage = Query[[Settlement], int]()
"""Where wares have a limit of their own."""


def storage(world: World, settlement: Settlement, good: GoodId) -> int:
    if good == FOOD:
        return UNLIMITED
    rules, effects = world.rules, world.effects_at(settlement)
    if good in rules.wares and (tons := ware_storage(world, settlement)) is not None:
        return tons
    tons = effects.apply(SettlementEffect.STORAGE, rules.settlements.storage, good)
    return (
        effects.apply(SettlementEffect.OUTPOST_STORAGE, tons)
        if settlement.kind == "outpost"
        else tons
    )


def free_storage(world: World, settlement: Settlement, good: GoodId) -> int:
    return max(0, storage(world, settlement, good) - settlement.stock.get(good, 0))


def excess(world: World, settlement: Settlement) -> dict[GoodId, int]:
    singled_out = world.effects_at(settlement).scopes(SettlementEffect.STORAGE) | {FOOD}
    # All other wares have the same room, and so have all other goods.
    rooms: dict[GoodId | bool, int] = {}
    over = {}
    for good, tons in settlement.stock.items():
        kind = good if good in singled_out else good in world.rules.wares
        if kind not in rooms:
            rooms[kind] = storage(world, settlement, good)
        if tons > rooms[kind]:
            over[good] = tons - rooms[kind]
    return over


def discard_excess(world: World, settlement: Settlement) -> None:
    for good, tons in excess(world, settlement).items():
        add_tons(settlement.stock, good, -tons)
        world.emit(StockSpoiled(settlement.seat, settlement.id, good, tons))


def collect_lumber(world: World, cleared: ForestCleared) -> None:
    """A cleared forest's lumber goes to the nearest colony, if that is near enough."""
    rules = world.rules.units

    def distance(colony: Settlement) -> int:
        return world.grid.distance(colony.tile, cleared.tile)

    colony = min(world.colonies_of(cleared.seat), key=distance, default=None)
    if colony is None or distance(colony) > rules.clearing_distance:
        return
    tons = rules.clearing_lumber
    if world.effects_at(colony).has(SettlementEffect.SAWMILL):
        tons *= cleared.lumber + 1
    if cleared.by_expert:
        tons *= 2
    add_tons(colony.stock, LUMBER, min(tons, free_storage(world, colony, LUMBER)))


def load(world: World, carrier: Unit, good: GoodId, tons: int) -> None:
    """From the settlement in which the carrier stands."""
    settlement = world.settlement_at[carrier.tile]
    add_tons(settlement.stock, good, -tons)
    add_tons(carrier.cargo, good, tons)
    world.emit(CargoLoaded(carrier.seat, carrier.id, settlement.id, good, tons))


def unload(world: World, carrier: Unit, good: GoodId, tons: int) -> None:
    settlement = world.settlement_at[carrier.tile]
    add_tons(carrier.cargo, good, -tons)
    add_tons(settlement.stock, good, tons)
    world.emit(CargoUnloaded(carrier.seat, carrier.id, settlement.id, good, tons))


def take_on(world: World, carrier: Unit, wanted: Stock) -> Stock:
    """Load as much as there is room for, in the order given. Returns what went aboard."""
    taken: Stock = {}
    for good, most in wanted.items():
        if tons := min(most, room_for(world, carrier, good)):
            load(world, carrier, good, tons)
            taken[good] = tons
    return taken


def put_off(world: World, carrier: Unit, goods: Iterable[GoodId]) -> None:
    """Unload as much of these as the settlement has room for."""
    site = world.settlement_at[carrier.tile]
    for good in list(goods):
        if tons := min(carrier.cargo[good], free_storage(world, site, good)):
            unload(world, carrier, good, tons)


def check_tons(good: GoodId, tons: int, held: int) -> Refusal | None:
    return NotEnoughGoods(good, tons, held) if tons > held else check_range("tons", tons, 1, held)


class LoadCargo(Command, frozen=True):
    """Take goods aboard from the settlement in which the carrier stands."""

    unit: UnitInSettlement
    good: AnyGood
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        carrier = world.state.units[self.unit]
        held = world.settlement_at[carrier.tile].stock.get(self.good, 0)
        if refusal := check_tons(self.good, self.tons, held):
            return refusal
        return NoRoom(self.unit) if room_for(world, carrier, self.good) < self.tons else None

    def apply(self, world: World, seat: Seat) -> None:
        load(world, world.state.units[self.unit], self.good, self.tons)


class UnloadCargo(Command, frozen=True):
    """Put goods into the settlement's store, even past its limit."""

    unit: UnitInSettlement
    good: AnyGood
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_tons(
            self.good, self.tons, world.state.units[self.unit].cargo.get(self.good, 0)
        )

    def apply(self, world: World, seat: Seat) -> None:
        unload(world, world.state.units[self.unit], self.good, self.tons)
