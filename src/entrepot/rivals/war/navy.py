"""Warships: buying them, hunting with them, and carrying an army over the sea."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Unit
from entrepot.rivals.war.intelligence import foes, front_runner, in_sight, is_at_war
from entrepot.rivals.war.revolution import is_preparing
from entrepot.rivals.war.tactics import strike
from entrepot.rivals.war.transport import ferry_troops
from entrepot.systems.europe.crossing import SailFromPort
from entrepot.systems.europe.market import is_open
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.faith.holy_war import beyond_the_line
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.regions import is_open_sea, is_port
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.play.ferries import deliver_passengers, fetch_rider, take_aboard
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_privateer, is_ship, is_troop, is_warship
from entrepot.systems.war.rules import NavalRules

_BOLD = 3
_PEOPLE_FOR_A_PRIVATEER = 20
_PEOPLE_FOR_A_FRIGATE = 30
_HUNTING_PERCENT = 55
_HUNTING_RANGE = 6
_TURNS_ON_STATION = 12
_OFFING = 2


def buy_warship(player: Player) -> None:
    world, naval = player.world, player.rules.of(NavalRules)
    if not player.every(4) or not is_open(world, player.seat) or is_preparing(player):
        return
    people = population(world, player.seat)
    owned = {unit.type for unit in world.units_of(player.seat)}
    is_bold = player.personality.boldness >= _BOLD and not player.nation.unaided
    wanted = {
        naval.frigate: people >= _PEOPLE_FOR_A_FRIGATE and is_at_war(player),
        naval.privateer: people >= _PEOPLE_FOR_A_PRIVATEER and is_bold,
    }
    for kind, is_wanted in wanted.items():
        if is_wanted and kind not in owned and player.rules.unit_types[kind].price:
            if player.rules.unit_types[kind].price <= player.spare_gold:
                player.do(BuyUnits(kind))
            return


def save_for_frigate(player: Player) -> None:
    """In a war, half of what comes in is kept from the other tasks until it buys one."""
    world, frigate = player.world, player.rules.of(NavalRules).frigate
    if player.nation.unaided or not is_at_war(player) or not is_open(world, player.seat):
        return
    has_one = any(unit.type == frigate for unit in world.units_of(player.seat))
    if not has_one and population(world, player.seat) >= _PEOPLE_FOR_A_FRIGATE:
        player.savings += min(player.rules.unit_types[frigate].price, player.spare_gold * 9 // 10)


def sail_warships(player: Player) -> None:
    """One with cargo, or with nobody to fight, is left to the merchant service."""
    world = player.world
    ferry_troops(player)
    for ship in [unit for unit in player.free_units() if is_warship(world, unit)]:
        if ship.repair or not player.has(ship) or ship.cargo:
            continue
        if any(not is_troop(world, passenger) for passenger in world.passengers(ship)):
            continue
        if ship.place == "map" and (_carry_troops(player, ship) or _hunt(player, ship)):
            player.take(ship)
        elif (station := _station(player, ship)) is not None:
            player.take(ship)
            if ship.place == "port":
                player.do(SailFromPort(ship.id))
            elif ship.place == "map":
                player.send(ship, station)
                _hunt(player, ship)


def _carry_troops(player: Player, ship: Unit) -> bool:
    if is_privateer(player.world, ship):
        return bool(player.world.passengers(ship)) and deliver_passengers(player, ship)
    take_aboard(player, ship)
    if deliver_passengers(player, ship):
        return True
    is_civil_war = player.world.of(Independence).war_of(player.seat) is not None
    return is_civil_war and fetch_rider(player, ship)


def _hunt(player: Player, ship: Unit) -> bool:
    world = player.world
    if not player.has(ship) or ship.place != "map" or ship.moves <= 0:
        return False
    prey = [
        tile
        for tile in world.grid.square(ship.tile, _HUNTING_RANGE)
        if tile in world.units_by_tile and world.holder(tile) != player.seat
        for unit in world.units_at(tile)
        if is_ship(world, unit) and _is_prey(player, ship, unit)
    ]
    if not prey:
        return False
    if not strike(player, ship, prey, _HUNTING_PERCENT):
        player.send(ship, min(prey, key=lambda tile: world.grid.steps(tile, ship.tile)))
        strike(player, ship, prey, _HUNTING_PERCENT)
    return True


def _is_prey(player: Player, hunter: Unit, ship: Unit) -> bool:
    world = player.world
    if world.type_of(ship).attack > world.type_of(hunter).attack or not in_sight(player, ship):
        return False
    if is_privateer(world, ship) or ship.seat in _quarry(player, hunter):
        return True
    is_bold = player.personality.boldness >= _BOLD
    return is_bold and beyond_the_line(world, player.seat, ship.seat, ship.tile)


def _quarry(player: Player, hunter: Unit) -> list[Seat]:
    """A privateer needs no war. With no rival far ahead, any will do."""
    if not is_privateer(player.world, hunter):
        return foes(player)
    rivals = [nation.seat for nation in player.world.powers() if nation.seat != player.seat]
    return [*foes(player), front_runner(player)] if front_runner(player) in rivals else rivals


def _station(player: Player, ship: Unit) -> Tile | None:
    """Off one enemy harbour after another, out of range of its guns."""
    world, quarry = player.world, _quarry(player, ship)
    sites = player.nation.chart.sites.items()
    harbours = player.once(
        ("enemy_harbours", *quarry),
        lambda: sorted(
            tile
            for tile, site in sites
            if site.seat in quarry and site.kind == "colony" and is_port(world, tile)
        ),
    )
    if not harbours:
        return None
    # Or each harbour that comes onto the chart would turn every ship about.
    if ship.path and not set(harbours).isdisjoint(world.grid.square(ship.path[-1], _OFFING)):
        return ship.path[-1]
    harbour = harbours[(player.turn // _TURNS_ON_STATION + ship.id) % len(harbours)]
    offing = [
        tile
        for tile in world.grid.square(harbour, _OFFING)
        if world.grid.steps(tile, harbour) == _OFFING
        and player.nation.chart.terrain[tile]
        and is_open_sea(world, tile)
    ]
    return offing[0] if offing else None
