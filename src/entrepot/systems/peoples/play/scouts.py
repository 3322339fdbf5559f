"""Scouts, who follow up rumours and call on chiefs."""

from itertools import islice

import numpy as np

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
        sights = (sight for sight in _sights(player, homes) if _is_welcoming(player, sight))
        if len(list(islice(sights, _SIGHTS_WORTH_A_SCOUT))) == _SIGHTS_WORTH_A_SCOUT:
            outfit(player, role)
    for scout in player.free_units():
        if scout.type == role:
            _ride(player, scout)


def _is_welcoming(player: Player, sight: Tile) -> bool:
    village = player.world.village_at.get(sight)
    return village is None or player.once(("is_safe", sight), lambda: is_safe(player, village))


def _sights(player: Player, landmasses: set[int]) -> list[Tile]:
    """Charted rumours, and chiefs whom it has yet to meet, as its scouts set out this turn."""

    def survey() -> dict[int, list[Tile]]:
        features = np.frombuffer(player.nation.chart.features, np.uint8)
        rumours: list[Tile] = np.flatnonzero(features & RUMOUR != 0).tolist()
        chiefs = [v.tile for v in charted_villages(player) if player.seat not in v.known_to]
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
    tried: list[Tile] = []
    for _ in range(_TRIES_A_TURN):
        if not player.has(scout) or scout.moves <= 0:
            return
        if (sight := _nearest_sight(player, scout, tried)) is None:
            if not explore(player, scout):
                retire(player, scout)
            return
        tried.append(sight)
        if player.send(scout, sight) and (village := world.village_at.get(sight)):
            player.do(SpeakWithChief(scout.id, village.id))


def _nearest_sight(player: Player, scout: Unit, besides: list[Tile]) -> Tile | None:
    sights = np.array(_sights(player, {landmass(player.world, scout.tile)}), np.intp)
    order = player.world.grid.steps_to_nearest(sights, [scout.tile]).argsort(kind="stable")
    by_nearness: list[Tile] = sights[order].tolist()
    unseen = (each for each in by_nearness if each not in besides and _is_unseen(player, each))
    return next((each for each in unseen if _is_welcoming(player, each)), None)


def _landing(player: Player) -> Tile:
    """The colony nearest to something worth seeing."""
    world = player.world
    homes = [colony.tile for colony in world.colonies_of(player.seat)]
    sights = _sights(player, {landmass(world, home) for home in homes})
    return homes[world.grid.steps_to_nearest(np.array(homes), sights).argmin() if sights else 0]
