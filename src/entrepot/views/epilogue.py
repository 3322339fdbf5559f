"""How the game ended, what each side takes from it, and its history to look back on."""

import msgspec

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.core.texts import has_text
from entrepot.game.next_age import bar_to_next_age
from entrepot.game.state import Chronicle
from entrepot.game.victory import is_beaten, ranking, score_of
from entrepot.kernel import Breakdown, View, World, say, text, translated
from entrepot.kernel.land import RIVER
from entrepot.kernel.state import Ending
from entrepot.systems.advances.rules import Advance
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.crises.state import Crisis
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.land.rebellions import rebellions
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.settlements.census import population
from entrepot.views.history import History, history
from entrepot.views.map import MapView, map_view
from entrepot.views.score import verdict


class Placing(View):
    seat: Seat
    score: Breakdown
    settlements: int
    population: int
    note: str


class Holding(View):
    """A settlement under one owner, from `since` up to but not including `until`."""

    tile: Tile
    seat: Seat
    name: str
    outpost: bool
    since: int
    until: int


class EpilogueView(View):
    title: str
    date: str
    verdict: str
    bequest: list[str]
    """What the seat's side takes into the next age, a paragraph each."""
    placings: list[Placing]
    history: History
    map: MapView
    holdings: list[Holding]
    is_rated: bool
    can_play_on: bool
    dates: list[str]
    """For each of the history's turns."""


def epilogue_view(world: World, seat: Seat) -> EpilogueView | None:
    """None until the game is over, since it hides nothing."""
    ending = world.state.ending
    if ending is None:
        return None
    past = history(world, seat)
    title, said = _verdict(world, seat, ending)
    return EpilogueView(
        title=title,
        date=world.rules.calendar.date(world.turn),
        verdict=said,
        bequest=_bequest(world, seat),
        placings=_placings(world, ending),
        history=past,
        map=_whole_map(world, seat),
        holdings=_holdings(world),
        can_play_on=not bar_to_next_age(world),
        is_rated=not (world.of(AgeRules).last_turn or world.of(ScenarioRules).name),
        dates=[world.rules.calendar.date(turn) for turn in past.turns],
    )


def _verdict(world: World, seat: Seat, ending: Ending) -> tuple[str, str]:
    if "scenario" in (ending.kind, ending.cause):
        name = translated(world.rules, world.of(ScenarioRules).name)
        if ending.winner == seat:
            return text("epilogue-victory"), text("epilogue-goals-met", scenario=name)
        return text("epilogue-defeat"), text("epilogue-goals-missed", scenario=name)
    if not world.of(AgeRules).last_turn:
        judgement = verdict(world, seat, ending)
        return judgement.title, judgement.text
    if world.nation(seat).out:
        return text("epilogue-defeat"), text("epilogue-by-defeat")
    key = f"epilogue-by-{ending.kind}"
    is_told = has_text(key) and (ending.winner != NOBODY or ending.kind == "defeat")
    said = say(world, key, winner=ending.winner) if is_told else text("news-game_ended")
    if ending.winner == seat:
        return text("epilogue-victory"), said
    return text("epilogue-defeat" if ending.kind == "defeat" else "epilogue-end-of-an-age"), said


def _placings(world: World, ending: Ending) -> list[Placing]:
    placings, legacies = [], world.of(AgeRules).legacies
    for nation in sorted(ranking(world), key=lambda each: each.seat != ending.winner):
        notes = [translated(world.rules, legacies[each].name) for each in nation.legacies]
        if is_beaten(world, nation):
            notes.insert(0, text("epilogue-beaten"))
        elif nation.out or nation.seat == ending.winner:
            notes.insert(0, text("epilogue-out") if nation.out else text("epilogue-winner"))
        placings.append(
            Placing(
                nation.seat,
                score_of(world, nation.seat),
                settlements=len(world.colonies_of(nation.seat)),
                population=population(world, nation.seat),
                note=" · ".join(notes),
            )
        )
    return placings


def _bequest(world: World, seat: Seat) -> list[str]:
    nation = world.nation(seat)
    paragraphs = []
    if towns := sorted(world.colonies_of(seat), key=lambda town: -town.population):
        paragraphs.append(
            text(
                "epilogue-people",
                people=population(world, seat),
                count=len(towns),
                towns=[town.name for town in towns[:3]],
                gold=nation.gold,
            )
        )
    if world.uses("modern") or world.of(ScenarioRules).name or not world.of(AgeRules).last_turn:
        return paragraphs or [text("epilogue-no-settlement")]

    for war in rebellions(world):
        if seat in (war.rebel, war.crown) and war.outcome:
            paragraphs.append(text(f"epilogue-war-{war.outcome}"))
    if seat in world.of(Crisis).revanchists:
        paragraphs.append(text("epilogue-revanchist"))
    elif not nation.legacies:
        paragraphs.append(text("epilogue-no-legacy"))
    for key in nation.legacies:
        legacy = world.of(AgeRules).legacies[key]
        paragraphs.append(
            ". ".join(translated(world.rules, each) for each in (legacy.name, legacy.epilogue))
        )
    if goods := list(dict.fromkeys(good for _, good in monopolies_of(world, seat))):
        paragraphs.append(say(world, "epilogue-monopolies", goods=goods))
    known = sum(grant.startswith("advances.") for grant in nation.grants)
    advances = len(world.rules.table(Advance))
    learning = text("epilogue-advances", known=known, advances=advances, all=known == advances)
    return [*paragraphs, learning]


def _whole_map(world: World, seat: Seat) -> MapView:
    """The bare land, over which the replay draws the settlements."""
    blank = bytes(world.grid.size)
    return msgspec.structs.replace(
        map_view(world, seat),
        terrain=bytes(world.map.terrain),
        features=bytes(bits & RIVER for bits in world.map.features),
        resource=blank,
        deposit=blank,
        marks=blank,
        sites=[],
        units=[],
        landmarks=[],
    )


def _holdings(world: World) -> list[Holding]:
    holdings = []
    standing: dict[Tile, Holding] = {}
    for mark in world.of(Chronicle).marks:
        if former := standing.pop(mark.tile, None):
            former.until = mark.turn
        if mark.name:
            held = Holding(mark.tile, mark.seat, mark.name, mark.outpost, mark.turn, world.turn + 1)
            standing[mark.tile] = held
            holdings.append(held)
    return holdings
