"""The diplomacy screen."""

from collections.abc import Iterator

from msgspec import to_builtins

from entrepot.core.ids import Seat, Tile
from entrepot.core.texts import number
from entrepot.kernel import (
    Action,
    Breakdown,
    Stock,
    View,
    World,
    action,
    listed,
    say,
    text,
    translated,
)
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.city_states import is_friend, known_city_states, regard_of
from entrepot.systems.diplomacy.court import LobbyCourt, lobbying_price
from entrepot.systems.diplomacy.endeavours import ProposeEndeavour, pact_income, price, proposal_to
from entrepot.systems.diplomacy.friendship import Befriend
from entrepot.systems.diplomacy.gifts import GiveRelic, gives_relics
from entrepot.systems.diplomacy.promises import defenders_of, distrusts
from entrepot.systems.diplomacy.proposals import DeclareWar, check_dealings, open_deal
from entrepot.systems.diplomacy.records import pacts_between
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.holy_war import share_no_peace
from entrepot.systems.faith.relics import relics_of
from entrepot.systems.faith.views.common import CreedTag, tag
from entrepot.systems.outposts.views import amount_of
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.war.memory import troops_seen
from entrepot.systems.war.stances import partners, truce_left
from entrepot.systems.war.views.envoys import terms_in_words


class EndeavourOffer(View):
    name: str
    about: str
    influence: int
    status: str
    propose: Action | None
    """None while it is under way or awaits an answer."""


class CedableSettlement(View):
    id: int
    name: str
    size: int
    """0 for an outpost."""


class Stakes(View):
    """What one side could put into a deal."""

    settlements: list[CedableSettlement]
    relics: list[str]
    goods: Stock
    """The most that could go from capital to capital, as far as the seat knows."""
    enemies: list[Seat]
    """Those on whom it could make war."""


class DealTable(View):
    ours: Stakes
    theirs: Stakes
    pending: str
    """The seat's offer that awaits their answer; empty if there is none."""


class Rival(View):
    seat: Seat
    creed: CreedTag
    at_war: bool
    temper: str
    beyond_the_line: bool
    their_regard: Breakdown
    our_regard: Breakdown
    endeavours: list[EndeavourOffer]
    table: DealTable | None
    promises: list[str]
    actions: list[Action]


class CityStateRow(View):
    seat: Seat
    tile: Tile
    standing: str
    regard: Breakdown
    befriend: Action


class DiplomacyView(View):
    city_states: list[CityStateRow]
    friendship: str
    influence: int
    gold: int
    deal_turns: int
    limit: int
    income: dict[str, Breakdown]
    rivals: list[Rival]
    always_agrees: bool
    lobby: Action


def diplomacy_view(world: World, seat: Seat) -> DiplomacyView:
    rules, nation = world.of(DiplomacyRules), world.nation(seat)
    gifts = listed(amount_of(world, n, kind) for kind, n in rules.befriending.yields.items())
    return DiplomacyView(
        city_states=[_city_state(world, seat, each) for each in known_city_states(world, seat)],
        friendship=(text("diplomacy-friendship", gifts=gifts, regard=rules.relations.friend_at)),
        influence=nation.influence,
        gold=nation.gold,
        deal_turns=rules.deal_turns,
        limit=rules.relations.limit,
        income=pact_income(world, seat),
        rivals=[_rival(world, seat, other) for other in partners(world, seat)],
        always_agrees=seat in world.of(Diplomacy).agreeable,
        lobby=action(
            world,
            seat,
            text("diplomacy-lobby", influence=lobbying_price(world, seat)),
            LobbyCourt(),
            hint=text("diplomacy-lobby-hint", tax=nation.tax),
        ),
    )


def _city_state(world: World, seat: Seat, state: Seat) -> CityStateRow:
    tile = next(tile for tile, site in world.nation(seat).chart.sites.items() if site.seat == state)
    standing = (
        text("diplomacy-friend") if is_friend(world, state, seat) else text("diplomacy-neutral")
    )
    befriend, deed = (
        befriend_action(world, seat, state),
        world.of(DiplomacyRules).deeds["befriended"],
    )
    befriend.hint = text("diplomacy-befriend-hint", regard=deed.regard, turns=deed.turns)
    regard = regard_of(world, state, seat)
    return CityStateRow(
        state,
        tile,
        text("diplomacy-at-war") if world.at_war(seat, state) else standing,
        regard,
        befriend,
    )


