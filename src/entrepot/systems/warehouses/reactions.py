"""What cargo, arrivals and conquests mean for warehouses and supply credits."""

from entrepot.kernel import Event, World
from entrepot.systems.europe.events import PortSale
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.units.events import Arrived, CargoLoaded, CargoUnloaded, GoodsLost, SetOut
from entrepot.systems.war.events import UnitCaptured
from entrepot.systems.warehouses import convoys, supplies
from entrepot.systems.warehouses.upkeep import clear_warehouse


def react(world: World, event: Event) -> None:
    match event:
        case CargoLoaded():
            convoys.note_origin(world, event)
            supplies.credit_at(world, event.settlement, event.good, -event.tons)
        case CargoUnloaded():
            convoys.note_delivery(world, event)
            supplies.credit_at(world, event.settlement, event.good, event.tons)
            convoys.disband_empty(world, event.seat)
        case PortSale():
            supplies.credit(world, event.seat, event.good, event.tons)
            convoys.disband_empty(world, event.seat)
        case GoodsLost():
            convoys.disband_empty(world, event.seat)
        case SetOut() | Arrived() | UnitCaptured():
            _steer(world, event)
        case SettlementChangedHands(inherited=False) | SettlementRemoved():
            clear_warehouse(world, event.settlement)


def _steer(world: World, event: SetOut | Arrived | UnitCaptured) -> None:
    carrier = world.state.units.get(event.unit)
    if carrier is None or not carrier.cargo:
        return
    if isinstance(event, Arrived):
        convoys.deliver(world, carrier)
    elif convoys.is_convoy(world, carrier):
        steer = convoys.follow_journey if isinstance(event, SetOut) else convoys.send_to_nearest
        steer(world, carrier)
