"""What native nations make of events in lower systems."""

from entrepot.model.base import Event
from entrepot.model.congress import FatherJoined
from entrepot.model.independence import Succession
from entrepot.model.settlements import SettlementFounded, TileWorked
from entrepot.model.units import UnitMoved, WorkFinished
from entrepot.model.war import Battle
from entrepot.model.world import World
from entrepot.systems.peoples.alarm import make_amends
from entrepot.systems.peoples.battles import on_battle
from entrepot.systems.peoples.contact import look_for_strangers
from entrepot.systems.peoples.land import on_tile_worked, on_work_finished
from entrepot.systems.peoples.missions import pass_missions
from entrepot.systems.peoples.rumours import on_unit_moved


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
        case Succession():
            pass_missions(world, event.other, event.seat)
        case FatherJoined() if world.rules.fathers[event.father].deed == "make_amends":
            make_amends(world, event.seat)
