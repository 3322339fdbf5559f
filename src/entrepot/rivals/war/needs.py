"""How many troops a player wants, and what it asks of its governors for them."""

from collections import Counter
from collections.abc import Iterator

from entrepot.kernel import BELLS, HORSES, MUSKETS, Settlement, Unit
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import is_at_war, known_troops, threat_to, troops_to_take
from entrepot.rivals.war.muster import is_beyond_guns
from entrepot.rivals.war.revolution import (
    SOLDIER,
    expects_landings,
    favours_colonies,
    fights_king,
    is_firebrand,
    is_preparing,
    is_rebelling,
    seeks_independence,
)
from entrepot.rivals.war.temper import standing_army
from entrepot.rivals.war.transport import is_in_colonial_war
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.buildings import buildings_with, walls
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import troop_types
from entrepot.systems.war.memory import campaign_of

_WORTH_GUARDING = 4
_ATTACK_PER_GUARD = 5
_GUARDS_AGAINST_TORIES = 3
_GUARDS_AGAINST_THE_KING = 3
_GUARDS_FOR_A_PRIZE = 4
_MOST_GUARDS = 6
_PEOPLE_PER_FIELD_UNIT = 8
_SAFE_REBEL_PERCENT = 75
_LARGEST_REBEL_ARMY = 60
_KIT = 50
_MOST_REMOUNTS, _FOALS = 4, 10
_PRICE_OF_A_TROOP = 600
_CITIZENS_PER_TROOP_TO_COME = 12
_GOLD_PER_STANDING_TROOP = 2500


def _troops_of(player: Player) -> list[Unit]:
    armed = troop_types(player.world)
    return [unit for unit in player.world.units_of(player.seat) if unit.type in armed]


def guards_wanted(player: Player, colony: Settlement) -> int:
    return player.once(("guards_wanted", colony.id), lambda: _count_guards(player, colony))


def _count_guards(player: Player, colony: Settlement) -> int:
    awaits_landings = player.once("expects_landings", lambda: expects_landings(player))
    if is_in_colonial_war(player) and not threat_to(player, colony):
        # That war is won only in the field, so a quiet colony spares all that it can.
        return 1 + awaits_landings
    if seeks_dominion(player):
        guards = int(is_at_war(player) and not player.world.is_home(player.seat, colony.tile))
    else:
        guards = int(colony.population >= _WORTH_GUARDING or is_at_war(player))
    if awaits_landings:
        more = _GUARDS_AGAINST_THE_KING if seeks_independence(player) else 1
        guards += more * is_port(player.world, colony.tile)
    if is_rebelling(player) and player.world.uses("colonial_war"):
        # In colonies this large, the Tories can rise in strength.
        guards = max(guards, _GUARDS_AGAINST_TORIES)
    if colony.city.watch_beaten and is_at_war(player):
        guards = max(guards, _GUARDS_FOR_A_PRIZE)
    if threat := threat_to(player, colony):
        guards += 1 + threat // _ATTACK_PER_GUARD
    return min(_MOST_GUARDS, guards)


def _guards_wanted_in_all(player: Player) -> int:
    colonies = player.world.colonies_of(player.seat)
    return player.once("guards", lambda: sum(guards_wanted(player, each) for each in colonies))


def field_strength(player: Player) -> int:
    """The summed attack of all its troops but one guard for each colony."""
    world = player.world
    attacks = sorted(world.type_of(unit).attack for unit in _troops_of(player))
    return sum(attacks[len(world.colonies_of(player.seat)) :])


def troops_to_spare(player: Player) -> int:
    return max(0, len(_troops_of(player)) - _guards_wanted_in_all(player))


def troops_within_means(player: Player) -> int:
    """Those that it has to spare, could buy today, and could raise while an army gathers."""
    coming = population(player.world, player.seat) // _CITIZENS_PER_TROOP_TO_COME
    return troops_to_spare(player) + player.nation.gold // _PRICE_OF_A_TROOP + coming


def troops_lacking(player: Player) -> int:
    return player.once("troops_wanted", lambda: _troops_wanted(player)) - len(_troops_of(player))


def _troops_wanted(player: Player) -> int:
    world = player.world
    guards = _guards_wanted_in_all(player)
    if is_preparing(player) or fights_king(player):
        return len(_troops_of(player)) + _LARGEST_REBEL_ARMY
    if is_rebelling(player):
        return max(guards, _LARGEST_REBEL_ARMY)
    field = player.personality.boldness + 2 if is_at_war(player) else 0
    if player.personality.aim == "empire" and not player.nation.unaided:
        field += player.personality.boldness
    field = min(field, population(world, player.seat) // _PEOPLE_PER_FIELD_UNIT)
    # The plague's survivor can keep no conquest, and needs its gold for ships.
    if world.uses("diplomacy") and not most_colonies(world, player.seat):
        field = standing_army(player, field + player.nation.gold // _GOLD_PER_STANDING_TROOP)
        field = max(field, len(known_troops(player)) * is_at_war(player))
    plan = campaign_of(world, player.seat)
    if plan:
        # The next capital will want as many again, and this one a garrison.
        armies = 2 if plan.marching and seeks_dominion(player) else 1
        guns = sum(world.type_of(unit).artillery for unit in _troops_of(player))
        left_behind = max(0, guns - guards) * is_beyond_guns(player, plan.target)
        field = max(field, armies * troops_to_take(player, plan.target) + left_behind)
    return guards + field


def _is_arming(player: Player) -> bool:
    """For the colonial war. Against a King, the arsenal has the ordering of the colonies."""
    return player.in_charge and is_rebelling(player) and not seeks_independence(player)


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    arming = _is_arming(player)
    if not arming and not (player.in_charge and is_at_war(player)):
        return
    is_exposed = is_port(player.world, colony.tile)
    worths = {
        LandEffect.WALLS: (55 if arming and is_exposed else 35) - 10 * walls(player.world, colony),
        SettlementEffect.PRESS: 65 * arming,
        SettlementEffect.BREEDING: 40 * arming,
    }
    for step, worth in worths.items():
        for building in buildings_with(player.world, step):
            yield ProjectRequest(building, worth)
    for type_id, kind in player.rules.unit_types.items():
        if kind.artillery and kind.hammers and troops_lacking(player) > 0:
            worth = 90 if arming else 30
            yield ProjectRequest(type_id, worth)
            if kind.needs and kind.needs not in colony.buildings:
                yield ProjectRequest(kind.needs, worth - 5)


def output_requests(player: Player, colony: Settlement) -> dict[str, int]:
    if not _is_arming(player):
        is_stirred = favours_colonies(player) and not player.world.is_home(player.seat, colony.tile)
        return {BELLS: 30 if is_firebrand(player) else 14} if is_stirred else {}
    is_won_over = rebel_percent(player.world, colony) >= _SAFE_REBEL_PERCENT
    return {BELLS: 3 if is_won_over else 9, MUSKETS: 15}


def stock_requests(player: Player, colony: Settlement) -> dict[str, int]:
    """Spare kit, since a beaten dragoon needs only another horse."""
    if _is_arming(player):
        return {MUSKETS: 2 * _KIT, HORSES: _KIT}
    kit = {MUSKETS: _KIT} if player.in_charge and threat_to(player, colony) else {}
    if player.in_charge and campaign_of(player.world, player.seat):
        present = Counter(unit.type for unit in player.world.units_at(colony.tile))
        # An army of riders arrives before walls are built and troops bought against it.
        kit[HORSES] = _KIT * min(_MOST_REMOUNTS, present[SOLDIER]) + _FOALS * (SOLDIER in present)
    return kit
