"""Lending ships to the supply lines, while an outpost has a load that no fleet can take."""

from entrepot.kernel import Settlement, Unit
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.europe.ports import port_city
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.land.regions import is_port
from entrepot.systems.outposts.charters import outposts_of
from entrepot.systems.settlements.play.ferries import merchant_ships, trader_types, waiting_riders
from entrepot.systems.units.commands import Wake
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.network import network_of
from entrepot.systems.warehouses.rules import FLEET, PACKET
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
        if not world.type_of(ship).attack
    ]
    if not player.every(_REVIEW_TURNS):
        return
    # People come first, so one ship is kept for them while any are waiting.
    kept = bool(waiting_riders(player))
    if len(spare) > kept and _chart_a_way(player, spare):
        return
    port = _port_with_a_load(player)
    if port and len(spare) > kept:
        ship = min(spare, key=lambda ship: world.grid.steps(ship.tile, port.tile))
        if player.do(ServeSupplyLines(ship.id)):
            player.take(ship)
    elif port or (kept and not spare):
        _buy_ship(player)


def _chart_a_way(player: Player, spare: list[Unit]) -> bool:
    """Convoys keep to charted water, so sail to any port that none could get home from."""
    world = player.world
    home = port_city(world, player.seat)
    if home is None:
        return False
    by_sea = network_of(world, player.seat).by_sea
    linked = [home.id, *by_sea.get(home.id, {})]
    awaited = {unit.path[-1] for unit in world.units_of(player.seat) if unit.path}
    for site in world.settlements_of(player.seat):
        if site.id in by_sea and site.id not in linked and site.tile not in awaited:
            ship = min(spare, key=lambda ship: world.grid.steps(ship.tile, site.tile))
            player.send(ship, home.tile if ship.tile == site.tile else site.tile)
            return bool(ship.path)
    return False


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
    world, traders = player.world, trader_types(player)
    owned = sum(unit.type in traders for unit in world.units_of(player.seat))
    affordable = [name for name in traders if traders[name].price <= player.spare_gold * 2 // 3]
    # No fleet leaves an outpost.
    places = len(world.settlements_of(player.seat)) + len(outposts_of(world, player.seat))
    if affordable and owned < 1 + places // _PLACES_PER_SHIP:
        player.do(BuyUnits(max(affordable, key=lambda name: traders[name].moves)))
