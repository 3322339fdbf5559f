"""Carries the consequences of an event up to the systems above the one that emitted it."""

from entrepot.core.allowance import Allowance
from entrepot.game.chronicle import record_turn
from entrepot.game.cursor import close_orders
from entrepot.game.trade_reactions import react_in_trade
from entrepot.model.base import Event
from entrepot.model.independence import IndependenceDeclared
from entrepot.model.state import GameEnded
from entrepot.model.units import ForestCleared, SetOut, UnitMoved, WayBarred
from entrepot.model.world import World
from entrepot.systems.cities import turn as cities
from entrepot.systems.congress import deeds as congress
from entrepot.systems.crises import turn as crises
from entrepot.systems.diplomacy import steps as diplomacy
from entrepot.systems.europe import crossing, runs
from entrepot.systems.europe import turn as europe
from entrepot.systems.faith import steps as faith
from entrepot.systems.peoples import reactions as peoples
from entrepot.systems.settlements.stores import collect_lumber
from entrepot.systems.units.hauling import stop_short
from entrepot.systems.units.journeys import travel
from entrepot.systems.unrest import turn as unrest
from entrepot.systems.war import reactions as war
from entrepot.systems.warehouses import convoys

# In order, each with the system that it needs, if any.
_REACTORS = (
    ("cities", cities.react),
    ("", europe.react),
    ("", congress.react),
    ("", war.react),
    ("", peoples.react),
    ("warehouses", react_in_trade),
    ("faith", faith.react),
    ("diplomacy", diplomacy.react),
    ("crises", crises.react),
    ("unrest", unrest.react),
)

# Far more than any sound chain takes. A journey may add an event for each tile of the map.
_MOST_REACTIONS = 2000
_MORE_FOR_EACH_EVENT = 200


def react(world: World) -> None:
    """Drain the events in order. By an event's turn, what it names may be gone."""
    chain = Allowance(_MOST_REACTIONS + world.grid.size + _MORE_FOR_EACH_EVENT * len(world.events))
    while world.events:
        event = world.events.popleft()
        chain.spend(event)
        world.history.append(event)
        _react_to(world, event)


def _react_to(world: World, event: Event) -> None:
    in_use = world.memo("reactors", lambda: [r for of, r in _REACTORS if not of or world.uses(of)])
    for reactor in in_use:
        reactor(world, event)
    match event:
        case UnitMoved():
            # Last, so that whatever the step brought about can stop the journey.
            _travel_on(world, event.unit)
        case SetOut():
            _travel_on(world, event.unit)
        case WayBarred():
            _seek_another_way(world, event)
        case IndependenceDeclared():
            close_orders(world, event.seat)
        case GameEnded():
            record_turn(world)
        case ForestCleared():
            collect_lumber(world, event)


def _seek_another_way(world: World, barred: WayBarred) -> None:
    """Whatever sent the unit may know of another tile that serves as well."""
    unit = world.state.units.get(barred.unit)
    if unit and not (
        runs.resume(world, unit)
        or convoys.resume(world, unit)
        or crossing.resume(world, unit, barred.goal)
    ):
        stop_short(world, unit, [barred.goal])


def _travel_on(world: World, unit_id: int) -> None:
    if unit := world.state.units.get(unit_id):
        travel(world, unit)
