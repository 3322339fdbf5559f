"""Earning relics, giving them a home, and losing them."""

from entrepot.core.ids import Seat, SettlementId, UnitId
from entrepot.kernel import Command, Refusal, Settlement, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.advances.study import knows
from entrepot.systems.cities.urban import tiers_of
from entrepot.systems.faith.believers import NeedsCivic
from entrepot.systems.faith.events import RelicEarned, RelicSlotted, RelicTransferred
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith, Relic
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.settlements.buildings import top_tiers
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.events import UnitLost

RELICS = "faith.relics.named"


class NotYourRelic(Refusal, frozen=True):
    relic: str


class SlottedForGood(Refusal, frozen=True):
    relic: str


class NoPlaceForRelic(Refusal, frozen=True): ...


class CannotBearRelic(Refusal, frozen=True): ...


def relics_of(world: World, seat: Seat) -> list[str]:
    return [name for name, relic in world.of(Faith).relics.items() if relic.seat == seat]


def earn_relic(world: World, seat: Seat) -> None:
    """One of those that nobody holds, while any is left."""
    relics = world.of(Faith).relics
    if unclaimed := [name for name in world.of(FaithRules).relics.named if name not in relics]:
        name = world.dice("faith").pick(unclaimed)
        relics[name] = Relic(seat)
        world.emit(RelicEarned(seat, name))


def hand_over_relic(world: World, name: str, to: Seat, cause: str) -> None:
    """It leaves its slot for the new owner's treasury."""
    relics = world.of(Faith).relics
    world.emit(RelicTransferred(to, relics[name].seat, name, cause))
    relics[name] = Relic(to)
    settle_relics(world)


def check_own_relic(world: World, seat: Seat, name: str) -> Refusal | None:
    if name not in world.of(FaithRules).relics.named:
        return Unknown("relic", name)
    return None if name in relics_of(world, seat) else NotYourRelic(name)


def _check_loose_relic(world: World, seat: Seat, name: str) -> Refusal | None:
    if refusal := check_own_relic(world, seat, name):
        return refusal
    return SlottedForGood(name) if world.of(Faith).relics[name].slotted else None


def free_shrines(world: World, settlement: Settlement) -> list[str]:
    """Its buildings that could take a relic. An upgrade keeps the relic of the tier below."""
    buildings, yields = world.rules.buildings, world.of(FaithRules).relics.shrine_yields
    taken = [r.building for r in world.of(Faith).relics.values() if r.settlement == settlement.id]
    return [
        building
        for building in top_tiers(world, settlement)
        if tiers_of(world, building)[-1] not in taken
        and any(
            e.on == SettlementEffect.YIELD and e.scope in yields
            for e in buildings[building].effects
        )
    ]


class EnshrineRelic(Command, frozen=True):
    """Slot a relic, for good, in a building that gives culture, influence or gold."""

    relic: str
    settlement: SettlementId
    building: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_loose_relic(world, seat, self.relic):
            return refusal
        settlement = world.state.settlements.get(self.settlement)
        if settlement is None or settlement.seat != seat:
            return Unknown("settlement_of_yours", str(self.settlement))
        return None if self.building in free_shrines(world, settlement) else NoPlaceForRelic()

    def apply(self, world: World, seat: Seat) -> None:
        building = tiers_of(world, self.building)[-1]
        world.of(Faith).relics[self.relic] = Relic(seat, self.settlement, building)
        world.emit(RelicSlotted(seat, self.relic))
        settle_relics(world)


class EntrustRelic(Command, frozen=True):
    """Slot a relic, for good, in a commander."""

    relic: str
    unit: UnitId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_loose_relic(world, seat, self.relic):
            return refusal
        rules, unit = world.of(FaithRules).relics, world.state.units.get(self.unit)
        if unit is None or unit.seat != seat:
            return Unknown("unit_of_yours", str(self.unit))
        bears_one = any(relic.commander == unit.id for relic in world.of(Faith).relics.values())
        if unit.type != rules.commander or bears_one:
            return CannotBearRelic()
        by_custom = civilization_of(world, seat) in rules.commander_nations
        if by_custom or knows(world, seat, rules.commander_civic):
            return None
        return NeedsCivic(rules.commander_civic)

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Faith).relics[self.relic] = Relic(seat, commander=self.unit)
        world.emit(RelicSlotted(seat, self.relic))


def take_from_fallen(world: World, winner: Seat, loser: Seat) -> None:
    """After a defeat, the relics of the commanders who are gone pass to the winner."""
    for name in relics_of(world, loser):
        commander = world.of(Faith).relics[name].commander
        unit = world.state.units.get(commander)
        if commander and (unit is None or unit.seat != loser):
            hand_over_relic(world, name, winner, "battle")


def return_relic_of(world: World, lost: UnitLost) -> None:
    """A commander who was lost to no enemy leaves the relic to the treasury."""
    for relic in world.of(Faith).relics.values():
        if relic.commander == lost.unit and lost.cause not in ("battle", "sunk"):
            relic.commander = 0


def settle_relics(world: World) -> None:
    """A relic goes with what keeps it, and back to the treasury if that is no more."""
    relics, state = world.of(Faith).relics, world.state
    for name, relic in list(relics.items()):
        settlement = state.settlements.get(relic.settlement)
        keeper = settlement or state.units.get(relic.commander)
        if keeper and keeper.seat != relic.seat:
            world.emit(RelicTransferred(keeper.seat, relic.seat, name, "a_change_of_masters"))
            relic.seat = keeper.seat
        if keeper is None or (settlement and relic.building not in settlement.buildings):
            relics[name] = Relic(relic.seat)
        if world.nation(relic.seat).out:
            del relics[name]
    kept: dict[SettlementId, list[str]] = {}
    for name, relic in relics.items():
        kept.setdefault(relic.settlement, []).append(name)
    for settlement in state.settlements.values():
        world.regrant(settlement, RELICS, kept.get(settlement.id, []))
