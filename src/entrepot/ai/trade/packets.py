"""Lending ships to the supply lines, while an outpost has a load that no fleet can take."""

from entrepot.ai.economy.ferries import waiting_riders
from entrepot.ai.economy.shipping import merchant_ships
from entrepot.ai.player import Player
from entrepot.model.settlements import Settlement
from entrepot.model.warehouses import FLEET, PACKET
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.land.regions import is_port
from entrepot.systems.units.commands import Wake
from entrepot.systems.warehouses.sites import convoy_types, wares_in

_REVIEW_TURNS = 2
_PLACES_PER_SHIP = 2


def keep_packets(player: Player) -> None:
    """One with nothing to fetch or deliver goes back to other work."""
    for ship in merchant_ships(player):
        if ship.automation != PACKET:
            continue
        if wares_in(player.world, ship.cargo) or ship.path:
            player.take(ship)
        else:
            player.do(Wake(ship.id))


def lend_ships(player: Player) -> None:
    world = player.world
    spare = [
        ship
        for ship in merchant_ships(player)
        if ship.place == "map" and not ship.cargo and not world.passengers(ship)
    ]
    if not player.every(_REVIEW_TURNS):
        return
    # People come first, so one ship is kept for them while any are waiting.
    kept = bool(waiting_riders(player))
    port = _port_with_a_load(player)
    if port and len(spare) > kept:
        ship = min(spare, key=lambda ship: world.grid.steps(ship.tile, port.tile))
        if player.do(ServeSupplyLines(ship.id)):
            player.take(ship)
    elif port or (kept and not spare):
        _buy_ship(player)


def _port_with_a_load(player: Player) -> Settlement | None:
    world = player.world
    ledger = Ledger(world, player.seat, packets=True)
    awaited = {u.path[-1] for u in world.units_of(player.seat) if u.automation == PACKET and u.path}
    for site in ledger.sites:
        could_need_one = is_port(world, site.tile) and FLEET not in convoy_types(world, site)
        if not could_need_one or site.tile in awaited:
            continue
        if any(load.by == PACKET for load in ledger.loads(site)):
            return site
    return None


def _buy_ship(player: Player) -> None:
    """The fastest trader that it can well afford, while it has fewer than its realm can use."""
    world, types = player.world, player.rules.unit_types
    traders = [name for name, t in types.items() if t.price and t.holds and not t.attack]
    owned = sum(unit.type in traders for unit in world.units_of(player.seat))
    affordable = [name for name in traders if types[name].price <= player.spare_gold * 2 // 3]
    if affordable and owned < 1 + len(world.settlements_of(player.seat)) // _PLACES_PER_SHIP:
        player.do(BuyUnits(max(affordable, key=lambda name: types[name].moves)))
