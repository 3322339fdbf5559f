"""Packets: ordinary ships that fetch the supply lines' goods from ports that launch no fleet."""

from entrepot.kernel import (
    Command,
    Hitch,
    NoChange,
    Refusal,
    Seat,
    Settlement,
    Stock,
    Unit,
    UnitId,
    World,
)
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.demand.supply_lines import Ledger, Load
from entrepot.systems.settlements.stores import load
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.checks import WrongUnit, check_on_map
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.roster import give_orders
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.rules import PACKET
from entrepot.systems.warehouses.sites import wares_in
from entrepot.systems.warehouses.state import Shipping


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
    return not convoys.is_at(world, ship, place) or bool(wares_in(world, ship.cargo))


def _find_work(world: World, ledger: Ledger, ship: Unit, packets: list[Unit]) -> None:
    awaited = {
        convoys.voyage_of(world, other).destination
        for other in packets
        if other is not ship and other.path
    }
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

    def merit(entry: tuple[Settlement, Load]) -> tuple[bool, int]:
        site, job = entry
        return site.tile == ship.tile, 100 * job.urgency // (
            10 + world.grid.steps(ship.tile, site.tile)
        )

    site, job = max(jobs, key=merit)
    if site.tile != ship.tile:
        convoys.send(world, ship, site)
        return
    taken: Stock = {}
    for good, tons in job.cargo.items():
        if tons := min(tons, room_for(world, ship, good)):
            load(world, ship, good, tons)
            taken[good] = tons
    if taken:
        convoys.send(world, ship, world.state.settlements[job.to])
        ledger.note(site, job.to, taken)
    else:
        hold_up(world, ship, cargo_hitch("no_hold_free", next(iter(job.cargo))))


class ServeSupplyLines(Command, frozen=True):
    """Have a ship carry for the supply lines from outposts and ports with no quay, until woken."""

    unit: UnitId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_on_map(world, seat, self.unit):
            return refusal
        ship = world.state.units[self.unit]
        unit_type = world.type_of(ship)
        if not (world.uses("demand") and unit_type.holds and unit_type.domain == "sea"):
            return WrongUnit(self.unit)
        return NoChange() if ship.automation == PACKET else None

    def apply(self, world: World, seat: Seat) -> None:
        ship = world.state.units[self.unit]
        give_orders(ship, "")
        assign(ship, PACKET)
        if voyage := world.of(Shipping).voyages.get(ship.id):
            voyage.destination = 0
        run_packets(world, seat)
