"""Scouts, who follow up rumours and call on chiefs."""

import numpy as np

from entrepot.core.grid import steps_to_nearest
from entrepot.core.ids import Tile
from entrepot.kernel import Unit
from entrepot.kernel.land import RUMOUR
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.chiefs import SpeakWithChief
from entrepot.systems.peoples.play.neighbours import charted_villages, is_safe
from entrepot.systems.peoples.play.outfitting import outfit, retire, role_that
from entrepot.systems.units.play.exploring import explore
from entrepot.systems.units.play.player import Player

_SIGHTS_WORTH_A_SCOUT = 3
_TRIES_A_TURN = 3


def run_scouts(player: Player) -> None:
    role = role_that(player, lambda kind: kind.scout)
    colonies = player.world.colonies_of(player.seat)
    if not colonies:
        return
    if all(unit.type != role for unit in player.world.units_of(player.seat)):
        homes = {landmass(player.world, colony.tile) for colony in colonies}
        if len(_sights(player, homes)) >= _SIGHTS_WORTH_A_SCOUT:
            outfit(player, role)
    for scout in player.free_units():
        if scout.type == role:
            _ride(player, scout)


def _sights(player: Player, landmasses: set[int]) -> list[Tile]:
    """Charted rumours, and chiefs whom it has yet to meet, as its scouts set out this turn."""

    def survey() -> dict[int, list[Tile]]:
        features = np.frombuffer(player.nation.chart.features, np.uint8)
        rumours: list[Tile] = np.flatnonzero(features & RUMOUR != 0).tolist()
        chiefs = [
            village.tile
            for village in charted_villages(player)
            if player.seat not in village.known_to and is_safe(player, village)
        ]
        found: dict[int, list[Tile]] = {}
        for tile in rumours + chiefs:
            found.setdefault(landmass(player.world, tile), []).append(tile)
        return found

    by_landmass = player.once("sights", survey)
    return [tile for each in sorted(landmasses) for tile in by_landmass.get(each, ())]


def _is_unseen(player: Player, sight: Tile) -> bool:
    """Another scout may have got there first."""
    if village := player.world.village_at.get(sight):
        return player.seat not in village.known_to
    return bool(player.nation.chart.features[sight] & RUMOUR)


def _ride(player: Player, scout: Unit) -> None:
    world = player.world
    player.take(scout)
    if scout.place != "map" or scout.carrier:
        player.send(scout, player.once("scouts_landing", lambda: _landing(player)))
        return
    sights = _sights(player, {landmass(world, scout.tile)})
    for _ in range(_TRIES_A_TURN):
        if not player.has(scout) or scout.moves <= 0:
            return
        if not sights:
            break
        sight = sights.pop(steps_to_nearest(world.grid, np.array(sights), [scout.tile]).argmin())
        is_there = _is_unseen(player, sight) and player.send(scout, sight)
        if is_there and (village := world.village_at.get(sight)):
            player.do(SpeakWithChief(scout.id, village.id))
    if player.has(scout) and not sights and not explore(player, scout):
        retire(player, scout)


def _landing(player: Player) -> Tile:
    """The colony nearest to something worth seeing."""
    world = player.world
    homes = [colony.tile for colony in world.colonies_of(player.seat)]
    sights = _sights(player, {landmass(world, home) for home in homes})
    return homes[steps_to_nearest(world.grid, np.array(homes), sights).argmin() if sights else 0]
