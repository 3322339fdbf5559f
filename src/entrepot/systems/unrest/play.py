"""Putting down revolts, and building against unhappiness."""

from collections.abc import Iterator

from entrepot.kernel import COLONIST, MUSKETS, Settlement, Unit
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.rules import SETTLER
from entrepot.systems.europe.immigration import Recruit
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.play.outfitting import outfit, role_that
from entrepot.systems.settlements.equipment import LeaveSettlement
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.player import Player
from entrepot.systems.unrest.remedies import remedies
from entrepot.systems.unrest.revolts import is_defended, rabble_of
from entrepot.systems.unrest.state import Unrest
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.forces import is_troop
from entrepot.systems.war.odds import assess

_MARCH = 14
_FAIR_ODDS = 60
_UNEASY = 3


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    """Settlers and colonists are left to the plans that have a use for them."""
    mood = happiness(player.world, colony).total
    if mood < 0 or (colony.city.ruins and mood <= _UNEASY):
        for project in remedies(player.world, colony):
            if project not in (SETTLER, COLONIST):
                yield ProjectRequest(project, min(95, 55 - 4 * mood))


def put_down_revolts(player: Player) -> None:
    world = player.world
    for colony in world.colonies_of(player.seat):
        if colony.id not in world.of(Unrest).revolts:
            continue
        troops = _troops_near(player, colony)
        if not troops:
            _raise_soldier(player, colony)
            troops = _troops_near(player, colony)
        for unit in troops[: len(rabble_of(world, colony)) + 1]:
            _fight(player, unit, colony)


def _troops_near(player: Player, colony: Settlement) -> list[Unit]:
    """The nearest first. None leaves another settlement that is in revolt."""
    world = player.world

    def is_free(unit: Unit) -> bool:
        post = world.settlement_at.get(unit.tile, colony)
        return post is colony or post.id not in world.of(Unrest).revolts

    in_range = set(world.grid.square(colony.tile, _MARCH))
    troops = [
        unit
        for unit in player.free_units()
        if unit.tile in in_range
        and is_troop(world, unit)
        and landmass(world, unit.tile) == landmass(world, colony.tile)
        and is_free(unit)
    ]
    return sorted(troops, key=lambda unit: world.grid.steps(unit.tile, colony.tile))


def _raise_soldier(player: Player, colony: Settlement) -> None:
    role = role_that(player, lambda kind: list(kind.equipment) == [MUSKETS])
    if colony.population > 1 and player.do(
        LeaveSettlement(colony.id, colony.colonists[-1].id, role)
    ):
        return
    at_home = player.world.is_home(player.seat, colony.tile)
    waiting = any(u.type == role and u.place == "port" for u in player.world.units_of(player.seat))
    if at_home and not waiting and not outfit(player, role) and player.do(Recruit(0)):
        outfit(player, role)


def _fight(player: Player, unit: Unit, colony: Settlement) -> None:
    """Attack at fair odds; else guard the settlement, or close in once it has a guard."""
    world = player.world
    player.take(unit)
    mob = rabble_of(world, colony)
    if not mob or not player.has(unit) or _strike(player, unit, mob):
        return
    guards = [each for each in world.units_at(colony.tile) if is_troop(world, each)]
    out_of_reach = all(world.grid.steps(each.tile, colony.tile) > 1 for each in mob)
    if is_defended(world, colony) and (out_of_reach or guards[:1] != [unit]):
        nearest = min(mob, key=lambda each: world.grid.steps(each.tile, unit.tile))
        player.send(unit, nearest.tile)
    else:
        player.send(unit, colony.tile)
    if player.has(unit):
        _strike(player, unit, mob)


def _strike(player: Player, unit: Unit, mob: list[Unit]) -> bool:
    odds = {
        each.tile: assess(player.world, unit, each.tile).percent
        for each in mob
        if player.can(Attack(unit.id, each.tile))
    }
    best = max(odds, key=odds.__getitem__, default=None)
    return best is not None and odds[best] >= _FAIR_ODDS and player.do(Attack(unit.id, best))
