"""Plague: its course in a settlement, and how it spreads."""

from entrepot.core.ids import SettlementId
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.faith.connections import land_connections
from entrepot.systems.settlements.workers import remove_colonist
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.unrest.events import PlagueDeath, PlagueEnded, PlagueStarted
from entrepot.systems.unrest.quarantine import is_quarantined
from entrepot.systems.unrest.ravages import dice, ravage
from entrepot.systems.unrest.rules import UnrestRules
from entrepot.systems.unrest.state import Outbreak, Unrest
from entrepot.systems.warehouses.state import Shipping


def can_sicken(world: World, settlement: Settlement) -> bool:
    unrest = world.of(Unrest)
    spared = settlement.id in unrest.outbreaks or settlement.id in unrest.immune_until
    return settlement.population > 1 and not spared


def start_plague(world: World, settlement: Settlement, source: str, least_turns: int = 0) -> None:
    world.of(Unrest).outbreaks[settlement.id] = Outbreak(world.turn, least_turns)
    world.emit(PlagueStarted(settlement.seat, settlement.id, source))


def _catch(world: World, settlement: Settlement, source: str) -> None:
    if can_sicken(world, settlement):
        start_plague(world, settlement, source, world.of(UnrestRules).least_spread_turns)


def happiness_despite_plague(world: World, settlement: Settlement) -> int:
    """With this outbreak's ruins left aside."""
    began = world.of(Unrest).outbreaks[settlement.id].began
    excused = sum(ruin.turn > began for ruin in settlement.city.ruins)
    return happiness(world, settlement).total + excused * world.of(CityRules).ruin_unhappiness


def run_plague(world: World, settlement: Settlement) -> None:
    rules, unrest = world.of(UnrestRules), world.of(Unrest)
    turns = world.turn - unrest.outbreaks[settlement.id].began
    if turns and turns % rules.plague_every == 0 and not _is_over(world, settlement, turns - 1):
        _strike(world, settlement)
    if turns and _is_over(world, settlement, turns):
        del unrest.outbreaks[settlement.id]
        unrest.immune_until[settlement.id] = world.turn + rules.immune_turns
        unrest.quiet_until[settlement.id] = world.turn + rules.quiet_turns
        world.emit(PlagueEnded(settlement.seat, settlement.id, rules.immune_turns))
    elif not is_quarantined(world, settlement):
        _spread(world, settlement)


def _is_over(world: World, settlement: Settlement, turns: int) -> bool:
    """It has taken a life by the time of its first blow."""
    least = world.of(Unrest).outbreaks[settlement.id].least_turns
    has_run = turns >= max(least, world.of(UnrestRules).plague_every)
    return settlement.population <= 1 or (
        has_run and happiness_despite_plague(world, settlement) >= 0
    )


def _strike(world: World, settlement: Settlement) -> None:
    victim = dice(world).pick(settlement.colonists)
    remove_colonist(world, settlement, victim)
    world.emit(PlagueDeath(settlement.seat, settlement.id, victim.profession))
    ravage(world, settlement, "plague")


def contacts(world: World, settlement: Settlement) -> list[tuple[SettlementId, str]]:
    """Each land connection and trade route, with the settlement at its other end."""
    found = [(other, "neighbours") for other in land_connections(world).get(settlement.id, [])]
    for link in world.of(Shipping).links:
        if settlement.id in (link.a, link.b):
            found.append((link.b if link.a == settlement.id else link.a, "trade"))
    return found


def _spread(world: World, settlement: Settlement) -> None:
    for other, source in contacts(world, settlement):
        neighbour = world.state.settlements.get(other)
        if neighbour and dice(world).one_in(world.of(UnrestRules).spread_one_in):
            _catch(world, neighbour, source)


def carry_plague(world: World, moved: UnitMoved) -> None:
    """A unit may carry plague out, and leaves it in the next colony that it enters."""
    rules, unrest = world.of(UnrestRules), world.of(Unrest)
    if not unrest.outbreaks and not unrest.infected:
        return
    left = world.settlement_at.get(moved.origin)
    if left and left.id in unrest.outbreaks and dice(world).one_in(rules.spread_one_in):
        unrest.infected[moved.unit] = world.turn + rules.carried_turns
    entered = world.settlement_at.get(moved.tile)
    if entered and entered.kind == "colony" and moved.unit in unrest.infected:
        del unrest.infected[moved.unit]
        _catch(world, entered, "travellers")
