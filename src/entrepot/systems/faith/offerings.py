"""What founder cards and converted powers bring a player each turn."""

from collections import Counter

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Breakdown, World
from entrepot.kernel.goods import INFLUENCE
from entrepot.systems.faith.beliefs import own_cards, slotted
from entrepot.systems.faith.believers import believer, creed_of, founder_of, is_founder
from entrepot.systems.faith.congregations import congregation_of, urban_religion
from entrepot.systems.faith.powers import powers_of
from entrepot.systems.faith.rules import NO_RELIGION, CreedId, FaithRules, Income
from entrepot.systems.faith.state import Faith
from entrepot.systems.land.nations import gain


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


def paying_settlements(world: World, seat: Seat) -> int:
    """The settlements of the seat's religion, less those that another player's dissent holds."""
    creed = creed_of(world, seat)
    if not creed:
        return 0
    faith, settlements = world.of(Faith), world.state.settlements
    dissenters = [o for o in faith.believers if o != seat and dissent(world, o) == creed]
    return sum(
        congregation.urban == creed and settlements[settlement].seat not in dissenters
        for settlement, congregation in faith.congregations.items()
    )


def rival_centres(world: World, seat: Seat) -> int:
    creed = creed_of(world, seat)
    return sum(
        centre != creed
        for settlement in world.colonies_of(seat)
        for centre in congregation_of(world, settlement).centres.values()
    )


def offerings(world: World, seat: Seat) -> dict[str, Breakdown]:
    """By yield."""
    rules, creed = world.of(FaithRules), creed_of(world, seat)
    income: dict[str, Breakdown] = {}

    def add(source: str, yields: Income, times: int) -> None:
        for kind, amount in yields.items():
            if amount * times:
                income.setdefault(kind, Breakdown()).add(source, amount * times)

    powers = len(powers_of(world, creed))
    for card in (rules.beliefs[belief] for belief in own_cards(world, seat)):
        add(card.name, card.per_power, powers)
        if card.per_settlement:
            add(card.name, card.per_settlement, paying_settlements(world, seat))
        if card.per_rival_centre:
            add(card.name, card.per_rival_centre, rival_centres(world, seat))
        if card.per_convert and creed:
            add(card.name, card.per_convert, len(world.of(Faith).religions[creed].converts))
    if is_founder(world, seat):
        add("Converted powers", {INFLUENCE: rules.powers.influence}, powers)
    if borrowed := dissent(world, seat):
        settlements = urban_count(world, seat)[borrowed]
        for belief in slotted(world, founder_of(world, borrowed), "founder"):
            card = rules.beliefs[belief]
            add(f"{card.name} of {rules.creeds[borrowed].name}", card.per_settlement, settlements)
    return income


def collect_offerings(world: World) -> None:
    for seat in world.of(Faith).believers:
        for kind, income in offerings(world, seat).items():
            gain(world, seat, kind, income.total)
