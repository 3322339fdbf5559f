"""Natural wonders, and the deposits that come to light as the age goes on."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.goods import CULTURE
from entrepot.systems.cities.events import DepositFound, WonderFound
from entrepot.systems.cities.rules import Wonder
from entrepot.systems.land.nations import gain
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.land.state import Geography
from entrepot.systems.settlements.workers import reach


def find_wonders(world: World, seat: Seat) -> None:
    """Each civilization is rewarded once for each wonder that comes onto its chart."""
    if world.nation(seat).kind != "power":
        return
    for site in world.of(Geography).wonders:
        if seat not in site.found_by and is_explored(world, seat, site.tile):
            site.found_by.append(seat)
            culture = world.rules.table(Wonder)[site.id].culture
            gain(world, seat, CULTURE, culture)
            world.emit(WonderFound(seat, site.id, site.tile, culture))


def uncover_deposits(world: World) -> None:
    """Run at the end of a round, for the deposits that are due in the next."""
    waiting = world.of(Geography).late_deposits
    while waiting and waiting[0].turn <= world.turn + 1:
        deposit = waiting.pop(0)
        world.map.deposit[deposit.tile] = world.rules.deposit_ids.index(deposit.good)
        for settlement in world.state.settlements.values():
            if deposit.tile in (settlement.tile, *reach(world, settlement)):
                reveal(world, settlement.seat, [deposit.tile])
                world.emit(DepositFound(settlement.seat, deposit.good, deposit.tile, settlement.id))
