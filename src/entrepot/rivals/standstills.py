"""Saying why a person's automated units stand still, whichever task has left them so."""

from entrepot.kernel import Hitch, Unit
from entrepot.kernel.hitches import TaskHitch
from entrepot.systems.units.commands import TASKS, ReportHitch
from entrepot.systems.units.journeys import obstacle
from entrepot.systems.units.play.player import Player


def report_standstills(player: Player) -> None:
    """Once every task has had its say."""
    world = player.world
    for unit in list(world.units_of(player.seat)):
        if unit.automation not in TASKS or unit.id in player.explained or not _stands(unit):
            continue
        if not unit.carrier or _stands(world.state.units[unit.carrier]):
            player.do(ReportHitch(unit.id, _why(player, unit)))


def _stands(unit: Unit) -> bool:
    is_busy = unit.has_moved or unit.path or unit.work or unit.repair
    return unit.place == "map" and unit.moves > 0 and not is_busy


def _why(player: Player, unit: Unit) -> TaskHitch:
    if unit.carrier or unit.id in player.rides:
        return "awaits_ship"
    if unit.id not in player.goals:
        return "no_work"
    hitch = obstacle(player.world, unit, [player.goals[unit.id]])
    return "blocked" if hitch == Hitch("blocked") else "no_way"
