"""What native nations make of events in lower systems."""

from entrepot.kernel import Event, World
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.rules import Father
from entrepot.systems.peoples.alarm import make_amends
from entrepot.systems.peoples.battles import on_battle
from entrepot.systems.peoples.contact import look_for_strangers
from entrepot.systems.peoples.land import on_tile_worked, on_work_finished
from entrepot.systems.peoples.rumours import on_unit_moved
from entrepot.systems.settlements.events import SettlementFounded, TileWorked
from entrepot.systems.units.events import UnitMoved, WorkFinished
from entrepot.systems.war.events import Battle


def react(world: World, event: Event) -> None:
    match event:
        case UnitMoved():
            look_for_strangers(world, event.seat, event.tile)
            on_unit_moved(world, event)
        case TileWorked():
            on_tile_worked(world, event)
        case WorkFinished():
            on_work_finished(world, event)
        case Battle():
            on_battle(world, event)
        case SettlementFounded() if settlement := world.state.settlements.get(event.settlement):
            look_for_strangers(world, event.seat, settlement.tile)
        case FatherJoined() if world.rules.table(Father)[event.father].deed == "make_amends":
            make_amends(world, event.seat)
