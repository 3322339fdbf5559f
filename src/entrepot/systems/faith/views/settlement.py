"""One settlement's faith: the sum line by line, and where it is heading."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Settlement, View, World, listed
from entrepot.systems.faith.beliefs import follower_cards
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import (
    centre_count,
    flock_of,
    free_urban_tiles,
    urban_religion,
)
from entrepot.systems.faith.conversion import Count, Lead, change, rural_strength
from entrepot.systems.faith.pressure import Outlook, Surroundings
from entrepot.systems.faith.rules import CreedId, FaithRules
from entrepot.systems.faith.views.common import CreedTag, is_charted, tag


class FaithShare(View):
    creed: CreedTag
    amount: int


class PressureLine(View):
    source: str
    creed: CreedTag
    amount: int


class OneMoreCentre(View):
    creed: CreedTag
    outcome: str


class SettlementFaithView(View):
    name: str
    tile: int
    urban: CreedTag
    zeal: int
    most_zeal: int
    next_zeal: int
    lines: list[PressureLine]
    count: list[FaithShare]
    pressure: FaithShare
    rural: list[FaithShare]
    rural_strength: FaithShare
    free_tiles: int
    outlook: str
    converts_in: int
    """0 if its townspeople will keep their religion."""
    one_more: list[OneMoreCentre]
    beliefs: list[str]


def settlement_faith_view(
    world: World, seat: Seat, settlement: SettlementId
) -> SettlementFaithView | None:
    town = world.state.settlements.get(settlement)
    if not world.uses("faith") or town is None or town.kind != "colony":
        return None
    if not is_charted(world, seat, town):
        return None
    rules, around = world.of(FaithRules), Surroundings(world)
    flock, count, outlook = flock_of(world, town), around.count(town), around.outlook(town)
    free_tiles = len(free_urban_tiles(world, town))
    builders = [creed for creed in dict.fromkeys([creed_of(world, seat), *count]) if creed]
    cards = follower_cards(world, flock.urban) if flock.urban else []
    return SettlementFaithView(
        name=town.name,
        tile=town.tile,
        urban=tag(world, flock.urban),
        zeal=flock.zeal,
        most_zeal=rules.conversion.zeal,
        next_zeal=change(rules.conversion, flock, outlook.pressure).zeal,
        lines=_lines(around, seat, town),
        count=_shares(world, count),
        pressure=_share(world, outlook.pressure),
        rural=_shares(world, flock.rural),
        rural_strength=_share(world, rural_strength(flock.rural, flock.urban)),
        free_tiles=free_tiles,
        outlook=outlook_words(world, outlook),
        converts_in=outlook.turns,
        one_more=[
            OneMoreCentre(tag(world, creed), with_one_more_centre(around, town, creed))
            for creed in (builders if free_tiles else [])
        ],
        beliefs=[f"{rules.beliefs[card].name}: {rules.beliefs[card].about}" for card in cards],
    )


def _share(world: World, lead: Lead) -> FaithShare:
    return FaithShare(tag(world, lead.religion), lead.amount)


def _shares(world: World, count: Count) -> list[FaithShare]:
    ranked = sorted(count.items(), key=lambda pair: -pair[1])
    return [_share(world, Lead(*pair)) for pair in ranked]


def _lines(around: Surroundings, seat: Seat, town: Settlement) -> list[PressureLine]:
    world = around.world

    def called(other: Settlement) -> str:
        return other.name if is_charted(world, seat, other) else "somewhere uncharted"

    lines = [
        PressureLine("Centres here", tag(world, creed), centres)
        for creed, centres in centre_count(world, town).items()
    ]
    for partner in around.partners(town):
        creed, amount = around.sent_by(partner)
        lines.append(PressureLine(f"Trade with {called(partner)}", tag(world, creed), amount))
    by_road: dict[CreedId, list[str]] = {}
    for neighbour in around.neighbours(town):
        if creed := urban_religion(world, neighbour):
            by_road.setdefault(creed, []).append(called(neighbour))
    amount = world.of(FaithRules).conversion.road_pressure
    for creed, names in by_road.items():
        lines.append(PressureLine(f"By land from {listed(names)}", tag(world, creed), amount))
    return lines


def outlook_words(world: World, outlook: Outlook) -> str:
    name = tag(world, outlook.religion).name
    if not outlook.turns:
        return f"Keeps to {name}." if outlook.religion else "No religion is gaining."
    date = world.rules.calendar.date(world.turn + outlook.turns)
    turns = "1 turn" if outlook.turns == 1 else f"{outlook.turns} turns"
    words = f"Turns to {name} in {turns} ({date})"
    if outlook.settles_on != outlook.religion:
        return f"{words}, but ends with {tag(world, outlook.settles_on).name}."
    return f"{words}."


def with_one_more_centre(around: Surroundings, town: Settlement, creed: CreedId) -> str:
    world = around.world
    outlook = around.outlook_with_centre(town, creed)
    leader, amount = outlook.pressure
    pressure = f"{tag(world, leader).name} would lead by {amount}." if leader else "No pressure."
    first = "" if centre_count(world, town) else "As the first, it converts every rural tile. "
    return f"{first}{pressure} {outlook_words(world, outlook)}"
