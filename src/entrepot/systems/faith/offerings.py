"""What founder cards and converted powers bring a player each turn."""

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, Settlement, World
from entrepot.kernel.goods import INFLUENCE
from entrepot.systems.faith.beliefs import borrowed_cards, dissent, own_cards
from entrepot.systems.faith.believers import creed_of, is_founder
from entrepot.systems.faith.congregations import congregation_of, urban_religion
from entrepot.systems.faith.powers import powers_of
from entrepot.systems.faith.rules import CreedId, FaithRules, Income
from entrepot.systems.faith.state import Faith
from entrepot.systems.land.nations import gain
from entrepot.systems.peoples.villages import villages_near


def _dissenting(world: World, seat: Seat, creed: CreedId) -> list[Settlement]:
    """The settlements of a religion that pay its founder cards to this seat instead."""
    towns = world.colonies_of(seat) if dissent(world, seat) == creed else []
    return [town for town in towns if urban_religion(world, town) == creed]


def _withheld(world: World, seat: Seat, creed: CreedId) -> list[Settlement]:
    others = (other for other in world.of(Faith).believers if other != seat)
    return [town for other in others for town in _dissenting(world, other, creed)]


def paying_settlements(world: World, seat: Seat) -> int:
    """The settlements of the seat's religion, less those that another player's dissent holds."""
    creed = creed_of(world, seat)
    following = sum(each.urban == creed for each in world.of(Faith).congregations.values())
    return following - len(_withheld(world, seat, creed)) if creed else 0


def _powers_near(world: World, towns: list[Settlement], creed: CreedId) -> int:
    """Those of the religion that these settlements have in their care."""
    reach = world.of(FaithRules).powers.reach
    near = {village.id for town in towns for village, _ in villages_near(world, town.tile, reach)}
    return sum(village.id in near for village in powers_of(world, creed))


def rival_centres(world: World, towns: list[Settlement], creed: CreedId) -> int:
    centres = (congregation_of(world, town).centres.values() for town in towns)
    return sum(centre != creed for each in centres for centre in each)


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
        if card.per_power:
            withheld = _powers_near(world, _withheld(world, seat, creed), creed)
            add(card.name, card.per_power, powers - withheld)
        if card.per_settlement:
            add(card.name, card.per_settlement, paying_settlements(world, seat))
        if card.per_rival_centre:
            add(
                card.name,
                card.per_rival_centre,
                rival_centres(world, world.colonies_of(seat), creed),
            )
        if card.per_convert and creed:
            add(card.name, card.per_convert, len(world.of(Faith).religions[creed].converts))
    if is_founder(world, seat):
        add("converted_powers", {INFLUENCE: rules.powers.influence}, powers)
    if borrowed := dissent(world, seat):
        towns = _dissenting(world, seat, borrowed)
        for card in (rules.beliefs[belief] for belief in borrowed_cards(world, seat)):
            add("borrowed_beliefs", card.per_settlement, len(towns))
            add("borrowed_beliefs", card.per_power, _powers_near(world, towns, borrowed))
            add("borrowed_beliefs", card.per_rival_centre, rival_centres(world, towns, borrowed))
    return income


def collect_offerings(world: World) -> None:
    for seat in world.of(Faith).believers:
        for kind, income in offerings(world, seat).items():
            gain(world, seat, kind, income.total)
