"""The terms of a deal that only diplomacy knows: goods, charts, instalments, wars and pledges."""

from copy import copy

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Refusal, World, add_tons
from entrepot.kernel.refusals import NotEnoughGoods, Unknown, check_gold, check_range
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.promises import defenders_of
from entrepot.systems.diplomacy.records import check_partner
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy, Instalment, Pledge
from entrepot.systems.settlements.stores import UNLIMITED, free_storage
from entrepot.systems.war.state import Terms


class CapitalNotCeded(Refusal, frozen=True): ...


class NoRoomInCapital(Refusal, frozen=True):
    good: str
    room: int


class PledgedToDefend(Refusal, frozen=True):
    seat: Seat
    other: Seat


class AtWarAlready(Refusal, frozen=True):
    other: Seat


def check_diplomatic_terms(
    world: World, seat: Seat, giver: Seat, taker: Seat, terms: Terms
) -> Refusal | None:
    capital = capital_of(world, giver)
    if capital and capital.id in terms.settlements:
        return CapitalNotCeded()
    if seat == giver and terms.gold_a_turn:
        first_payment = terms.gold + terms.gold_a_turn
        if refusal := check_gold(world.nation(seat).gold, first_payment):
            return refusal
    return _check_war(world, seat, giver, taker, terms.war_on) or _check_goods(
        world, seat, giver, taker, terms
    )


def _check_war(world: World, seat: Seat, giver: Seat, taker: Seat, enemy: Seat) -> Refusal | None:
    if enemy == NOBODY:
        return None
    if enemy in (giver, taker):
        return Unknown("third_civilization", str(enemy))
    if refusal := check_partner(world, seat, enemy):
        return refusal
    if taker in defenders_of(world, enemy):
        return PledgedToDefend(taker, enemy)
    return AtWarAlready(enemy) if world.at_war(giver, enemy) else None


def _check_goods(
    world: World, seat: Seat, giver: Seat, taker: Seat, terms: Terms
) -> Refusal | None:
    """They go from capital to capital, and each side knows only its own."""
    own = capital_of(world, seat)
    for good, tons in terms.goods.items():
        if good not in world.rules.goods:
            return Unknown("good", good)
        if refusal := check_range("tons", tons, 1, UNLIMITED):
            return refusal
        held, room = (own.stock.get(good, 0), free_storage(world, own, good)) if own else (0, 0)
        if seat == giver and held < tons:
            return NotEnoughGoods(good, tons, held)
        if seat == taker and room < tons:
            return NoRoomInCapital(good, room)
    return None


def hand_over_terms(world: World, giver: Seat, taker: Seat, terms: Terms) -> None:
    state, turns = world.of(Diplomacy), world.of(DiplomacyRules).deal_turns
    source, store = capital_of(world, giver), capital_of(world, taker)
    if source and store:
        for good, tons in terms.goods.items():
            add_tons(source.stock, good, -tons)
            add_tons(store.stock, good, tons)
    if terms.chart:
        _copy_chart(world, giver, taker)
    if terms.gold_a_turn:
        state.instalments.append(Instalment(giver, taker, terms.gold_a_turn, turns))
    if terms.defence:
        state.pledges = [
            each for each in state.pledges if (each.seat, each.other) != (giver, taker)
        ]
        state.pledges.append(Pledge(giver, taker, turns))


def new_on_chart(world: World, giver: Seat, taker: Seat) -> NDArray[np.intp]:
    theirs, ours = (np.frombuffer(world.nation(s).chart.terrain, np.uint8) for s in (giver, taker))
    return np.flatnonzero((theirs > 0) & (ours == 0))


def _copy_chart(world: World, giver: Seat, taker: Seat) -> None:
    """As the giver last saw it, which need not be as it is."""
    theirs, ours = world.nation(giver).chart, world.nation(taker).chart
    for tile in new_on_chart(world, giver, taker).tolist():
        for layer in ("terrain", "features", "resource", "deposit"):
            getattr(ours, layer)[tile] = getattr(theirs, layer)[tile]
        if tile in theirs.sites:
            ours.sites[tile] = copy(theirs.sites[tile])
    world.chart_edits[taker] = world.chart_edits.get(taker, 0) + 1
