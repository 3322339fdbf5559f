"""Getting the units that a nation alone has unlocked, such as a modded civilization's own ship."""

from collections import Counter
from collections.abc import Iterator

from entrepot.kernel import Effects, Settlement
from entrepot.kernel.effects import LockEffect
from entrepot.kernel.units import UnitType
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import troops_at

_COLONIES_PER_UNIT = 3
_FIRST_WORTH = 85
_LATER_WORTH = 45


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    world = player.world
    others = [each.project for each in world.colonies_of(player.seat) if each is not colony]
    for type_id, kind in _lacking(player, world.effects_at(colony), others).items():
        if kind.hammers and (kind.domain == "land" or is_port(world, colony.tile)):
            has_one = any(unit.type == type_id for unit in world.units_of(player.seat))
            worth = _LATER_WORTH if has_one else _FIRST_WORTH
            yield ProjectRequest(type_id, worth)
            if building := _first_missing(player, colony, kind):
                yield ProjectRequest(building, worth)


def _first_missing(player: Player, colony: Settlement, kind: UnitType) -> str:
    """The lowest tier that it lacks of the building that the unit needs. One such yard will do."""
    if any(kind.needs in each.buildings for each in player.world.colonies_of(player.seat)):
        return ""
    missing, needed = "", kind.needs
    while needed and needed not in colony.buildings:
        building = player.rules.buildings[needed]
        if building.population > colony.population:
            return ""
        missing, needed = needed, building.upgrades
    return missing


def buy_and_equip(player: Player) -> None:
    world = player.world
    colonies = world.colonies_of(player.seat)
    projects = [colony.project for colony in colonies]
    for type_id, kind in _lacking(player, world.effects(player.seat), projects).items():
        if colonies and 0 < kind.price <= player.spare_gold:
            player.do(BuyUnits(type_id))
        elif kind.role:
            for unit in (unit for colony in colonies for unit in troops_at(world, colony.tile)):
                is_a_step_up = unit.type != type_id and world.type_of(unit).attack <= kind.attack
                if is_a_step_up and player.do(Equip(unit.id, type_id)):
                    break


def _lacking(player: Player, effects: Effects, projects: list[str]) -> dict[str, UnitType]:
    """The unlocked types of which it has too few, counting those that are being built."""
    world = player.world
    own = {
        type_id: kind
        for type_id, kind in player.rules.unit_types.items()
        if kind.locked and effects.has(LockEffect.UNLOCK, type_id)
    }
    if not own:
        return {}
    held = Counter([*projects, *(unit.type for unit in world.units_of(player.seat))])
    wanted = 1 + len(world.colonies_of(player.seat)) // _COLONIES_PER_UNIT
    return {type_id: kind for type_id, kind in own.items() if held[type_id] < wanted}
