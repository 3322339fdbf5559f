"""What cargo, arrivals and conquests mean for warehouses, outposts and supply credits."""

from entrepot.model.base import Event
from entrepot.model.europe_events import PortSale
from entrepot.model.peoples_events import VillageDestroyed
from entrepot.model.settlements import SettlementChangedHands, SettlementRemoved
from entrepot.model.units import Arrived, CargoLoaded, CargoUnloaded, GoodsLost, SetOut
from entrepot.model.war import SettlementCaptured, UnitCaptured
from entrepot.model.world import World
from entrepot.systems.outposts.charters import count_shipment, reward_conquest
from entrepot.systems.outposts.founding import annex
from entrepot.systems.warehouses import convoys, supplies
from entrepot.systems.warehouses.turn import clear_warehouse


def react_in_trade(world: World, event: Event) -> None:
    match event:
        case CargoLoaded():
            convoys.note_origin(world, event)
            supplies.credit_at(world, event.settlement, event.good, -event.tons)
            count_shipment(world, event.settlement, event.good, event.tons)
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
        case SettlementCaptured():
            if prize := world.state.settlements.get(event.settlement):
                reward_conquest(world, event.seat, prize.id, prize.tile)
        case VillageDestroyed():
            reward_conquest(world, event.seat, event.village, event.tile)
            annex(world, event.seat, event.unit, event.tile)


def _steer(world: World, event: SetOut | Arrived | UnitCaptured) -> None:
    carrier = world.state.units.get(event.unit)
    if carrier is None or not carrier.cargo:
        return
    if isinstance(event, Arrived):
        convoys.deliver(world, carrier)
    elif convoys.is_convoy(world, carrier):
        steer = convoys.follow_journey if isinstance(event, SetOut) else convoys.send_to_nearest
        steer(world, carrier)
