"""The autopilot's road to independence: when to arm, how heavily, and when to declare."""

from entrepot.kernel import HORSES, Settlement, Unit, plus_percent
from entrepot.kernel.units import UnitType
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
from entrepot.systems.war.forces import is_troop, is_veteran, troops_at
from entrepot.systems.war.rules import CombatRules

_PEOPLE_TO_BEGIN = 50
_YEARS_TO_PREPARE = 145
_TURNS_TO_STIR = 65
_YEARS_TO_DEPLOY, _LAST_YEARS = 8, 3
_REMOUNTS = 2

SOLDIER, DRAGOON, ARTILLERY = "soldier", "dragoon", "artillery"
HOME_GUARD = 5
"""Lives that see a port through the first assault, until help can come."""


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


def fights_king(player: Player) -> bool:
    return seeks_independence(player) and is_rebelling(player)


def expects_landings(player: Player) -> bool:
    revolution = player.world.of(Independence).war_of(player.seat)
    if revolution is None:
        return is_preparing(player)
    spent = player.rules.of(IndependenceRules).spent_reserve
    return is_rebelling(player) and reserve_weight(player.world, revolution) >= spent


def lives_of(player: Player, type_id: str) -> list[UnitType]:
    """The armed forms that a unit passes through as it is beaten."""
    kind = player.rules.unit_types.get(type_id)
    if kind is None or not kind.attack:
        return []
    return [kind, *lives_of(player, player.rules.of(CombatRules).demotions.get(type_id, ""))]


def royal_strength(player: Player) -> int:
    """The summed attack of every life in the Royal force."""
    force = port_of(player.world, player.seat).royal_force
    return sum(
        force.get(type_id, 0) * life.attack
        for type_id in troop_types(player.world)
        for life in lives_of(player, type_id)
    )


def rebel_strength(player: Player) -> int:
    """The summed defence of every life in its army. A spare horse is one more life for a rider."""
    world, types = player.world, player.rules.unit_types
    troops = [u for u in world.units_of(player.seat) if is_troop(world, u) and u.place == "map"]
    rider = types[DRAGOON]
    mounts = sum(
        colony.stock.get(HORSES, 0) // rider.equipment[HORSES]
        for colony in world.colonies_of(player.seat)
    )
    remounts = min(mounts, _REMOUNTS * sum(types[unit.type].person for unit in troops))
    return sum(_staying_power(player, unit) for unit in troops) + remounts * rider.defence


def _staying_power(player: Player, unit: Unit) -> int:
    defence = sum(life.defence for life in lives_of(player, unit.type))
    edge = player.rules.of(CombatRules).veteran_percent * is_veteran(player.world, unit)
    return plus_percent(defence, edge)


def is_nearly_ready(player: Player) -> bool:
    return _is_strong(player) or _years_left(player) <= _YEARS_TO_DEPLOY


def _is_strong(player: Player) -> bool:
    return rebel_strength(player) >= royal_strength(player)


def _years_left(player: Player) -> int:
    return player.rules.of(EndingRules).retirement_year - player.world.year


def declare_when_ready(player: Player) -> None:
    """The last task of a turn, since declaring ends it."""
    if not is_preparing(player) or not player.can(DeclareIndependence()):
        return
    is_manned = all(_is_held(player, port) for port in rebel_ports(player.world, player.seat))
    if _years_left(player) <= _LAST_YEARS or (is_manned and _is_strong(player)):
        player.do(DeclareIndependence())


def _is_held(player: Player, port: Settlement) -> bool:
    lives = sum(len(lives_of(player, unit.type)) for unit in troops_at(player.world, port.tile))
    return lives >= HOME_GUARD
