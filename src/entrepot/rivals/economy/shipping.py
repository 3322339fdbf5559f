"""Keeps merchant ships busy: people first, then goods, then the unknown."""

from entrepot.core.ids import NOWHERE
from entrepot.kernel import MUSKETS, Settlement, Unit
from entrepot.rivals.economy.freight import (
    cargo_worth,
    exports,
    load_exports,
    shortfall,
    surplus,
    unload_imports,
)
from entrepot.rivals.economy.heartland import has_heartland
from entrepot.rivals.economy.port import buy_imports, fill_with_people, wants_people
from entrepot.rivals.economy.settling import has_site, wants_colony
from entrepot.rivals.war.revolution import is_preparing, seeks_independence
from entrepot.systems.europe.cargo import SellAllCargo
from entrepot.systems.europe.crossing import SailFromPort, SailToPort
from entrepot.systems.europe.docks import BoardInPort
from entrepot.systems.europe.market import is_open
from entrepot.systems.europe.ports import coastal_colonies, in_port, on_docks, port_city
from entrepot.systems.europe.state import Europe
from entrepot.systems.settlements.play.ferries import (
    deliver_passengers,
    fetch_rider,
    merchant_ships,
    take_aboard,
    waiting_riders,
)
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.units.commands import GoAshore
from entrepot.systems.units.hauling import promise
from entrepot.systems.units.play.exploring import explore
from entrepot.systems.units.play.nearby import nearby
from entrepot.systems.units.play.player import Player

_CALL_WORTH = 25
"""Gold that a call must promise for each step of the way."""
_CROSSING_WORTH = 150
_IMPORT_WORTH = 10
_MUSKET_MONEY = 400
_RICH = 1500
_HOME_WATERS = 10


def sell_cargoes(player: Player) -> None:
    """Early in the turn, so that the other tasks can spend what it brings."""
    for ship in merchant_ships(player):
        if in_port(player.world, ship):
            _sell(player, ship)


def _sell(player: Player, ship: Unit) -> None:
    # In a port on the map, the city's own goods go aboard and are sold where they lie.
    city = player.world.settlement_at.get(ship.tile)
    if city:
        unload_imports(player, ship, city)
        load_exports(player, ship, city)
    player.do(SellAllCargo(ship.id))


def run_ships(player: Player) -> None:
    world = player.world
    ships = merchant_ships(player)
    awaited = {ship.path[-1] for ship in ships if ship.path}
    for ship in ships:
        if not player.has(ship):
            continue
        player.take(ship)
        if ship.place == "port":
            _leave_port(player, ship)
        elif ship.place == "map":
            _sail(player, ship, awaited)
            # A call ends a ship's move, but not its business.
            if player.has(ship) and ship.tile in world.settlement_at:
                unload_imports(player, ship, world.settlement_at[ship.tile])


def _travellers(player: Player) -> list[Unit]:
    """Those on the docks, but for any whom a person has told to stay behind."""
    waiting = on_docks(player.world, player.seat)
    return [u for u in waiting if player.in_charge or u.orders == "sentry" or u.automation]


def _leave_port(player: Player, ship: Unit) -> None:
    for unit in _travellers(player):
        player.do(BoardInPort(unit.id, ship.id))
    if player.in_charge:
        buy_imports(player, ship)
        fill_with_people(player, ship)
    player.do(SailFromPort(ship.id))


def _sail(player: Player, ship: Unit, awaited: set[int]) -> None:
    world = player.world
    take_aboard(player, ship)
    if colony := world.settlement_at.get(ship.tile):
        unload_imports(player, ship, colony)
        if in_port(world, ship):
            buy_imports(player, ship)
        else:
            load_exports(player, ship, colony)
    if deliver_passengers(player, ship) or not player.has(ship):
        return
    if not world.colonies_of(player.seat):
        if not fetch_rider(player, ship):
            _coast_or_return(player, ship)
        return
    bound_for_port = ship.id in world.of(Europe).bound_for_port and ship.path
    has_treasure = any(unit.treasure for unit in world.passengers(ship))
    if bound_for_port or (has_treasure and player.do(SailToPort(ship.id))):
        return
    if world.passengers(ship):
        _make_harbour(player, ship)
        for unit in list(world.passengers(ship)):
            player.do(GoAshore(unit.id))
    elif not (
        (_can_turn_aside(player, ship) and fetch_rider(player, ship))
        or ship.path
        or ship.moves <= 0
        or (_has_strayed(player, ship) and _make_harbour(player, ship))
        or (_lacks_sites(player, ship) and explore(player, ship))
        or (_is_rich_in_gold_only(player) and _make_for_port(player, ship))
        or _call_at_colony(player, ship, awaited)
        or _make_for_port(player, ship)
        or (_may_roam(player) and explore(player, ship))
    ):
        _make_harbour(player, ship)


