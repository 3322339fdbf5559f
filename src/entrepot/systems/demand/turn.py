"""A player's automated carriers, at the start of its turn."""

from entrepot.core.ids import Seat
from entrepot.model.world import World
from entrepot.systems.demand.packets import run_packets
from entrepot.systems.demand.supply_lines import dispatch


def run_supply_lines(world: World, seat: Seat) -> None:
    dispatch(world, seat)
    run_packets(world, seat)
