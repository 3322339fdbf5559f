"""Enemies at the gates and off the shore."""

from entrepot.kernel import Settlement, World
from entrepot.systems.land.regions import is_open_sea


def is_besieged(world: World, settlement: Settlement) -> bool:
    """Troops of nations without a treaty outnumber the owner's, on and around it."""
    balance = 0
    for tile in world.grid.square(settlement.tile, 1):
        for unit in world.units_at(tile):
            unit_type = world.type_of(unit)
            if unit_type.domain != "land" or unit_type.attack <= 1 or unit.carrier:
                continue
            if unit.seat == settlement.seat:
                balance -= 1
            elif world.nation(unit.seat).kind != "native":
                balance += not world.at_peace(settlement.seat, unit.seat)
    return balance > 0


def is_blockaded(world: World, settlement: Settlement) -> bool:
    """Any foreign armed ship, treaty or not, is a short sail away."""
    steps = world.rules.settlements.blockade_steps
    warships = {
        tile
        for tile in world.grid.square(settlement.tile, steps)
        for unit in world.units_at(tile)
        if unit.seat != settlement.seat
        and world.type_of(unit).domain == "sea"
        and world.type_of(unit).attack
    }
    if not warships:
        return False
    reached = {settlement.tile}
    for _ in range(steps):
        reached |= {n for t in reached for n in world.grid.neighbours[t] if is_open_sea(world, n)}
    return not warships.isdisjoint(reached)
