"""What a player puts to the others: warnings, peace, and leagues against whoever it fears."""

from entrepot.core.ids import Seat
from entrepot.rivals.statecraft.bargains import purse
from entrepot.rivals.statecraft.fears import fear_of, is_feared, worth_of_peace
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import is_at_border, is_fighting
from entrepot.systems.diplomacy.promises import defenders_of, distrusts
from entrepot.systems.diplomacy.proposals import ProposeDeal, Warn
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import dealings, partners
from entrepot.systems.war.state import Terms

_PEACE_TURNS = 8
_LEAGUE_TURNS = 15
_FEAR_TOLD_TURNS = 30
_SUBSIDY = 600


def send_envoys(player: Player) -> None:
    world, seat = player.world, player.seat
    for other in partners(world, seat):
        if world.at_war(seat, other):
            if player.every(_PEACE_TURNS):
                _sue_for_peace(player, other)
        elif is_at_border(player, other):
            player.do(Warn(other, "border"))
    if player.every(_LEAGUE_TURNS):
        for other in partners(world, seat):
            if is_feared(player, other):
                _stand_against(player, other)


def _sue_for_peace(player: Player, other: Seat) -> None:
    relief = worth_of_peace(player, other)
    if relief > 0:
        tribute = 0 if distrusts(player.world, player.seat, other) else min(relief, purse(player))
        turns = player.rules.of(DiplomacyRules).deal_turns
        player.do(ProposeDeal(other, Terms(gold_a_turn=tribute // turns)))


def _stand_against(player: Player, feared: Seat) -> None:
    """At peace it seeks a pact of defence, and at war it pays for help."""
    world, seat = player.world, player.seat
    warned, fear = dealings(world, seat, feared).warned, fear_of(player, feared)
    if warned is None or player.turn >= warned + _FEAR_TOLD_TURNS:
        player.do(Warn(feared, "runaway" if fear == "runaway" else "conqueror"))
    for other in partners(world, seat):
        is_friendly = world.at_peace(seat, other) and relation(world, other, seat).total >= 0
        if other == feared or not is_friendly or distrusts(world, seat, other):
            continue
        if not is_fighting(player, feared):
            if other not in defenders_of(world, seat) and not seeks_dominion(player):
                player.do(ProposeDeal(other, Terms(defence=True), Terms(defence=True)))
        elif purse(player) >= _SUBSIDY and world.at_peace(other, feared):
            player.do(ProposeDeal(other, Terms(_SUBSIDY), Terms(war_on=feared)))
