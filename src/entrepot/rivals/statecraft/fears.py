"""Whom a player fears, and whether a war still pays."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import is_about_to_win, known_troops, troops_to_take
from entrepot.rivals.war.needs import field_strength
from entrepot.systems.diplomacy.records import remembers
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.memory import campaign_of
from entrepot.systems.war.rules import Motive
from entrepot.systems.war.stances import dealings

_CITIZEN_AT_STAKE = 150
_PER_POINT_OUTMATCHED = 60
_PER_FIGHT_LOST = 40
_TO_STOP_A_WIN = 4000
_ATTACK_OF_A_TROOP = 3
_SATISFACTION = 800
_PER_TURN_OF_WAR = 80
_QUIET = 1
"""A peace that costs nothing is welcome, but not worth paying for."""


def fear_of(player: Player, other: Seat) -> Motive:
    if other == NOBODY:
        return ""
    if is_about_to_win(player, other):
        return "runaway"
    return "conqueror" if remembers(player.world, player.seat, other, "conquered") else ""


def is_feared(player: Player, other: Seat) -> bool:
    return bool(fear_of(player, other))


def hopes_against(player: Player, other: Seat) -> int:
    """What it would forgo by a peace, as far as it has the troops to get it."""
    plan = campaign_of(player.world, player.seat)
    target = player.nation.chart.sites.get(plan.target) if plan else None
    hopes = _TO_STOP_A_WIN * is_about_to_win(player, other)
    if plan and target and target.seat == other:
        needed = _ATTACK_OF_A_TROOP * troops_to_take(player, plan.target)
        is_vital = is_feared(player, other) or seeks_dominion(player)
        stake = _CITIZEN_AT_STAKE * target.size * (1 + is_vital)
        hopes += stake * min(needed, field_strength(player)) // needed
    return hopes


def _lost_to(player: Player, other: Seat) -> int:
    """Or a city could be seized, and a truce had for nothing the same day."""
    taken = dealings(player.world, player.seat, other).taken
    sites = player.nation.chart.sites.values() if taken else ()
    return _CITIZEN_AT_STAKE * sum(site.size for site in sites if site.id in taken)


def worth_of_peace(player: Player, other: Seat) -> int:
    """In gold. Below 0 it would have to be paid to stop fighting. It pays only if it has lost
    fights, and sees a stronger army than its own."""
    world = player.world
    between = dealings(world, player.seat, other)
    if between.war_since is None:
        return _QUIET
    attacks = (
        player.rules.unit_types[t.type].attack for t in known_troops(player) if t.seat == other
    )
    outmatched = max(0, sum(attacks) - field_strength(player)) * bool(between.losses)
    fear = _PER_POINT_OUTMATCHED * outmatched
    has_cause = between.motive != "king" != dealings(world, other, player.seat).motive
    hopes = max(hopes_against(player, other), _lost_to(player, other))
    hopes += _SATISFACTION * (has_cause or bool(between.taken))
    toll = _PER_TURN_OF_WAR * (player.turn - between.war_since) + _PER_FIGHT_LOST * between.losses
    return min(_QUIET + fear, fear + toll - hopes)
