"""What shipments and conquests mean for charters."""

from entrepot.kernel import Event, World
from entrepot.systems.outposts.charters import count_shipment, reward_conquest
from entrepot.systems.outposts.founding import annex
from entrepot.systems.peoples.events import VillageDestroyed
from entrepot.systems.units.events import CargoLoaded
from entrepot.systems.war.events import SettlementCaptured


def react(world: World, event: Event) -> None:
    match event:
        case CargoLoaded():
            count_shipment(world, event.settlement, event.good, event.tons)
        case SettlementCaptured():
            if prize := world.state.settlements.get(event.settlement):
                reward_conquest(world, event.seat, prize.id, prize.tile)
        case VillageDestroyed():
            reward_conquest(world, event.seat, event.village, event.tile)
            annex(world, event.seat, event.unit, event.tile)
