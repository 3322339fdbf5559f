"""Where the Royal Expeditionary Force lands, and in what strength."""

from itertools import cycle

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import MUSKETS, Settlement, Unit, World, clamp, plus_percent
from entrepot.systems.independence.events import RoyalForceLanded, UnitsOverrun
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Revolution
from entrepot.systems.independence.theatre import rebel_ports, troop_types, troops_in_reserve
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.units.roster import create_unit, remove_unit
from entrepot.systems.war.cover import is_open_ground
from entrepot.systems.war.forces import base_strength, is_ship, troops_at


def land_wave(world: World, revolution: Revolution) -> None:
    ship, reserve = world.of(IndependenceRules).crown.ship, revolution.reserve
    if not troops_in_reserve(world, revolution):
        return
    if not reserve.get(ship):
        if not any(unit.type == ship for unit in world.units_of(revolution.crown)):
            reserve[ship] = 1
        return
    port = choose_target(world, revolution)
    if port is None:
        return
    anchorage = max(_anchorages(world, port), key=lambda tile: len(_shore(world, tile)))
    troops = draw_wave(world, revolution, need(world, port, revolution.crown))
    world.emit(RoyalForceLanded(revolution.crown, revolution.rebel, port.id, len(troops)))
    reserve[ship] -= 1
    _arrive(world, revolution.crown, ship, anchorage)

    beaches = _beaches(world, port, anchorage)
    crowds = {tile: len(_foreigners(world, tile, revolution.crown)) for tile in beaches}
    clearest = [tile for tile in beaches if crowds[tile] == min(crowds.values())]
    for kind, tile in zip(troops, cycle(clearest)):
        _arrive(world, revolution.crown, kind, tile)


def choose_target(world: World, revolution: Revolution) -> Settlement | None:
    ports = [port for port in rebel_ports(world, revolution.rebel) if _anchorages(world, port)]
    troops = troops_in_reserve(world, revolution)
    within_means = [port for port in ports if need(world, port, revolution.crown) <= troops]
    return max(within_means or ports, key=lambda port: _appeal(world, port), default=None)


def _appeal(world: World, port: Settlement) -> int:
    rules = world.of(IndependenceRules).landing
    tories = 100 - rebel_percent(world, port)
    garrison = len(troops_at(world, port.tile))
    prize = (tories + rules.loyalist_bias) * port.population
    return max(tories, prize - rules.garrison_weight * garrison)


def need(world: World, port: Settlement, crown: Seat) -> int:
    """How many units the Crown reckons that it takes."""
    rules = world.of(IndependenceRules).landing
    muskets = port.stock.get(MUSKETS, 0)
    units = 1 + (muskets + rules.muskets_per_unit // 2) // rules.muskets_per_unit
    for unit in world.units_at(port.tile):
        if not is_ship(world, unit):
            units += base_strength(world, unit, "attack").total // rules.strength_per_unit
    by_walls = rules.need_percent_by_walls
    units = plus_percent(units, by_walls[min(walls(world, port), len(by_walls) - 1)])
    beside = [unit for tile in world.grid.neighbours[port.tile] for unit in world.units_at(tile)]
    return units - sum(unit.seat == crown for unit in beside)


def draw_wave(world: World, revolution: Revolution, needed: int) -> list[str]:
    """Take a wave's troops out of the reserve."""
    rules, reserve = world.of(IndependenceRules).landing, revolution.reserve
    foot, horse, guns = troop_types(world)
    size = clamp(needed, *rules.wave)
    support = clamp(needed // rules.need_per_support, *rules.support)
    if reserve.get(foot, 0) >= reserve.get(horse, 0) + reserve.get(guns, 0):
        support = rules.support[0]
    wave: list[str] = []
    for kind, most in (
        (horse, support),
        (guns, support),
        (foot, size),
        (horse, size),
        (guns, size),
    ):
        count = min(most, size - len(wave), reserve.get(kind, 0))
        reserve[kind] = reserve.get(kind, 0) - count
        wave += [kind] * count
    return wave


def _anchorages(world: World, port: Settlement) -> list[Tile]:
    return [
        tile
        for tile in world.grid.neighbours[port.tile]
        if is_open_sea(world, tile) and _beaches(world, port, tile)
    ]


def _shore(world: World, anchorage: Tile) -> list[Tile]:
    around = world.grid.neighbours[anchorage]
    return [
        tile for tile in around if not world.terrain(tile).water and is_open_ground(world, tile)
    ]


def _beaches(world: World, port: Settlement, anchorage: Tile) -> list[Tile]:
    return [tile for tile in _shore(world, anchorage) if tile in world.grid.neighbours[port.tile]]


def _foreigners(world: World, tile: Tile, crown: Seat) -> list[Unit]:
    return [unit for unit in world.units_at(tile) if unit.seat != crown]


def _arrive(world: World, crown: Seat, kind: str, tile: Tile) -> None:
    if swept := _foreigners(world, tile, crown):
        world.emit(UnitsOverrun(swept[0].seat, tile, len(swept)))
        for unit in [each for each in swept if not each.carrier]:
            remove_unit(world, unit, "battle")
    create_unit(world, crown, kind, tile).moves = 0
