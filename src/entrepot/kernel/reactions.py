"""Carries the consequences of an event up to the systems above the one that emitted it."""

from entrepot.core.allowance import Allowance
from entrepot.kernel.hooks import REACTIONS
from entrepot.kernel.world import World

# Far more than any sound chain takes. A journey may add an event for each tile of the map.
_MOST_REACTIONS = 2000
_MORE_FOR_EACH_EVENT = 200


def react(world: World) -> None:
    """Drain the events in order. By an event's turn, what it names may be gone."""
    if not world.events:
        return
    chain = Allowance(_MOST_REACTIONS + world.grid.size + _MORE_FOR_EACH_EVENT * len(world.events))
    while world.events:
        event = world.events.popleft()
        chain.spend(event)
        world.history.append(event)
        for reaction in world.added(REACTIONS, type(event)):
            reaction(world, event)
