"""Whom a player fears, and whether a war still pays."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.rivals.war.intelligence import is_about_to_win, is_fighting, known_troops
from entrepot.rivals.war.needs import field_strength
from entrepot.systems.diplomacy.records import remembers
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.memory import campaign_of
from entrepot.systems.war.rules import Motive
from entrepot.systems.war.stances import dealings

_CITIZEN_AT_STAKE = 150
_PER_POINT_OUTMATCHED = 60
_PER_FIGHT_LOST = 40
_SATISFACTION = 400
_TURNS_TO_TIRE = 10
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
    theirs = sum(
        player.rules.unit_types[troop.type].attack
        for troop in known_troops(player)
        if troop.seat == other
    )
    outmatched = theirs - field_strength(player)
    if is_fighting(player, other) and outmatched > 0 and between.losses:
        return _PER_POINT_OUTMATCHED * outmatched + _PER_FIGHT_LOST * between.losses
    target = plan and player.nation.chart.sites.get(plan.target)
    if target and target.seat == other and is_fighting(player, other):
        return -_SATISFACTION - _CITIZEN_AT_STAKE * target.size * (1 + is_feared(player, other))
    is_fresh = between.war_since is not None and player.turn < between.war_since + _TURNS_TO_TIRE
    return (
        -_SATISFACTION
        if is_fresh and between.motive != "king" != dealings(world, other, player.seat).motive
        else _QUIET
    )
