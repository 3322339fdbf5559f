"""Belief cards: which a player may slot, and whom they act on."""

from collections import Counter

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.goods import CULTURE
from entrepot.kernel.refusals import NoChange, Unknown
from entrepot.systems.advances.study import knows, next_advance
from entrepot.systems.faith.believers import (
    NeedsCivic,
    NoReligion,
    believer,
    creed_of,
    enrolled,
    founder_of,
    is_founder,
)
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.events import BeliefSlotted
from entrepot.systems.faith.rules import NO_RELIGION, CreedId, FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.land.nations import civilization_of

SLOT_KINDS = ("founder", "follower")
BELIEFS = "faith.beliefs"


class TakesNoSlot(Refusal, frozen=True):
    belief: str


class BeliefSlotsFull(Refusal, frozen=True): ...


class NotInSuchSlot(Refusal, frozen=True):
    belief: str


class BeliefsAreFixed(Refusal, frozen=True): ...


class NoGiftDue(Refusal, frozen=True): ...


def slots(world: World, seat: Seat) -> int:
    """Of each kind."""
    rules = world.of(FaithRules)
    return rules.slots + sum(knows(world, seat, civic) for civic in rules.slot_civics)


def slotted(world: World, seat: Seat, kind: str) -> list[str]:
    cards = world.of(FaithRules).beliefs
    return [belief for belief in believer(world, seat).beliefs if cards[belief].kind == kind]


def may_change_cards(world: World, seat: Seat) -> bool:
    """A player with every civic can complete no more, and so need not wait for one."""
    return believer(world, seat).may_change or not next_advance(world, seat, CULTURE)


def check_card(world: World, seat: Seat, belief: str) -> Refusal | None:
    """Whether the card is in the seat's hand."""
    card = world.of(FaithRules).beliefs.get(belief)
    if card is None:
        return Unknown("belief", belief)
    if card.kind not in SLOT_KINDS:
        return TakesNoSlot(belief)
    inherited = civilization_of(world, seat) in card.starts_with
    if card.civic and not inherited and not knows(world, seat, card.civic):
        return NeedsCivic(card.civic)
    if card.kind == "follower" and not creed_of(world, seat):
        return NoReligion()
    return NoChange() if belief in believer(world, seat).beliefs else None


class SlotBelief(Command, frozen=True):
    """Put a card in a free slot, or in the place of another once a civic has been completed."""

    belief: str
    replacing: str = ""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_card(world, seat, self.belief):
            return refusal
        held = slotted(world, seat, world.of(FaithRules).beliefs[self.belief].kind)
        if not self.replacing:
            return BeliefSlotsFull() if len(held) >= slots(world, seat) else None
        if self.replacing not in world.of(FaithRules).beliefs:
            return Unknown("belief", self.replacing)
        if self.replacing not in held:
            return NotInSuchSlot(self.replacing)
        return None if may_change_cards(world, seat) else BeliefsAreFixed()

    def apply(self, world: World, seat: Seat) -> None:
        beliefs = enrolled(world, seat).beliefs
        if self.replacing:
            beliefs[beliefs.index(self.replacing)] = self.belief
        else:
            beliefs.append(self.belief)
        world.emit(BeliefSlotted(seat, self.belief))
        grant_beliefs(world)


def cards_of_kind(world: World, kind: str) -> list[str]:
    return [belief for belief, card in world.of(FaithRules).beliefs.items() if card.kind == kind]


def gift_is_due(world: World, seat: Seat) -> bool:
    if not is_founder(world, seat):
        return False
    religion = world.of(Faith).religions[creed_of(world, seat)]
    return religion.had_convert and not religion.gift


class ChooseGift(Command, frozen=True):
    """As founder, pick the card that will serve every player who joins the religion."""

    belief: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.belief not in cards_of_kind(world, "gift"):
            return Unknown("card_for_converts", self.belief)
        return None if gift_is_due(world, seat) else NoGiftDue()

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Faith).religions[creed_of(world, seat)].gift = self.belief
        grant_beliefs(world)


def urban_count(world: World, seat: Seat) -> Counter[CreedId]:
    """The seat's settlements by the religion of their townspeople."""
    return Counter([urban_religion(world, each) for each in world.colonies_of(seat)])


def dissent(world: World, seat: Seat) -> CreedId:
    """The other player's religion whose founder bonuses Priesthood of the Believer diverts."""
    cards = world.of(FaithRules).beliefs
    if any(cards[belief].priesthood for belief in believer(world, seat).beliefs):
        count = urban_count(world, seat)
        for creed, settlements in count.items():
            if 2 * settlements > count.total() and founder_of(world, creed) not in (NOBODY, seat):
                return creed
    return NO_RELIGION


def borrowed_cards(world: World, seat: Seat) -> list[str]:
    creed = dissent(world, seat)
    return slotted(world, founder_of(world, creed), "founder") if creed else []


def own_cards(world: World, seat: Seat) -> list[str]:
    """The cards that serve this player: its founder cards, and what a conversion has unlocked."""
    cards = slotted(world, seat, "founder")
    religion = world.of(Faith).religions.get(creed_of(world, seat))
    if religion is None or not religion.had_convert:
        return cards
    if religion.founder == seat:
        return [*cards, *cards_of_kind(world, "primacy")]
    return [*cards, religion.gift] if religion.gift else cards


def follower_cards(world: World, creed: CreedId) -> list[str]:
    """Those of all its players. A card that two have slotted acts once."""
    members = world.of(Faith).religions[creed].members()
    cards = (card for member in members for card in slotted(world, member, "follower"))
    return list(dict.fromkeys(cards))


def grant_beliefs(world: World) -> None:
    """Bring every nation's and settlement's effects into line with the cards."""
    for nation in world.powers():
        serving = [*own_cards(world, nation.seat), *borrowed_cards(world, nation.seat)]
        world.regrant(nation, BELIEFS, dict.fromkeys(serving))
        world.regrant(nation, "faith.affinities", world.of(Faith).affinities_of(nation.seat))
    cards = {creed: follower_cards(world, creed) for creed in world.of(Faith).religions}
    for settlement in world.state.settlements.values():
        world.regrant(settlement, BELIEFS, cards.get(urban_religion(world, settlement), []))


def deal_starting_beliefs(world: World) -> None:
    for belief, card in world.of(FaithRules).beliefs.items():
        for nation in world.powers():
            if nation.id in card.starts_with:
                enrolled(world, nation.seat).beliefs.append(belief)
    grant_beliefs(world)
