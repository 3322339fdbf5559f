"""Choosing a creed, its affinities and its beliefs."""

from entrepot.core.ids import NOBODY
from entrepot.systems.faith import beliefs
from entrepot.systems.faith.beliefs import ChooseGift, SlotBelief, urban_count
from entrepot.systems.faith.believers import believer, creed_of, founder_of
from entrepot.systems.faith.offerings import paying_settlements, rival_centres
from entrepot.systems.faith.play.ambition import is_devout
from entrepot.systems.faith.powers import powers_of
from entrepot.systems.faith.religions import (
    ChooseAffinity,
    FoundReligion,
    affinities_for,
    affinity_is_due,
    check_founder,
)
from entrepot.systems.faith.rules import NO_RELIGION, Affinity, CreedId, FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.units.play.player import Player

YIELD_WORTH = {"gold": 1, "science": 2, "culture": 2, "influence": 1}
EFFECT_WORTH = 2
"""Of a card with effects, for each of the player's settlements that it acts on."""
DECISIVE = 1000
FORESEEN_ONE_IN = 4


def keep_doctrine(player: Player) -> None:
    world, seat = player.world, player.seat
    if check_founder(world, seat) is None and (creed := _pick_creed(player)):
        player.do(FoundReligion(creed, _pick_affinity(player, creed)))
    if affinity_is_due(world, seat):
        player.do(ChooseAffinity(_pick_affinity(player, creed_of(world, seat))))
    if beliefs.gift_is_due(world, seat):
        player.do(ChooseGift(player.dice.pick(beliefs.cards_of_kind(world, "gift"))))
    for kind in beliefs.SLOT_KINDS:
        _arrange(player, kind)


def _pick_creed(player: Player) -> CreedId:
    creeds = player.rules.of(FaithRules).creeds
    free = [creed for creed in creeds if creed not in player.world.of(Faith).religions]
    people = civilization_of(player.world, player.seat)
    favoured = [creed for creed in free if people in creeds[creed].favoured_by]
    spheres = [creed.sphere for creed in creeds.values() if people in creed.favoured_by]
    kindred = [creed for creed in free if creeds[creed].sphere in spheres]
    return player.dice.pick(favoured or kindred or free) if free else NO_RELIGION


def _pick_affinity(player: Player, creed: CreedId) -> str:
    table, personality = player.rules.of(FaithRules).affinities, player.personality
    bold = personality.aim == "empire" or personality.boldness > 3

    def liking(affinity: Affinity) -> int:
        return 40 if bold == (affinity.beyond_the_line or affinity.stranger_strength > 0) else 10

    choices = {id: liking(table[id]) for id in affinities_for(player.world, player.seat, creed)}
    return player.dice.weighted(choices) if choices else ""


def prevailing_religion(player: Player, one_in: int = 2) -> CreedId:
    """Another player's religion, if more than that share of its settlements have turned to one."""
    count = urban_count(player.world, player.seat)
    for creed, settlements in count.items():
        foreign = creed != creed_of(player.world, player.seat)
        if (
            foreign
            and one_in * settlements > count.total()
            and founder_of(player.world, creed) != NOBODY
        ):
            return creed
    return NO_RELIGION


def _arrange(player: Player, kind: str) -> None:
    world, seat = player.world, player.seat
    held = beliefs.slotted(world, seat, kind)
    free_slots = beliefs.slots(world, seat) - len(held)
    if not free_slots and not believer(world, seat).may_change:
        return
    hand = [c for c in beliefs.cards_of_kind(world, kind) if not beliefs.check_card(world, seat, c)]
    ranked = sorted([*held, *hand], key=lambda card: -_worth(player, card))
    wanted = ranked[: beliefs.slots(world, seat)]
    spare = [""] * free_slots + [card for card in held if card not in wanted]
    for card, place in zip((c for c in wanted if c not in held), spare, strict=False):
        player.do(SlotBelief(card, place))


def _worth(player: Player, belief: str) -> int:
    world, seat = player.world, player.seat
    card, creed = player.rules.of(FaithRules).beliefs[belief], creed_of(world, seat)
    if card.allows_conversion or card.priesthood:
        # A player who has lost its people gives in, unless it can still win by faith.
        gives_in = not is_devout(player)
        # Cards change only with a civic, so the one for giving in is taken up in good time.
        is_losing = prevailing_religion(player, FORESEEN_ONE_IN if gives_in else 2)
        return DECISIVE if is_losing and gives_in == card.allows_conversion else 0
    counted = (
        (card.per_settlement, max(1, paying_settlements(world, seat))),
        (card.per_power, len(powers_of(world, creed))),
        (card.per_rival_centre, rival_centres(world, world.colonies_of(seat), creed)),
    )
    income = sum(
        YIELD_WORTH.get(kind, 1) * amount * times
        for yields, times in counted
        for kind, amount in yields.items()
    )
    effects = EFFECT_WORTH * len(card.effects) * max(1, urban_count(world, seat)[creed])
    return income + effects + player.dice.roll(0, 3)
