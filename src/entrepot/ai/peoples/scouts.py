"""Scouts, who follow up rumours and call on chiefs."""

import numpy as np

from entrepot.ai.economy.exploring import explore
from entrepot.ai.peoples.neighbours import charted_villages, is_safe
from entrepot.ai.peoples.outfitting import outfit, retire, role_that
from entrepot.ai.player import Player
from entrepot.core.ids import Tile
from entrepot.model.land import RUMOUR
from entrepot.model.units import Unit
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.chiefs import SpeakWithChief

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
    """Charted rumours, and chiefs whom it has yet to meet."""
    features = np.frombuffer(player.nation.chart.features, np.uint8)
    rumours: list[Tile] = np.flatnonzero(features & RUMOUR).tolist()
    chiefs = [
        village.tile
        for village in charted_villages(player)
        if player.seat not in village.known_to and is_safe(player, village)
    ]
    return [tile for tile in rumours + chiefs if landmass(player.world, tile) in landmasses]


def _ride(player: Player, scout: Unit) -> None:
    world = player.world
    player.take(scout)
    if scout.place != "map" or scout.carrier:
        homes = {landmass(world, colony.tile) for colony in world.colonies_of(player.seat)}
        _come_ashore(player, scout, homes)
        return
    sights = _sights(player, {landmass(world, scout.tile)})
    for _ in range(_TRIES_A_TURN):
        if not player.has(scout) or scout.moves <= 0:
            return
        if not sights:
            break
        sight = min(sights, key=lambda tile: world.grid.distance(scout.tile, tile))
        sights.remove(sight)
        if player.send(scout, sight) and (village := world.village_at.get(sight)):
            player.do(SpeakWithChief(scout.id, village.id))
    if player.has(scout) and not sights and not explore(player, scout):
        retire(player, scout)


def _come_ashore(player: Player, scout: Unit, homes: set[int]) -> None:
    """At the colony nearest to something worth seeing."""
    world = player.world
    sights = _sights(player, homes)

    def remoteness(tile: Tile) -> int:
        return min((world.grid.steps(tile, sight) for sight in sights), default=0)

    landing = min((colony.tile for colony in world.colonies_of(player.seat)), key=remoteness)
    player.send(scout, landing)
