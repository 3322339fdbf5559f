"""Weighing a deal, and saying what would make it a fair one.

Nothing is given for good against a promise, since a promise can be broken the same day. Peace is
paid for only by instalments, which another war would end.
"""

from typing import NamedTuple

from msgspec.structs import replace

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import Command, ceil_div
from entrepot.rivals.statecraft import worth
from entrepot.rivals.statecraft.fears import hopes_against, is_feared, worth_of_peace
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import is_about_to_win, is_fighting
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.promises import defenders_of, distrusts
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import partners, truce_left
from entrepot.systems.war.state import Deal, Terms
from entrepot.systems.war.talks import AnswerEnvoy, AnswerPeaceDeal

_DISTRUST_PERCENT = 50
_DISTRUST_GOLD = 200
_PROMISES_TO_A_COIN = 4
_PLEDGE = 400
_WAR, _WAR_ON_THE_FEARED = 3000, 600
_HELP_IN_WAR = 800
_ROUNDED_TO = 10
_PURSE_ROUNDED_TO = 100


class Verdict(NamedTuple):
    fair: Deal
    """The nearest deal that it would agree to."""
    objections: list[str]
    """What it has taken off the table, or does not value, as keys of the catalogue."""
    agrees: bool


def weigh(player: Player, deal: Deal) -> Verdict:
    """`deal` is put to the player."""
    possible, objections = _possible(player, deal)
    surplus = _surplus(player, possible)
    sites = map(player.world.state.settlements.get, deal.offered.settlements)
    if not all(site and worth.can_hold(player, site) for site in sites):
        objections.append("cannot_hold")
    if surplus < 0 and deal.peace and worth_of_peace(player, deal.other) < 0:
        objections.append("hopes" if hopes_against(player, deal.other) else "war_is_young")
    is_outright = worth.worth_given(player, possible.demanded) or possible.demanded.war_on != NOBODY
    if surplus < 0 and is_outright and _promised(player, deal.other, possible.offered):
        objections.append("no_credit")
    if distrusts(player.world, player.seat, deal.other):
        objections.append("distrust")
    return Verdict(_evened(player, possible), objections, possible == deal and surplus >= 0)


def answer_deal(player: Player, deal: Deal) -> Command | None:
    """An envoy's demands are left to the answers of war."""
    if deal.topic not in (None, "treaty"):
        return None
    answer = AnswerPeaceDeal if deal.peace and not deal.topic else AnswerEnvoy
    return answer(player.can(answer(True)) and weigh(player, deal).agrees)


def purse(player: Player) -> int:
    """The most that it will part with, rounded so as to tell little of its treasury."""
    world = player.world
    owed = (i.gold * i.turns_left for i in world.of(Diplomacy).instalments if i.seat == player.seat)
    return max(0, player.nation.gold - sum(owed)) // 2 // _PURSE_ROUNDED_TO * _PURSE_ROUNDED_TO


