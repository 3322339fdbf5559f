"""A colony's turn, whose steps several systems add."""

from collections.abc import Callable

from entrepot.core.ids import Seat
from entrepot.kernel import Hook, Settlement, World
from entrepot.kernel.reactions import react
from entrepot.systems.order import COLONY_TURN
from entrepot.systems.settlements.production import Production, production
from entrepot.systems.settlements.roster import look_out
from entrepot.systems.settlements.workers import move_displaced

NO_ROOM = "no_room"

COLONY_STEPS = Hook[Callable[[World, Settlement, Production], None]]()
"""Each is added under its name in `systems/order.py`."""

Witness = Callable[[str, Settlement, Production], None]
"""Is shown a colony before each step, and after the last with no step's name."""


def run_settlements(world: World, seat: Seat, witness: Witness | None = None) -> None:
    """Newest first."""
    for settlement in list(reversed(world.settlements_of(seat))):
        look_out(world, settlement)
        if settlement.kind == "colony":
            _run_colony(world, settlement, witness)
            react(world)


def _run_colony(world: World, colony: Settlement, witness: Witness | None) -> None:
    move_displaced(world, colony)
    produced, steps = production(world, colony), world.named(COLONY_STEPS)
    for name in (*COLONY_TURN, ""):
        if witness:
            witness(name, colony, produced)
        if name in steps:
            steps[name](world, colony, produced)
            if name == "hunger" and not colony.colonists:
                return


def alone(
    step: Callable[[World, Settlement], None],
) -> Callable[[World, Settlement, Production], None]:
    """For a step that does not ask what the colony has made."""
    return lambda world, colony, _: step(world, colony)
