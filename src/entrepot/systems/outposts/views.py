"""Explorers and charter points, on the map."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Action, Gauge, QuestionView, Stock, Unit, World, action, listed, name_of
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


def stock_words(world: World, stock: Stock) -> str:
    return listed([f"{tons} {name_of(world, good).lower()}" for good, tons in stock.items()])


def explorer_orders(world: World, unit: Unit) -> list[Action]:
    if not world.type_of(unit).explorer:
        return []
    seat, rules = unit.seat, world.of(OutpostRules)
    cost = outpost_cost(world, seat).total
    hint = f"Costs {cost} charter points. {_prospect(world, unit)}"
    found = action(world, seat, "Found outpost", FoundOutpost(unit.id), hint=hint, key="y")
    hint = f"{survey_turns(world, seat)} turns' work reveals {rules.survey_radius} tiles around."
    return [found, action(world, seat, "Survey", Survey(unit.id), hint=hint, key="k")]


def _prospect(world: World, explorer: Unit) -> str:
    """What an outpost on the explorer's tile would gather."""
    if check_outpost_site(world, explorer.seat, explorer.tile):
        return ""
    goods = gathering.prospective_harvest(world, explorer.seat, explorer.tile)
    if not goods:
        return "No deposit lies beside this tile."
    turns = world.of(WarehouseRules).gathering_turns
    return f"An outpost here would gather {stock_words(world, goods)} every {turns} turns."


def explorer_notes(world: World, unit: Unit) -> list[str]:
    if not world.type_of(unit).explorer:
        return []
    if unit.orders == "survey":
        return [f"Turn {unit.work} of {survey_turns(world, unit.seat)}"]
    return [
        note for note in (charter_of(world, unit.seat).explorer, _prospect(world, unit)) if note
    ]


def charter_gauges(world: World, seat: Seat) -> list[Gauge]:
    note = (
        f"The next outpost costs {outpost_cost(world, seat).total}. Points come from trade and "
        "visits at outposts, endeavours, and conversions and conquests in distant lands."
    )
    return [Gauge("charter_points", "Charter points", points_of(world, seat), note=note)]


def visitor_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    return [
        f"Visitors bound for {outpost.name}"
        for outpost in outposts_of(world, seat)
        if any(unit.tile == tile for unit in visitors_to(world, outpost))
    ]


def word_annexation(world: World, beaten: PowerBeaten) -> QuestionView:
    seat = beaten.seat
    kind = "an outpost" if check_room_to_grow(world, seat, beaten.tile) else "a settlement"
    answers = [
        action(world, seat, f"Make it {kind}", AnswerAnnexation(True), key="1"),
        action(world, seat, "Disperse it", AnswerAnnexation(False), key="2"),
    ]
    text = f"Your explorer has beaten an independent power, which can live on as {kind} of yours."
    return QuestionView("A beaten power", text, answers)