def _can_turn_aside(player: Player, ship: Unit) -> bool:
    """A call at a colony is made before fetching anyone from elsewhere."""
    call = ship.path[-1] if ship.path else NOWHERE
    return call not in player.world.settlement_at or any(
        rider.tile == call for rider in waiting_riders(player)
    )


def _coast_or_return(player: Player, ship: Unit) -> None:
    """With no colony yet: chart the coast while a party is ashore, or else fetch another."""
    if any(unit.profession and unit.place == "map" for unit in player.world.units_of(player.seat)):
        explore(player, ship)
    else:
        player.do(SailToPort(ship.id))


def _may_roam(player: Player) -> bool:
    """Once a heartland is chosen, other shores are of no use."""
    return player.in_charge and not (seeks_independence(player) and has_heartland(player))


def _lacks_sites(player: Player, ship: Unit) -> bool:
    """One ship in a fleet goes looking when there is nowhere known to settle."""
    # Half the time only, as it may be the only ship.
    if not _may_roam(player) or player.turn % 10 >= 5:
        return False
    surveyor = player.once("surveyor", lambda: ship.id)
    return surveyor == ship.id and wants_colony(player) and not has_site(player)


def _has_strayed(player: Player, ship: Unit) -> bool:
    """With a port beyond the map, ships are needed between the colonies and the nearest lane."""
    world = player.world
    steps = [world.grid.steps(c.tile, ship.tile) for c in coastal_colonies(world, player.seat)]
    return port_city(world, player.seat) is None and min(steps, default=0) > _HOME_WATERS


def _make_harbour(player: Player, ship: Unit) -> bool:
    world = player.world
    harbours = coastal_colonies(world, player.seat)
    if harbours:
        player.send(ship, min(harbours, key=lambda c: world.grid.steps(c.tile, ship.tile)).tile)
    return bool(ship.path)


def _call_at_colony(player: Player, ship: Unit, awaited: set[int]) -> bool:
    world = player.world
    holds = free_holds(world, ship)

    def merit(colony: Settlement) -> float:
        loads = sum(worth for worth, _, _ in exports(player, colony)[:holds])
        lacks = shortfall(player, colony)
        brings = sum(min(tons, lacks[good]) for good, tons in ship.cargo.items())
        brings += surplus(player, colony).total() if holds else 0
        return promise(world, ship, colony, loads + _IMPORT_WORTH * brings, stay=4)

    calls = [
        c
        for c in coastal_colonies(world, player.seat)
        if c.tile != ship.tile and c.tile not in awaited
    ]
    best = max(nearby(player, calls, ship.tile), key=merit, default=None)
    # The richer the cargo, the less it should wait.
    if best is None or merit(best) < _CALL_WORTH + cargo_worth(player, ship) / 40:
        return False
    awaited.add(best.tile)
    return player.send(ship, best.tile) or bool(ship.path)


def _is_rich_in_gold_only(player: Player) -> bool:
    return player.in_charge and player.spare_gold >= _RICH and wants_people(player)


def _make_for_port(player: Player, ship: Unit) -> bool:
    return _has_business_in_port(player, ship) and player.do(SailToPort(ship.id))


def _has_business_in_port(player: Player, ship: Unit) -> bool:
    world = player.world
    if not is_open(world, player.seat):
        return False
    if cargo_worth(player, ship) >= _CROSSING_WORTH:
        return True
    bound = world.of(Europe).bound_for_port
    fetching = sum(
        world.type_of(other).holds
        for other in world.units_of(player.seat)
        if other.place == "to_port" or other.id in bound
    )
    hoped_for = player.spare_gold // 300 if player.in_charge and wants_people(player) else 0
    return len(_travellers(player)) + max(hoped_for, _lacks_muskets(player)) > fetching


def _lacks_muskets(player: Player) -> bool:
    if not is_preparing(player) or player.spare_gold < _MUSKET_MONEY:
        return False
    return any(shortfall(player, c)[MUSKETS] for c in coastal_colonies(player.world, player.seat))
