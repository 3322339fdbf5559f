"""The autopilot's road to independence: when to arm, how heavily, and when to declare."""

from collections.abc import Iterable

from entrepot.kernel import Unit
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.independence.declaration import DeclareIndependence
from entrepot.systems.independence.rules import EndingRules, IndependenceRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.independence.theatre import (
    colonies_abroad,
    rebel_ports,
    reserve_weight,
    troop_types,
)
from entrepot.systems.settlements.census import colonists, population
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_troop
from entrepot.systems.war.rules import CombatRules

_PEOPLE_TO_BEGIN = 80
_YEARS_TO_PREPARE = 145
_TURNS_TO_STIR = 65
_LAST_YEARS = 5
_LEAST_ARMY = 10
_TROOPS_PER_PORT = 2
# Troops wanted for every ten of the King's, by difficulty.
_ODDS_WANTED = (8, 8, 8, 9, 10)


def seeks_independence(player: Player) -> bool:
    has_to_fight = player.nation.unaided and player.in_charge
    return has_to_fight and player.rules.of(EndingRules).retirement_year > 0


def is_preparing(player: Player) -> bool:
    """Once it is large enough to bear the cost, or time is growing short."""

    def judge() -> bool:
        world, last_year = player.world, player.rules.of(EndingRules).retirement_year
        if not seeks_independence(player):
            return False
        is_late = world.year >= last_year - _YEARS_TO_PREPARE
        is_large = colonists(world, player.seat) >= _PEOPLE_TO_BEGIN
        return is_open(world, player.seat) and (is_late or is_large)

    return player.once("is_preparing", judge)


def is_firebrand(player: Player) -> bool:
    """One that has no other victory in view stirs its colonies early and hard."""
    return player.personality.aim == "empire"


def favours_colonies(player: Player) -> bool:
    """As the colonial war nears, a player with a third of its people abroad takes their part."""

    def judge() -> bool:
        world = player.world
        turns_left = player.rules.of(ColonialWarRules).breaks_out_on_turn - player.turn
        if not (
            player.in_charge
            and 0 < turns_left <= _TURNS_TO_STIR * (2 if is_firebrand(player) else 1)
        ):
            return False
        abroad = sum(colony.population for colony in colonies_abroad(world, player.seat))
        return 3 * abroad > population(world, player.seat)

    return player.once("favours_colonies", judge)


def is_rebelling(player: Player) -> bool:
    revolution = player.world.of(Independence).war_of(player.seat)
    return revolution is not None and revolution.rebel == player.seat


def courts_ally(player: Player) -> bool:
    """Bells bring the ally in. The colonial war is too short to wait for one."""
    revolution = player.world.of(Independence).rebellion_of(player.seat)
    if revolution is None or player.world.uses("colonial_war"):
        return False
    return is_rebelling(player) and not revolution.ally_joined


def expects_landings(player: Player) -> bool:
    revolution = player.world.of(Independence).war_of(player.seat)
    if revolution is None:
        return is_preparing(player)
    spent = player.rules.of(IndependenceRules).spent_reserve
    return is_rebelling(player) and reserve_weight(player.world, revolution) >= spent


def army_needed(player: Player) -> int:
    world = player.world
    force = port_of(world, player.seat).royal_force
    royal_troops = sum(force.get(kind, 0) for kind in troop_types(world))
    odds = _ODDS_WANTED[min(world.level, len(_ODDS_WANTED) - 1)]
    guards = _TROOPS_PER_PORT * len(rebel_ports(world, player.seat))
    return guards + max(_LEAST_ARMY, royal_troops * odds // 10)


def army_strength(player: Player, units: Iterable[Unit]) -> int:
    """A foot soldier counts for half of a dragoon or a gun."""
    world, least = player.world, player.rules.of(CombatRules).armed_from
    attacks = [world.type_of(unit).attack for unit in units if is_troop(world, unit)]
    return sum(2 if attack > least else 1 for attack in attacks) // 2


def declare_when_ready(player: Player) -> None:
    """The last task of a turn, since declaring ends it."""
    if not is_preparing(player) or not player.can(DeclareIndependence()):
        return
    world = player.world
    at_hand = army_strength(player, [u for u in world.units_of(player.seat) if u.place == "map"])
    is_last_chance = world.year >= player.rules.of(EndingRules).retirement_year - _LAST_YEARS
    if is_last_chance or at_hand >= army_needed(player):
        player.do(DeclareIndependence())
