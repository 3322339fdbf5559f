"""Explorers and charter points, on the map."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import (
    Action,
    Gauge,
    QuestionView,
    Stock,
    Unit,
    World,
    action,
    listed,
    name_of,
    say,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.systems.outposts.charters import charter_of, outpost_cost, outposts_of, points_of
from entrepot.systems.outposts.founding import (
    AnswerAnnexation,
    FoundOutpost,
    check_outpost_site,
    check_room_to_grow,
)
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.state import PowerBeaten
from entrepot.systems.outposts.surveys import Survey, survey_turns
from entrepot.systems.outposts.visits import visitors_to
from entrepot.systems.warehouses import gathering
from entrepot.systems.warehouses.rules import WarehouseRules


def amount_of(world: World, amount: int, kind: str) -> str:
    """Of a good or a yield."""
    return text("outposts-amount-of", amount=amount, what=as_common_noun(name_of(world, kind)))


def stock_words(world: World, stock: Stock) -> str:
    return listed(amount_of(world, tons, good) for good, tons in stock.items())


def explorer_orders(world: World, unit: Unit) -> list[Action]:
    if not world.type_of(unit).explorer:
        return []
    seat, rules = unit.seat, world.of(OutpostRules)
    cost = outpost_cost(world, seat).total
    hint = text("outposts-found-hint", points=cost, prospect=_prospect(world, unit))
    found = action(world, seat, text("outposts-found"), FoundOutpost(unit.id), hint=hint, key="y")
    hint = text("outposts-survey-hint", turns=survey_turns(world, seat), radius=rules.survey_radius)
    return [
        found,
        action(world, seat, text("outposts-survey"), Survey(unit.id), hint=hint, key="k"),
    ]


def _prospect(world: World, explorer: Unit) -> str:
    """What an outpost on the explorer's tile would gather."""
    if check_outpost_site(world, explorer.seat, explorer.tile):
        return ""
    goods = gathering.prospective_harvest(world, explorer.seat, explorer.tile)
    if not goods:
        return text("outposts-no-deposit")
    turns = world.of(WarehouseRules).gathering_turns
    return text("outposts-prospect", goods=stock_words(world, goods), turns=turns)


def explorer_notes(world: World, unit: Unit) -> list[str]:
    if not world.type_of(unit).explorer:
        return []
    if unit.orders == "survey":
        return [text("outposts-surveying", turn=unit.work, turns=survey_turns(world, unit.seat))]
    trait = translated(world.rules, charter_of(world, unit.seat).explorer)
    return [note for note in (trait, _prospect(world, unit)) if note]


def charter_gauges(world: World, seat: Seat) -> list[Gauge]:
    note = text("outposts-points-note", cost=outpost_cost(world, seat).total)
    return [Gauge("charter_points", text("outposts-points"), points_of(world, seat), note=note)]


def visitor_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    return [
        text("outposts-visitors", outpost=outpost.name)
        for outpost in outposts_of(world, seat)
        if any(unit.tile == tile for unit in visitors_to(world, outpost))
    ]


def word_annexation(world: World, beaten: PowerBeaten) -> QuestionView:
    seat = beaten.seat
    is_cramped = check_room_to_grow(world, seat, beaten.tile) is not None
    answers = [
        action(
            world,
            seat,
            say(world, "outposts-annex", cramped=is_cramped),
            AnswerAnnexation(True),
            key="1",
        ),
        action(world, seat, say(world, "outposts-disperse"), AnswerAnnexation(False), key="2"),
    ]
    text = say(world, "outposts-beaten-text", cramped=is_cramped)
    return QuestionView(say(world, "outposts-beaten"), text, answers)