def _rival(world: World, seat: Seat, other: Seat) -> Rival:
    table = DealTable(
        _stakes(world, seat, seat, other),
        _stakes(world, seat, other, seat),
        _pending(world, seat, other),
    )
    has_temper = world.at_peace(seat, other) and not world.nation(other).thorough
    temper = world.of(Diplomacy).temper(other, seat) if has_temper else ""
    return Rival(
        other,
        tag(world, creed_of(world, other)),
        world.at_war(seat, other),
        text("diplomacy-temper", temper=temper) if temper else "",
        share_no_peace(world, seat, other),
        relation(world, other, seat),
        relation(world, seat, other),
        [_offer(world, seat, other, name) for name in world.of(DiplomacyRules).endeavours],
        None if check_dealings(world, seat, other) else table,
        list(_promises(world, seat, other)),
        [] if world.at_war(seat, other) else [_declaration(world, seat, other)],
    )


def _offer(world: World, seat: Seat, other: Seat, name: str) -> EndeavourOffer:
    rules = world.of(DiplomacyRules).endeavours[name]
    title, about = (translated(world.rules, each) for each in (rules.name, rules.about))
    offer = EndeavourOffer(title, about, price(world, seat, rules.influence), "", None)
    proposal = proposal_to(world, seat, other)
    pact = next((p for p in pacts_between(world, seat, other) if p.endeavour == name), None)
    if pact:
        offer.status = text("diplomacy-under-way", turns=pact.turns_left)
    elif proposal and proposal.endeavour == name:
        offer.status = text("diplomacy-awaits-answer")
    else:
        if not world.nation(other).thorough:
            regard = number(rules.welcome_at).replace("-", "−")
            offer.status = text("diplomacy-welcome-at", regard=regard)
        creed = creed_of(world, other)
        confirm = say(world, "diplomacy-convert-confirm", creed=creed) if rules.converts else ""
        offer.propose = action(
            world, seat, text("diplomacy-propose"), ProposeEndeavour(other, name), confirm=confirm
        )
    return offer


def _declaration(world: World, seat: Seat, other: Seat) -> Action:
    warnings = [say(world, "diplomacy-war-confirm", other=other)]
    if truce_left(world, seat, other):
        warnings.append(text("diplomacy-war-breaks-truce"))
    if allies := [each for each in defenders_of(world, other) if each != seat]:
        warnings.append(say(world, "diplomacy-war-defenders", allies=allies))
    return action(
        world, seat, text("diplomacy-declare-war"), DeclareWar(other), confirm=" ".join(warnings)
    )


def _promises(world: World, seat: Seat, other: Seat) -> Iterator[str]:
    state = world.of(Diplomacy)
    for each in state.instalments:
        if {each.seat, each.other} == {seat, other}:
            yield say(world, "standing-instalment", **to_builtins(each))
    for pledge in state.pledges:
        if other in (pledge.seat, pledge.other):
            yield say(world, "standing-pledge", **to_builtins(pledge))
    if distrusts(world, other, seat):
        yield text("standing-distrusted")
    if seen := [each for each in troops_seen(world, seat).values() if each.seat == other]:
        yield text("standing-troops", troops=len(seen))


def _pending(world: World, seat: Seat, other: Seat) -> str:
    if not (deal := open_deal(world, seat, other)):
        return ""
    given, asked = (terms_in_words(world, each) for each in (deal.offered, deal.demanded))
    return text("diplomacy-pending", given=given, asked=asked)


def _stakes(world: World, seat: Seat, owner: Seat, taker: Seat) -> Stakes:
    if seat == owner:
        names = {each.id: (each.name, each.population) for each in world.settlements_of(seat)}
    else:
        charted = world.nation(seat).chart.sites.values()
        names = {site.id: (site.name, site.size) for site in charted if site.seat == owner}
    if capital := capital_of(world, owner):
        names.pop(capital.id, None)
    goods: Stock = {}
    if own := capital_of(world, seat):
        room = {good: free_storage(world, own, good) for good in world.rules.goods}
        goods = dict(own.stock) if seat == owner else {g: t for g, t in room.items() if t}
    thirds = [each for each in partners(world, seat) if each not in (owner, taker)]
    enemies = [each for each in thirds if not world.at_war(owner, each)]
    sites = [CedableSettlement(id, *known) for id, known in names.items()]
    return Stakes(sites, relics_of(world, owner), goods, enemies)


def befriend_action(world: World, seat: Seat, people: Seat) -> Action:
    rules = world.of(DiplomacyRules).befriending
    label = text("diplomacy-befriend", influence=price(world, seat, rules.influence))
    return action(world, seat, label, Befriend(people), hint=translated(world.rules, rules.about))


def gift_actions(world: World, seat: Seat, relic: str) -> Iterator[Action]:
    confirm = say(world, "diplomacy-gift-confirm", relic=relic)
    for other in partners(world, seat) if gives_relics(world, seat) else []:
        label = say(world, "diplomacy-give-to", other=other)
        yield action(world, seat, label, GiveRelic(relic, other), confirm=confirm)
