"""One settlement's faith: the sum line by line, and where it is heading."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Settlement, View, World, say, text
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
    held = follower_cards(world, flock.urban) if flock.urban else []
    cards = [rules.beliefs[card] for card in held]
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
        beliefs=[say(world, "faith-belief", name=card.name, about=card.about) for card in cards],
    )


def _share(world: World, lead: Lead) -> FaithShare:
    return FaithShare(tag(world, lead.religion), lead.amount)


def _shares(world: World, count: Count) -> list[FaithShare]:
    ranked = sorted(count.items(), key=lambda pair: -pair[1])
    return [_share(world, Lead(*pair)) for pair in ranked]


def _lines(around: Surroundings, seat: Seat, town: Settlement) -> list[PressureLine]:
    world = around.world

    def called(other: Settlement) -> str:
        return other.name if is_charted(world, seat, other) else text("faith-uncharted")

    lines = [
        PressureLine(text("faith-centres-here"), tag(world, creed), centres)
        for creed, centres in centre_count(world, town).items()
    ]
    for partner in around.partners(town):
        creed, amount = around.sent_by(partner)
        lines.append(
            PressureLine(text("faith-by-trade", place=called(partner)), tag(world, creed), amount)
        )
    by_road: dict[CreedId, list[str]] = {}
    for neighbour in around.neighbours(town):
        if creed := urban_religion(world, neighbour):
            by_road.setdefault(creed, []).append(called(neighbour))
    amount = world.of(FaithRules).conversion.road_pressure
    for creed, names in by_road.items():
        lines.append(PressureLine(text("faith-by-land", places=names), tag(world, creed), amount))
    return lines


def outlook_words(world: World, outlook: Outlook) -> str:
    creed, turns, last = outlook.religion, outlook.turns, outlook.settles_on
    if not turns:
        return say(world, "faith-keeps", creed=creed) if creed else text("faith-none-gains")
    date = world.rules.calendar.date(world.turn + turns)
    key = "faith-turns" if last == creed else "faith-turns-for-a-while"
    now, later = (tag(world, each).name for each in (creed, last))
    return text(key, creed=now, turns=turns, date=date, last=later)


def with_one_more_centre(around: Surroundings, town: Settlement, creed: CreedId) -> str:
    world = around.world
    outlook = around.outlook_with_centre(town, creed)
    leader, amount = outlook.pressure
    pressure = (
        say(world, "faith-would-lead", creed=leader, amount=amount)
        if leader
        else text("faith-no-pressure")
    )
    first = "" if centre_count(world, town) else text("faith-first-centre")
    return f"{first} {pressure} {outlook_words(world, outlook)}".lstrip()
