"""Packets: ordinary ships that fetch the supply lines' goods from ports that launch no fleet."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Hitch, Refusal, Settlement, Unit, World
from entrepot.kernel.hitches import cargo_hitch
from entrepot.kernel.refusals import NoChange
from entrepot.systems.demand.supply_lines import Ledger, Load
from entrepot.systems.settlements.stores import take_on
from entrepot.systems.units.checks import UnitOnMap, WrongUnit
from entrepot.systems.units.hauling import is_at, promise
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.roster import give_orders
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.rules import PACKET
from entrepot.systems.warehouses.sites import wares_in


def run_packets(world: World, seat: Seat) -> None:
    packets = [u for u in world.units_of(seat) if u.automation == PACKET and u.place == "map"]
    free = [ship for ship in packets if not ship.repair and not _is_engaged(world, ship)]
    if not free:
        return
    ledger = Ledger(world, seat)
    for ship in free:
        if wares_in(world, ship.cargo) and not convoys.destination_of(world, ship):
            convoys.send_to_nearest(world, ship)
        else:
            _find_work(world, ledger, ship, packets)


def _is_engaged(world: World, ship: Unit) -> bool:
    """It is under way, or waits to unload at a foreign settlement or a full warehouse."""
    place = convoys.destination_of(world, ship)
    if place is None:
        return False
    return not is_at(world, ship, place.id) or bool(wares_in(world, ship.cargo))


def _find_work(world: World, ledger: Ledger, ship: Unit, packets: list[Unit]) -> None:
    awaited = {other.haul.destination for other in packets if other is not ship and other.path}
    jobs = [
        (site, job)
        for site in ledger.sites
        if site.id not in awaited or site.tile == ship.tile
        for job in ledger.loads(site)
        if job.by == PACKET
    ]
    if not jobs:
        hold_up(world, ship, Hitch("nothing_to_carry"))
        return

    def merit(entry: tuple[Settlement, Load]) -> tuple[bool, float]:
        site, job = entry
        return site.tile == ship.tile, promise(world, ship, site, job.urgency, stay=10)

    site, job = max(jobs, key=merit)
    if site.tile != ship.tile:
        convoys.send(world, ship, site)
        return
    if taken := take_on(world, ship, job.cargo):
        convoys.send(world, ship, world.state.settlements[job.to])
        ledger.note(site, job.to, taken)
    else:
        hold_up(world, ship, cargo_hitch("no_hold_free", next(iter(job.cargo))))


class ServeSupplyLines(Command, frozen=True):
    """Have a ship carry for the supply lines from outposts and ports with no quay, until woken."""

    unit: UnitOnMap

    def check(self, world: World, seat: Seat) -> Refusal | None:
        ship = world.state.units[self.unit]
        unit_type = world.type_of(ship)
        if not (world.uses("demand") and unit_type.holds and unit_type.domain == "sea"):
            return WrongUnit(self.unit)
        return NoChange() if ship.automation == PACKET else None

    def apply(self, world: World, seat: Seat) -> None:
        ship = world.state.units[self.unit]
        give_orders(ship, "")
        assign(ship, PACKET)
        ship.haul.destination = 0
        run_packets(world, seat)