def _possible(player: Player, deal: Deal) -> tuple[Deal, list[str]]:
    """Without what no price would buy."""
    world, asked, other = player.world, deal.demanded, deal.other
    capital = capital_of(world, player.seat)
    stock = capital.stock if capital else {}
    own = {site.id: site for site in world.settlements_of(player.seat)}
    gold = min(asked.gold, purse(player))
    turns = player.rules.of(DiplomacyRules).deal_turns
    kept = Terms(
        gold,
        [id for id in asked.settlements if id in own and worth.is_for_sale(player, own[id], other)],
        asked.relics,
        min(asked.gold_a_turn, (purse(player) - gold) // turns),
        {good: min(tons, stock[good]) for good, tons in asked.goods.items() if good in stock},
        asked.chart,
        asked.war_on if _would_fight(player, asked.war_on) else NOBODY,
        asked.defence and _would_defend(player, other),
    )
    objections = [f for f in Terms.__struct_fields__ if getattr(kept, f) != getattr(asked, f)]
    if "settlements" in objections and is_about_to_win(player, other):
        objections[objections.index("settlements")] = "runaway"
    taken = {
        good: min(tons, room)
        for good, tons in deal.offered.goods.items()
        if capital and (room := free_storage(world, capital, good))
    }
    objections += ["no_room"] * (taken != deal.offered.goods)
    welcome = [id for id in deal.offered.settlements if _is_welcome(player, other, id)]
    offered = replace(deal.offered, goods=taken, settlements=welcome)
    return replace(deal, offered=offered, demanded=kept), objections


def _is_welcome(player: Player, giver: Seat, settlement: SettlementId) -> bool:
    """A treaty-breaker's gift would be taken back, with a share of the treasury as plunder."""
    world, site = player.world, player.world.state.settlements.get(settlement)
    is_home_city = site is not None and world.is_home(player.seat, site.tile)
    return is_home_city or not distrusts(world, player.seat, giver)


def _would_fight(player: Player, enemy: Seat) -> bool:
    world, seat = player.world, player.seat
    if enemy not in partners(world, seat) or truce_left(world, seat, enemy):
        return False
    is_friend = world.of(Diplomacy).temper(seat, enemy) == "friend"
    return not (is_friend or seat in defenders_of(world, enemy))


def _would_defend(player: Player, other: Seat) -> bool:
    world = player.world
    if seeks_dominion(player):
        return False
    regard = relation(world, player.seat, other).total
    return regard >= 0 and not (is_feared(player, other) or distrusts(world, player.seat, other))


def _surplus(player: Player, deal: Deal) -> int:
    world, other, offered, asked = player.world, deal.other, deal.offered, deal.demanded
    peace = worth_of_peace(player, other) if deal.peace else 0
    is_distrusted = distrusts(world, player.seat, other)
    relief = 0 if is_distrusted else max(0, peace)
    favours = max(0, -peace) + _favours_given(player, other, asked)
    promised = 0 if is_distrusted else _promised(player, other, offered)
    price = (
        worth.worth_given(player, asked)
        + max(0, worth.instalments(player, asked) - relief)
        + max(0, favours - promised)
        + (asked.war_on != NOBODY)
        * (_WAR_ON_THE_FEARED if is_feared(player, asked.war_on) else _WAR)
    )
    if is_distrusted:
        price += price * _DISTRUST_PERCENT // 100 + _DISTRUST_GOLD * (peace <= 0)
    return worth.worth_received(player, offered) - price


def _favours_given(player: Player, other: Seat, terms: Terms) -> int:
    return terms.chart * worth.chart_worth(player, player.seat, other) + terms.defence * _PLEDGE


def _promised(player: Player, other: Seat, terms: Terms) -> int:
    """A chart counts among these, as its giver loses nothing."""
    return (
        worth.instalments(player, terms) // _PROMISES_TO_A_COIN
        + terms.chart * worth.chart_worth(player, other, player.seat)
        + terms.defence * _PLEDGE
        + is_fighting(player, terms.war_on) * _HELP_IN_WAR
    )


def _evened(player: Player, deal: Deal) -> Deal:
    """With the gold on one side only, and as much of it as is fair."""

    def paying(gold: int) -> Deal:
        offered, demanded = max(0, gold), max(0, -gold)
        return replace(
            deal,
            offered=replace(deal.offered, gold=offered),
            demanded=replace(deal.demanded, gold=demanded),
        )

    surplus = _surplus(player, paying(0))
    if surplus <= 0:
        return paying(ceil_div(-surplus, _ROUNDED_TO) * _ROUNDED_TO)
    if distrusts(player.world, player.seat, deal.other):
        surplus = max(0, surplus - _DISTRUST_GOLD) * 100 // (100 + _DISTRUST_PERCENT)
    most = purse(player) - worth.instalments(player, deal.demanded)
    return paying(-(min(surplus, most) // _ROUNDED_TO * _ROUNDED_TO))
