"""Imports earn the homeland credits, and credits send supply ships back to the colonies."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Command, Hitch, Refusal, Settlement, World
from entrepot.kernel.effects import LockEffect
from entrepot.kernel.refusals import Unknown
from entrepot.systems.cities.homelands import homeland_of, in_homeland
from entrepot.systems.europe.events import PortSale
from entrepot.systems.settlements.projects import Locked, unlocked_by
from entrepot.systems.units.events import CargoLoaded, CargoUnloaded
from entrepot.systems.units.roster import create_unit
from entrepot.systems.warehouses import convoys, network
from entrepot.systems.warehouses.events import SuppliesHeldUp, SupplyShipLaunched
from entrepot.systems.warehouses.rules import SUPPLY_SHIP, WarehouseRules
from entrepot.systems.warehouses.sites import (
    check_colonial_warehouse,
    has_wharf,
    open_warehouse,
    warehouses_of,
)
from entrepot.systems.warehouses.state import Shipping, SupplyAccount


def account_of(world: World, seat: Seat) -> SupplyAccount:
    """For reading only."""
    return world.of(Shipping).accounts.get(seat) or SupplyAccount()


def _open_account(world: World, seat: Seat) -> SupplyAccount:
    return world.of(Shipping).accounts.setdefault(seat, SupplyAccount())


def credit(world: World, seat: Seat, good: GoodId, tons: int) -> None:
    """Count tons that reach the homeland, or, if negative, leave it. Only imports count."""
    ware = world.rules.wares.get(good)
    if ware and ware.land and ware.land != homeland_of(world, seat):
        _open_account(world, seat).credits += tons


def credit_cargo(world: World, moved: CargoLoaded | CargoUnloaded | PortSale) -> None:
    if isinstance(moved, PortSale):
        credit(world, moved.seat, moved.good, moved.tons)
    elif (site := world.state.settlements.get(moved.settlement)) and in_homeland(world, site):
        sign = -1 if isinstance(moved, CargoLoaded) else 1
        credit(world, site.seat, moved.good, sign * moved.tons)


def supply_kinds(world: World) -> list[GoodId]:
    return [good for good, ware in world.rules.wares.items() if ware.kind == "supply"]


def check_supply(world: World, seat: Seat, good: GoodId) -> Refusal | None:
    if good not in supply_kinds(world):
        return Unknown("supply", good)
    if world.rules.wares[good].locked and not world.effects(seat).has(LockEffect.UNLOCK, good):
        return Locked(unlocked_by(world, good))
    return None


def next_supply(world: World, seat: Seat) -> GoodId:
    """The chosen kind while it can be had, else the first."""
    chosen = account_of(world, seat).good
    return supply_kinds(world)[0] if check_supply(world, seat, chosen) else chosen


def supply_destination(world: World, wharf: Settlement) -> Settlement | None:
    """The chosen colony if the wharf's ships can reach it, else the one in most need."""
    seat = wharf.seat
    turns = network.network_of(world, seat).by_sea.get(wharf.id, {})
    good, coming = next_supply(world, seat), convoys.inbound(world, seat)

    def need(site: Settlement) -> tuple[bool, int, bool, int]:
        held = site.stock.get(good, 0) + coming.get(site.id, {}).get(good, 0)
        is_chosen = site.id == account_of(world, seat).destination
        return not is_chosen, held, site.kind == "outpost", turns[site.id]

    colonies = [
        s for s in warehouses_of(world, seat) if s.id in turns and not in_homeland(world, s)
    ]
    return min(colonies, key=need, default=None)


def supplies_hitch(world: World, seat: Seat) -> Hitch | None:
    wharves = [site for site in world.settlements_of(seat) if has_wharf(world, site)]
    if not wharves:
        return Hitch("no_wharf")
    return (
        None
        if any(supply_destination(world, wharf) for wharf in wharves)
        else Hitch("no_colony_in_reach")
    )


def launch_supply_ships(world: World) -> None:
    """One a turn from each wharf, while the credits last and a colony can be reached."""
    cost = world.of(WarehouseRules).supply_credits
    for nation in world.powers():
        account = account_of(world, nation.seat)
        if account.credits < cost:
            continue
        network.keep_network(world, nation.seat)
        hitch = supplies_hitch(world, nation.seat)
        if hitch and hitch != account.hitch:
            world.emit(SuppliesHeldUp(nation.seat, hitch))
        account.hitch = hitch
        for city in world.colonies_of(nation.seat):
            is_due = account.credits >= cost and has_wharf(world, city)
            if is_due and (colony := supply_destination(world, city)):
                account.credits -= cost
                _launch(world, city, colony)


def _launch(world: World, wharf: Settlement, colony: Settlement) -> None:
    rules = world.of(WarehouseRules)
    good = next_supply(world, wharf.seat)
    ship = create_unit(world, wharf.seat, SUPPLY_SHIP, wharf.tile)
    ship.cargo[good] = rules.supply_tons
    ship.moves = 0
    ship.haul.origin = wharf.id
    sent = open_warehouse(world, wharf).supply_ships_sent
    sent[:] = [*(t for t in sent if t > world.turn - rules.supply_memory_turns), world.turn]
    world.emit(SupplyShipLaunched(wharf.seat, wharf.id, ship.id, good))
    is_chosen = colony.id == account_of(world, wharf.seat).destination
    convoys.send(world, ship, colony, chosen=is_chosen)


class ChooseSupplies(Command, frozen=True):
    """Say what supply ships carry from now on, and to which colony: 0 for the neediest."""

    good: GoodId
    destination: SettlementId = 0

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = check_supply(world, seat, self.good)
        if refusal or not self.destination:
            return refusal
        return check_colonial_warehouse(world, seat, self.destination)

    def apply(self, world: World, seat: Seat) -> None:
        account = _open_account(world, seat)
        account.good, account.destination = self.good, self.destination
