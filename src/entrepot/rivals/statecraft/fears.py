"""Whom a player fears, and whether a war still pays."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.rivals.war.intelligence import is_about_to_win, known_troops
from entrepot.rivals.war.needs import field_strength
from entrepot.systems.diplomacy.records import remembers
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.memory import campaign_of
from entrepot.systems.war.rules import Motive
from entrepot.systems.war.stances import dealings

_CITIZEN_AT_STAKE = 150
_PER_POINT_OUTMATCHED = 60
_PER_FIGHT_LOST = 40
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


def worth_of_peace(player: Player, other: Seat) -> int:
    """In gold. Below 0 it would have to be paid to stop fighting."""
    world = player.world
    between, plan = dealings(world, player.seat, other), campaign_of(world, player.seat)
    if between.war_since is None:
        return _QUIET
    troops = (troop for troop in known_troops(player) if troop.seat == other)
    outmatched = sum(player.rules.unit_types[t.type].attack for t in troops) - field_strength(
        player
    )
    if outmatched > 0 and between.losses:
        return _PER_POINT_OUTMATCHED * outmatched + _PER_FIGHT_LOST * between.losses
    turns = player.turn - between.war_since
    target = player.nation.chart.sites.get(plan.target) if plan else None
    hopes = 0
    if plan and target and target.seat == other:
        hopes = _CITIZEN_AT_STAKE * target.size * (1 + is_feared(player, other) + plan.marching)
    has_cause = between.motive != "king" != dealings(world, other, player.seat).motive
    hopes += _SATISFACTION * (has_cause or bool(between.taken))
    return min(_QUIET, _PER_TURN_OF_WAR * turns + _PER_FIGHT_LOST * between.losses - hopes)
