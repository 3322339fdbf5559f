"""The diplomacy screen."""

from collections.abc import Iterator

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Action, Breakdown, View, World, action, listed, name_of
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.city_states import is_friend, known_city_states, regard_of
from entrepot.systems.diplomacy.endeavours import ProposeEndeavour, pact_income, price, proposal_to
from entrepot.systems.diplomacy.friendship import Befriend
from entrepot.systems.diplomacy.gifts import GiveRelic, gives_relics
from entrepot.systems.diplomacy.peace import check_war
from entrepot.systems.diplomacy.records import pacts_between
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.holy_war import share_no_peace
from entrepot.systems.faith.relics import relics_of
from entrepot.systems.faith.views.common import CreedTag, tag
from entrepot.systems.war.stances import partners
from entrepot.systems.war.state import Deal
from entrepot.systems.war.views.envoys import terms_in_words

TEMPERS = {
    "": "",
    "friend": "They last judged you a friend, and will start no war.",
    "enemy": "They last judged you an enemy, and may attack if they are the stronger.",
}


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


class Stakes(View):
    """What one side could hand over in a peace deal."""

    settlements: list[CedableSettlement]
    relics: list[str]


class PeaceTable(View):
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
    peace: PeaceTable | None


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
    limit: int
    income: dict[str, Breakdown]
    rivals: list[Rival]
    always_agrees: bool


def diplomacy_view(world: World, seat: Seat) -> DiplomacyView:
    rules, nation = world.of(DiplomacyRules), world.nation(seat)
    gifts = listed([f"{amount} {kind}" for kind, amount in rules.befriending.yields.items()])
    return DiplomacyView(
        city_states=[_city_state(world, seat, each) for each in known_city_states(world, seat)],
        friendship=(
            f"A city-state that you have befriended gives you {gifts} a turn while its regard is "
            f"{rules.relations.friend_at} or more. Attack one, and all of them go to war with you."
        ),
        influence=nation.influence,
        gold=nation.gold,
        limit=rules.relations.limit,
        income=pact_income(world, seat),
        rivals=[_rival(world, seat, other) for other in partners(world, seat)],
        always_agrees=seat in world.of(Diplomacy).agreeable,
    )


def _city_state(world: World, seat: Seat, state: Seat) -> CityStateRow:
    tile = next(tile for tile, site in world.nation(seat).chart.sites.items() if site.seat == state)
    standing = "Friend" if is_friend(world, state, seat) else "Neutral"
    befriend, deed = (
        befriend_action(world, seat, state),
        world.of(DiplomacyRules).deeds["befriended"],
    )
    befriend.hint = f"Adds {deed.regard} to its regard, fading over {deed.turns} turns."
    regard = regard_of(world, state, seat)
    return CityStateRow(
        state, tile, "At war" if world.at_war(seat, state) else standing, regard, befriend
    )


def _rival(world: World, seat: Seat, other: Seat) -> Rival:
    peace = PeaceTable(
        _stakes(world, seat, seat), _stakes(world, seat, other), _pending(world, seat, other)
    )
    return Rival(
        other,
        tag(world, creed_of(world, other)),
        world.at_war(seat, other),
        "" if world.nation(other).unaided else TEMPERS[world.of(Diplomacy).temper(other, seat)],
        share_no_peace(world, seat, other),
        relation(world, other, seat),
        relation(world, seat, other),
        [_offer(world, seat, other, name) for name in world.of(DiplomacyRules).endeavours],
        None if check_war(world, seat, other) else peace,
    )


def _offer(world: World, seat: Seat, other: Seat, name: str) -> EndeavourOffer:
    rules = world.of(DiplomacyRules).endeavours[name]
    offer = EndeavourOffer(rules.name, rules.about, price(world, seat, rules.influence), "", None)
    proposal = proposal_to(world, seat, other)
    pact = next((p for p in pacts_between(world, seat, other) if p.endeavour == name), None)
    if pact:
        offer.status = f"Under way. Turns left: {pact.turns_left}"
    elif proposal and proposal.endeavour == name:
        offer.status = "They will answer in their turn."
    else:
        if not world.nation(other).unaided:
            offer.status = f"Welcome at relations of {rules.welcome_at} or better.".replace(
                "-", "−"
            )
        religion = name_of(world, creed_of(world, other))
        confirm = f"If they agree, you take up {religion} for good." if rules.converts else ""
        offer.propose = action(
            world, seat, "Propose", ProposeEndeavour(other, name), confirm=confirm
        )
    return offer


def _pending(world: World, seat: Seat, other: Seat) -> str:
    for deal in world.state.questions:
        if isinstance(deal, Deal) and (deal.seat, deal.other, deal.topic) == (other, seat, None):
            given, asked = (terms_in_words(world, each) for each in (deal.offered, deal.demanded))
            return (
                f"You have proposed peace, offering {given} and asking for {asked}. "
                "They will answer in their turn."
            )
    return ""


def _stakes(world: World, seat: Seat, owner: Seat) -> Stakes:
    if seat == owner:
        names = {each.id: each.name for each in world.settlements_of(seat)}
    else:
        sites = world.nation(seat).chart.sites.values()
        names = {site.id: site.name for site in sites if site.seat == owner}
    if capital := capital_of(world, owner):
        names.pop(capital.id, None)
    return Stakes([CedableSettlement(*pair) for pair in names.items()], relics_of(world, owner))


def befriend_action(world: World, seat: Seat, people: Seat) -> Action:
    rules = world.of(DiplomacyRules).befriending
    label = f"Befriend for {price(world, seat, rules.influence)} influence"
    return action(world, seat, label, Befriend(people), hint=rules.about)


def gift_actions(world: World, seat: Seat, relic: str) -> Iterator[Action]:
    confirm = f"Part with {name_of(world, relic)} for good?"
    for other in partners(world, seat) if gives_relics(world, seat) else []:
        label = f"Give to {world.nation(other).name}"
        yield action(world, seat, label, GiveRelic(relic, other), confirm=confirm)
