"""Who has earned a monopoly, who has forfeited one, and what many of them win."""

from collections import defaultdict
from copy import copy
from typing import NamedTuple

from entrepot.core.ids import NOBODY, GoodId, Seat
from entrepot.kernel import World, ceil_div
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.legacies import claim_victory, complete_legacy
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.demand.events import EconomicVictoryNears, MonopolyGranted, MonopolyLost
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import Commerce, Market, Sale


class Standing(NamedTuple):
    """A seller's record over the turns that a monopoly is judged by."""

    tons: int = 0
    turns: int = 0


def standings(market: Market) -> dict[Seat, Standing]:
    """Tons beyond a turn's demand count for nothing, so dumping a hoard gains no ground."""
    counted: defaultdict[Seat, list[int]] = defaultdict(list)
    for turn in market.rounds:
        for seat, sale in turn.sales.items():
            counted[seat].append(sale.tons if sale.tons < turn.demand else turn.demand)
    return {seat: Standing(sum(tons), len(tons)) for seat, tons in counted.items()}


def least_tons(rules: DemandRules, market: Market) -> int:
    """The share of recent demand without which nobody holds the monopoly."""
    return ceil_div(sum(turn.demand for turn in market.rounds) * rules.share_percent, 100)


def tons_to_beat_rivals(rules: DemandRules, market: Market, seat: Seat) -> int:
    """The tons that a seat needs to take the monopoly from the others, or keep it from them."""
    needed = 0
    for rival, standing in standings(market).items():
        if rival == seat:
            continue
        if seat == market.holder:
            needed = max(needed, standing.tons * 100 // rules.ousting_percent + 1)
        elif rival == market.holder:
            needed = max(needed, ceil_div(standing.tons * rules.ousting_percent, 100))
        else:
            needed = max(needed, standing.tons + 1)
    return needed


def claimant(rules: DemandRules, market: Market) -> Seat:
    """The one seller who qualifies, if there is one. A tie for the most tons leaves none."""
    ranked = sorted(standings(market).items(), key=lambda entry: -entry[1].tons)
    if not ranked or (len(ranked) > 1 and ranked[0][1].tons == ranked[1][1].tons):
        return NOBODY
    seat, best = ranked[0]
    qualifies = best.turns >= rules.active_turns and best.tons >= least_tons(rules, market)
    return seat if qualifies else NOBODY


def judge(world: World, land: str, good: GoodId, market: Market) -> None:
    """Take away and grant one monopoly, after the turn's sales."""
    rival = claimant(world.of(DemandRules), market)
    if market.holder != NOBODY and (cause := _forfeit(world, market, rival)):
        world.emit(MonopolyLost(market.holder, land, good, cause))
        market.holder = NOBODY
    if market.holder == NOBODY and rival != NOBODY and not world.nation(rival).out:
        market.holder = rival
        world.emit(MonopolyGranted(rival, land, good))


def _forfeit(world: World, market: Market, rival: Seat) -> str:
    rules = world.of(DemandRules)
    record = standings(market)
    held = record.get(market.holder, Standing()).tons
    if held < least_tons(rules, market) or world.nation(market.holder).out:
        return "too_little_was_supplied"
    is_challenged = rival not in (NOBODY, market.holder)
    if is_challenged and 100 * record[rival].tons >= rules.ousting_percent * held:
        return "a_rival_supplies_more"
    return ""


def monopolies_of(world: World, seat: Seat) -> list[tuple[str, GoodId]]:
    """Each as its land and good."""
    return [
        (land, good)
        for land, demand in world.of(Commerce).lands.items()
        for good, market in demand.markets.items()
        if market.holder == seat
    ]


def reward_monopolists(world: World) -> None:
    """Complete economic legacies, and count the turns toward an economic victory."""
    rules = world.of(DemandRules)
    streaks = world.of(Commerce).victory_turns
    for nation in world.powers():
        seat = nation.seat
        held = len(monopolies_of(world, seat))
        if held >= rules.legacy_monopolies:
            complete_legacy(world, seat, "economic")
        if held < rules.victory_monopolies or "economic" not in world.of(AgeRules).victories:
            streaks.pop(seat, None)
        elif seat not in streaks:
            streaks[seat] = 0
            world.emit(EconomicVictoryNears(seat, held, rules.victory_turns))
        else:
            streaks[seat] += 1
            if streaks[seat] >= rules.victory_turns:
                claim_victory(world, seat, "economic")


def hand_over(world: World, giver: Seat, taker: Seat) -> None:
    """When a nation splits or reunites, a land's monopolies, sales and orders follow the
    warehouses that supplied them. Call it once those have changed hands."""
    commerce = world.of(Commerce)
    kept = {land_at(world, site.tile) for site in world.settlements_of(giver)}
    for land, trade in commerce.lands.items():
        if land in kept:
            continue
        for market in trade.markets.values():
            if market.holder == giver:
                market.holder = taker
            for turn in market.rounds:
                if sale := turn.sales.pop(giver, None):
                    joint = turn.sales.setdefault(taker, Sale(0, 0))
                    joint.tons += sale.tons
                    joint.payout += sale.payout
                    joint.tax += sale.tax
    orders = commerce.orders.setdefault(taker, [])
    placed = [(order.land, order.good) for order in orders]
    for order in commerce.orders.get(giver, []):
        if order.land not in kept and (order.land, order.good) not in placed:
            orders.append(copy(order))
