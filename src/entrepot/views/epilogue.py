"""How the game ended, what each side takes from it, and its history to look back on."""

import msgspec

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.game.next_age import bar_to_next_age
from entrepot.game.state import Chronicle
from entrepot.game.victory import is_beaten, ranking, score_of
from entrepot.kernel import Breakdown, View, World, listed, name_of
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

_VERDICTS = {
    "economic": "The markets of all three lands now answer to {winner}.",
    "religious": "The faith founded by {winner} has become the faith of the world.",
    "dominion": "The old capitals now take their orders from {winner}.",
    "industrial": "The century closes, and the workshop of the world is {winner}.",
    "score": "The age has run its course, and first place among the nations goes to {winner}.",
    "defeat": "Nothing is left of your rule, and the age goes on without you.",
}


_WARS = {
    "won": "The colonies won their war, and are a nation.",
    "lost": "The colonies lost their war, and the homeland rules them again.",
    "drawn": "The colonial war was drawn, and each half goes its own way.",
}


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
    title, text = _verdict(world, seat, ending)
    return EpilogueView(
        title=title,
        date=world.rules.calendar.date(world.turn),
        verdict=text,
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
        name = world.of(ScenarioRules).name
        if ending.winner == seat:
            return "Victory", f"You have met the goals of {name}."
        return "Defeat", f"{name} is over, and you have not met its goals."
    if not world.of(AgeRules).last_turn:
        judgement = verdict(world, seat, ending)
        return judgement.title, judgement.text
    if world.nation(seat).out:
        return "Defeat", _VERDICTS["defeat"]
    winner = world.nation(ending.winner).name if ending.winner != NOBODY else "nobody"
    text = _VERDICTS.get(ending.kind, "The game is over.").format(winner=winner)
    if ending.winner == seat:
        return "Victory", text
    return "Defeat" if ending.kind == "defeat" else "The end of an age", text


def _placings(world: World, ending: Ending) -> list[Placing]:
    placings = []
    for nation in sorted(ranking(world), key=lambda each: each.seat != ending.winner):
        notes = [world.of(AgeRules).legacies[legacy].name for legacy in nation.legacies]
        if is_beaten(world, nation):
            notes.insert(0, "Defeated")
        elif nation.out or nation.seat == ending.winner:
            notes.insert(0, "Out of the game" if nation.out else "Winner")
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
            f"Your people number {population(world, seat)}, and their greatest "
            f"{'towns are' if len(towns) > 1 else 'town is'} "
            f"{listed([town.name for town in towns[:3]])}. The treasury holds {nation.gold:,} gold."
        )
    if world.uses("modern") or world.of(ScenarioRules).name or not world.of(AgeRules).last_turn:
        return paragraphs or ["No settlement flies your flag."]

    for war in rebellions(world):
        if seat in (war.rebel, war.crown) and war.outcome:
            paragraphs.append(_WARS[war.outcome])
    if seat in world.of(Crisis).revanchists:
        paragraphs.append(
            "Your nation enters the modern age in a revanchist dark age: it has given up its "
            "legacies, and its veterans will not rest until its lost cities are won back."
        )
    elif not nation.legacies:
        paragraphs.append("No legacy goes with your nation into the modern age.")
    for key in nation.legacies:
        legacy = world.of(AgeRules).legacies[key]
        paragraphs.append(f"{legacy.name}. {legacy.epilogue}")
    if goods := list(dict.fromkeys(good for _, good in monopolies_of(world, seat))):
        wares = listed([name_of(world, good).lower() for good in goods])
        paragraphs.append(f"Its merchants keep their monopolies in {wares}.")
    known = sum(grant.startswith("advances.") for grant in nation.grants)
    advances = len(world.rules.table(Advance))
    share = "all" if known == advances else known
    return [*paragraphs, f"It knows {share} of the age's {advances} civics and technologies."]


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
