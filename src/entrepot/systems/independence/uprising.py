"""Tories take up arms once the Crown has no more troops to send."""

from itertools import cycle

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import FREE_COLONIST, Settlement, World
from entrepot.systems.independence.events import ToryUprising
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Revolution
from entrepot.systems.independence.theatre import troops_in_reserve
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.cover import is_open_ground
from entrepot.systems.war.forces import summed_attack
from entrepot.systems.war.rules import CombatRules


def stir_tories(world: World, revolution: Revolution) -> None:
    if troops_in_reserve(world, revolution) or _holds_back(world):
        return
    ripe = [
        colony
        for colony in world.colonies_of(revolution.rebel)
        if colony.id not in revolution.risen
        and _free_land(world, colony)
        and not _is_beset(world, colony, revolution.crown)
    ]
    colony = max(ripe, key=lambda each: _tory_strength(world, each), default=None)
    if colony is None or (count := _tory_strength(world, colony)) <= 0:
        return
    rules = world.of(IndependenceRules).uprising
    revolution.risen.append(colony.id)
    for number, tile in zip(range(count, 0, -1), cycle(_free_land(world, colony))):
        is_veteran = number % rules.veteran_every and not _holds_back(world)
        is_mounted = number % rules.horse_every == 0 and not _holds_back(world)
        profession = world.of(CombatRules).veteran if is_veteran else FREE_COLONIST
        kind = rules.horse if is_mounted else rules.foot
        create_unit(world, revolution.crown, kind, tile, profession)
    world.emit(ToryUprising(revolution.crown, revolution.rebel, colony.id, count))


def _tory_strength(world: World, colony: Settlement) -> int:
    rules = world.of(IndependenceRules).uprising
    hundredths = colony.population * (100 - rebel_percent(world, colony))
    tories = rules.per_hundred_tories * hundredths // 100**2
    return tories + rules.extra.at(world.level) - summed_attack(world, world.units_at(colony.tile))


def _holds_back(world: World) -> bool:
    one_in = world.of(IndependenceRules).uprising.quiet_one_in.at(world.level)
    return world.dice("independence").one_in(one_in)


def _free_land(world: World, colony: Settlement) -> list[Tile]:
    return [
        tile
        for tile in world.grid.neighbours[colony.tile]
        if not world.terrain(tile).water
        and is_open_ground(world, tile)
        and not world.units_at(tile)
    ]


def _is_beset(world: World, colony: Settlement, crown: Seat) -> bool:
    around = world.grid.neighbours[colony.tile]
    return any(unit.seat == crown for tile in around for unit in world.units_at(tile))
