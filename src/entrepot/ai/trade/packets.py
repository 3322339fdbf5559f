"""Lending ships to the supply lines, while an outpost has a load that no fleet can take."""

from entrepot.ai.economy.shipping import merchant_ships
from entrepot.ai.player import Player
from entrepot.model.warehouses import PACKET
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.units.commands import Wake
from entrepot.systems.warehouses.sites import wares_in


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
    # People come first, so one ship is kept for them while any are waiting.
    if len(spare) <= bool(player.rides) or not player.every(2):
        return
    ledger = Ledger(world, player.seat, packets=True)
    awaited = {u.path[-1] for u in world.units_of(player.seat) if u.automation == PACKET and u.path}
    for site in ledger.sites:
        if site.tile not in awaited and any(load.by == PACKET for load in ledger.loads(site)):
            ship = min(spare, key=lambda ship: world.grid.steps(ship.tile, site.tile))
            if player.do(ServeSupplyLines(ship.id)):
                player.take(ship)
            return
