"""The autopilot's road to independence: when to arm, how heavily, and when to declare."""

from entrepot.ai.player import Player
from entrepot.model.units import Unit
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import units_off_map
from entrepot.systems.independence.declaration import DeclareIndependence
from entrepot.systems.independence.theatre import colonies_abroad, still_to_land, troop_types
from entrepot.systems.settlements.census import colonists, population
from entrepot.systems.war.forces import is_troop

_PEOPLE_TO_BEGIN = 45
_YEARS_TO_PREPARE = 110
_TURNS_TO_STIR = 50
_LAST_YEARS = 8
_LEAST_ARMY = 22
# Troops wanted for every ten of the King's, by difficulty.
_ODDS_WANTED = (7, 9, 10, 11, 12)


def is_preparing(player: Player) -> bool:
    """Once it is large enough to bear the cost, or time is growing short."""

    def judge() -> bool:
        world, last_year = player.world, player.rules.endings.retirement_year
        if not (last_year and player.nation.human and player.in_charge):
            return False
        is_late = world.year >= last_year - _YEARS_TO_PREPARE
        is_large = colonists(world, player.seat) >= _PEOPLE_TO_BEGIN
        return is_open(world, player.seat) and (is_late or is_large)

    return player.once("is_preparing", judge)


def favours_colonies(player: Player) -> bool:
    """As the colonial war nears, a player with most of its people abroad takes their part."""

    def judge() -> bool:
        world = player.world
        turns_left = player.rules.colonial_war.breaks_out_on_turn - player.turn
        if not (player.in_charge and 0 < turns_left <= _TURNS_TO_STIR):
            return False
        abroad = sum(colony.population for colony in colonies_abroad(world, player.seat))
        return 2 * abroad > population(world, player.seat)

    return player.once("favours_colonies", judge)


def is_rebelling(player: Player) -> bool:
    revolution = player.world.state.independence.war_of(player.seat)
    return revolution is not None and revolution.rebel == player.seat


def expects_landings(player: Player) -> bool:
    revolution = player.world.state.independence.war_of(player.seat)
    if revolution is None:
        return is_preparing(player)
    return is_rebelling(player) and any(still_to_land(player.world, revolution).values())


def army_needed(player: Player) -> int:
    world = player.world
    force = port_of(world, player.seat).royal_force
    royal_troops = sum(force.get(kind, 0) for kind in troop_types(world))
    odds = _ODDS_WANTED[min(world.level, len(_ODDS_WANTED) - 1)]
    return max(_LEAST_ARMY, royal_troops * odds // 10)


def declare_when_ready(player: Player) -> None:
    """The last task of a turn, since declaring ends it."""
    if not is_preparing(player) or not player.can(DeclareIndependence()):
        return
    world = player.world
    strength = sum(_worth_in_halves(player, unit) for unit in world.units_of(player.seat)) // 2
    troops_at_sea = any(is_troop(world, unit) for unit in units_off_map(world, player.seat))
    is_last_chance = world.year >= player.rules.endings.retirement_year - _LAST_YEARS
    if is_last_chance:
        is_ready = 2 * strength >= army_needed(player)
    else:
        is_ready = strength >= army_needed(player) and not troops_at_sea
    if is_ready:
        player.do(DeclareIndependence())


def _worth_in_halves(player: Player, unit: Unit) -> int:
    """A foot soldier counts for half of a dragoon or a gun."""
    world = player.world
    if not is_troop(world, unit) or unit.place != "map" or unit.carrier:
        return 0
    return 2 if world.type_of(unit).attack > player.rules.combat.armed_from else 1
