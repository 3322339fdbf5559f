"""A player's automated carriers, at the start of its turn."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.demand.hitches import review_lines, review_stalls
from entrepot.systems.demand.packets import run_packets
from entrepot.systems.demand.supply_lines import dispatch


def run_supply_lines(world: World, seat: Seat) -> None:
    dispatch(world, seat)
    run_packets(world, seat)
    # They change nothing but the news.
    if world.nation(seat).thorough:
        review_lines(world, seat)
        review_stalls(world, seat)
