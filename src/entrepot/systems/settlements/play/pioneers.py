"""Improving the land that colonists work."""

from collections.abc import Iterator
from typing import NamedTuple

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import COLONIST, FOOD, TOOLS, Settlement, Unit
from entrepot.kernel.units import PioneerJob
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.settlements.play.fields import open_tiles, room_in
from entrepot.systems.units.commands import FinishTask, ReportHitch
from entrepot.systems.units.pioneers import JOBS, Improve, check_ground
from entrepot.systems.units.play.caution import is_safe_to_reach, take_cover
from entrepot.systems.units.play.player import Player

_COLONIES_PER_PIONEER = 3
_FORESTS_KEPT = 2


class _Work(NamedTuple):
    worth: int
    tile: Tile
    job: PioneerJob


def run_pioneers(player: Player) -> None:
    world = player.world
    pioneers = [unit for unit in player.free_units() if world.type_of(unit).pioneer]
    if player.in_charge:
        _equip_pioneer(player, len(pioneers))
    spoken_for = {unit.tile for unit in pioneers if unit.orders in JOBS}
    for unit in pioneers:
        if (player.in_charge or unit.automation == "improve") and take_cover(player, unit):
            continue
        if unit.orders in JOBS or unit.path or (unit.moves <= 0 and not unit.carrier):
            player.take(unit)
            spoken_for.update(unit.path[-1:])
        elif player.in_charge or unit.automation == "improve":
            _find_work(player, unit, spoken_for)


def _find_work(player: Player, unit: Unit, spoken_for: set[Tile]) -> None:
    world = player.world
    colonies = world.colonies_of(player.seat)
    if not colonies:
        return
    here = unit.tile if unit.place == "map" else colonies[0].tile

    def cost(tile: Tile) -> int:
        return world.grid.steps(here, tile) + 6 * (landmass(world, here) != landmass(world, tile))

    nearest = sorted(colonies, key=lambda colony: cost(colony.tile))
    works = [w for c in nearest[:3] for w in _works(player, c) if w.tile not in spoken_for]
    works.sort(key=lambda w: 2 * cost(w.tile) - w.worth)
    if work := next((w for w in works if is_safe_to_reach(player, unit, w.tile)), None):
        spoken_for.add(work.tile)
        if player.send(unit, work.tile):
            player.do(Improve(unit.id, work.job))
    elif works:
        player.take(unit)
        player.do(ReportHitch(unit.id, "enemy_near"))
    elif not player.in_charge:
        player.do(FinishTask(unit.id))
    elif player.send(unit, nearest[0].tile):
        player.do(Equip(unit.id, COLONIST))


def _works(player: Player, colony: Settlement) -> Iterator[_Work]:
    world, rules = player.world, player.rules
    tiles = list(open_tiles(player, colony))
    forests = sum(bool(world.terrain(tile).clears_to) for tile in tiles)
    jobs = {c.tile: rules.jobs[c.job] for c in colony.colonists if c.tile != NOWHERE}
    hunger = 4 if room_in(player, colony) < 3 else 0
    for tile in [colony.tile, *tiles]:
        job, centre = jobs.get(tile), tile == colony.tile
        farmed = centre or bool(job and job.plow)
        cleared = rules.terrains.get(world.terrain(tile).clears_to)
        fertile = bool(
            cleared and cleared.yields.get(FOOD, 0) >= 2 and not world.map.resource[tile]
        )
        if not check_ground(world, tile, "plow") and (farmed or (hunger and not job)):
            yield _Work(6 + 4 * farmed + hunger, tile, "plow")
        elif job and job.road and not check_ground(world, tile, "road"):
            yield _Work(9, tile, "road")
        elif fertile and (centre or (forests > _FORESTS_KEPT and (farmed or not job))):
            yield _Work(4 + 3 * farmed + hunger, tile, "clear")


def _equip_pioneer(player: Player, pioneers: int) -> None:
    """From among the jobless in a colony that has tools and land to improve."""
    world = player.world
    if pioneers * _COLONIES_PER_PIONEER >= len(world.colonies_of(player.seat)):
        return
    role = next(name for name, unit_type in player.rules.unit_types.items() if unit_type.pioneer)
    for unit in player.free_units():
        colony = world.settlement_at.get(unit.tile)
        if unit.type != COLONIST or colony is None or colony.kind != "colony":
            continue
        stocked = colony.stock.get(TOOLS, 0) >= 3 * player.rules.units.tools_per_job
        if stocked and any(_works(player, colony)) and player.do(Equip(unit.id, role)):
            player.take(unit)
            return
