"""The computer's use of the docks, treasure, its reserve and custom houses."""

from collections.abc import Iterator

from entrepot.core.ids import NOWHERE
from entrepot.kernel import Settlement, Unit
from entrepot.systems.europe import audience
from entrepot.systems.europe.crossing import SailToPort
from entrepot.systems.europe.docks import EnterCity
from entrepot.systems.europe.exports import DrawReserve
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.europe.play.boycotts import pay_back_taxes
from entrepot.systems.europe.ports import coastal_colonies, on_docks, port_tile
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules
from entrepot.systems.europe.treasure import CarryTreasure
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.buildings import buildings_with
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.cargo import check_boarding
from entrepot.systems.units.commands import Board
from entrepot.systems.units.play.player import Player

KIT = 50
"""Horses or muskets enough to equip one colonist."""
STOCK_WORTH_A_CUSTOM_HOUSE = 600


def do_business(player: Player) -> None:
    world, seat = player.world, player.seat
    if not has_port(world, seat):
        return
    pay_back_taxes(player)
    _draw_on_reserve(player)
    if not is_open(world, seat):
        return
    if player.nation.unaided and player.nation.tax > audience.fair_rate(world):
        player.do(audience.AskForLowerTaxes())
    for unit in player.free_units():
        if unit.treasure and unit.place == "map" and player.has(unit):
            (_sail_home if unit.carrier else _bring_in)(player, unit)
    if port_tile(world, seat) != NOWHERE:
        for unit in on_docks(world, seat):
            player.do(EnterCity(unit.id))


def _draw_on_reserve(player: Player) -> None:
    reserve = port_of(player.world, player.seat).reserve
    for good in list(reserve):
        for colony in player.world.colonies_of(player.seat):
            wanted = min(KIT - colony.stock.get(good, 0), free_storage(player.world, colony, good))
            if 0 < wanted <= reserve.get(good, 0):
                player.do(DrawReserve(colony.id, good, wanted))


def _bring_in(player: Player, treasure: Unit) -> None:
    """Walk it to the coast, where the King or a galleon can fetch it."""
    world = player.world
    home = port_tile(world, player.seat)
    harbours = [
        colony.tile
        for colony in coastal_colonies(world, player.seat)
        if landmass(world, colony.tile) == landmass(world, treasure.tile)
    ]
    if not harbours:
        return
    nearest = min(harbours, key=lambda tile: world.grid.steps(tile, treasure.tile))
    arrived = player.send(treasure, home if home in harbours else nearest)
    if arrived and not player.do(CarryTreasure(treasure.id)):
        _fetch(player, treasure)


def _fetch(player: Player, treasure: Unit) -> None:
    """Send the nearest empty ship that is large enough."""
    world = player.world
    ships = [
        ship
        for ship in player.free_units()
        if ship.place == "map" and not check_boarding(world, treasure, ship)
    ]
    ship = min(ships, key=lambda each: world.grid.steps(each.tile, treasure.tile), default=None)
    if ship and player.send(ship, treasure.tile) and player.do(Board(treasure.id, ship.id)):
        _sail_home(player, treasure)


def _sail_home(player: Player, treasure: Unit) -> None:
    ship = player.world.state.units[treasure.carrier]
    player.take(treasure)
    player.take(ship)
    if not ship.path:
        player.do(SailToPort(ship.id))


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    """A custom house, most of all where goods pile up faster than ships take them."""
    wanted = min(80, 8 * colony.population) if player.nation.unaided else 25
    if _export_worth(player, colony) >= STOCK_WORTH_A_CUSTOM_HOUSE:
        wanted = max(wanted, 60)
    for name in buildings_with(player.world, EuropeEffect.CUSTOM_HOUSE):
        yield ProjectRequest(name, wanted)


def _export_worth(player: Player, colony: Settlement) -> int:
    world = player.world
    if not has_port(world, player.seat):
        return 0
    exports = [good for good in player.rules.of(EuropeRules).exports.goods if good in colony.stock]
    return sum(worth(world, player.seat, good, colony.stock[good]) for good in exports)
