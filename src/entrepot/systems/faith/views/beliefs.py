"""The beliefs tab."""

from entrepot.core.ids import Seat
from entrepot.kernel import Action, View, World, action, name_of, text, translated, words
from entrepot.systems.advances.study import knows
from entrepot.systems.faith import beliefs
from entrepot.systems.faith.beliefs import ChooseGift, SlotBelief
from entrepot.systems.faith.believers import believer, creed_of
from entrepot.systems.faith.rules import FaithRules


class BeliefCard(View):
    id: str
    name: str
    about: str
    locked: str | None = None
    actions: list[Action] = []


class BeliefHand(View):
    title: str
    serves: str
    slots: int
    slotted: list[BeliefCard]
    others: list[BeliefCard]


class BeliefsView(View):
    hands: list[BeliefHand]
    may_change: bool
    next_slots_with: str
    """The civic that opens another slot of each kind; empty once all are open."""
    shared: list[BeliefCard]
    """Cards that act without a slot of the seat's own."""
    gifts: list[BeliefCard]
    """To pick one of, as founder."""


def beliefs_view(world: World, seat: Seat) -> BeliefsView:
    creed, record = creed_of(world, seat), believer(world, seat)
    acting = [
        *beliefs.own_cards(world, seat),
        *(beliefs.follower_cards(world, creed) if creed else []),
    ]
    gifts = beliefs.cards_of_kind(world, "gift") if beliefs.gift_is_due(world, seat) else []
    civics = (c for c in world.of(FaithRules).slot_civics if not knows(world, seat, c))
    return BeliefsView(
        hands=[_hand(world, seat, kind) for kind in beliefs.SLOT_KINDS],
        may_change=beliefs.may_change_cards(world, seat),
        next_slots_with=name_of(world, next(civics, "")),
        shared=[_card(world, belief) for belief in acting if belief not in record.beliefs],
        gifts=[
            _card(world, gift, action(world, seat, text("faith-pick"), ChooseGift(gift)))
            for gift in gifts
        ],
    )


def _card(world: World, belief: str, *actions: Action) -> BeliefCard:
    rules = world.of(FaithRules).beliefs[belief]
    name, about = (translated(world.rules, each) for each in (rules.name, rules.about))
    return BeliefCard(belief, name, about, actions=list(actions))


def _hand(world: World, seat: Seat, kind: str) -> BeliefHand:
    held = beliefs.slotted(world, seat, kind)
    others = [
        _offer(world, seat, belief, held)
        for belief in beliefs.cards_of_kind(world, kind)
        if belief not in held
    ]
    return BeliefHand(
        text("faith-hand", kind=kind),
        text("faith-hand-serves", kind=kind),
        beliefs.slots(world, seat),
        [_card(world, belief) for belief in held],
        sorted(others, key=lambda card: card.locked is not None),
    )


def _offer(world: World, seat: Seat, belief: str, held: list[str]) -> BeliefCard:
    card = _card(world, belief)
    if refusal := beliefs.check_card(world, seat, belief):
        card.locked = words(world, refusal)
    elif len(held) < beliefs.slots(world, seat):
        card.actions = [action(world, seat, text("faith-slot", name=card.name), SlotBelief(belief))]
    elif beliefs.may_change_cards(world, seat):
        card.actions = [
            action(
                world,
                seat,
                text("faith-replace", name=name_of(world, old)),
                SlotBelief(belief, old),
            )
            for old in held
        ]
    return card
