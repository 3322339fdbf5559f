"""Keeps each turn's figures and who held which settlement, for charts and the replay."""

from collections.abc import Callable
from typing import NamedTuple

from entrepot.core.ids import NOBODY, Seat
from entrepot.game.state import Chronicle, Mark, Series
from entrepot.game.victory import players, score_of
from entrepot.kernel import World
from entrepot.kernel.state import GameEnded
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.faith.victory import standing
from entrepot.systems.settlements.census import population


class Measure(NamedTuple):
    """A catalogue names it as `measure-KEY`."""

    system: str
    take: Callable[[World, Seat], int]


MEASURES = {
    "score": Measure("settlements", lambda world, seat: score_of(world, seat).total),
    "population": Measure("settlements", population),
    "settlements": Measure("settlements", lambda world, seat: len(world.colonies_of(seat))),
    "gold": Measure("settlements", lambda world, seat: world.nation(seat).gold),
    "rebels": Measure("independence", lambda world, seat: world.nation(seat).rebel_percent),
    "monopolies": Measure("demand", lambda world, seat: len(monopolies_of(world, seat))),
    "faith": Measure("faith", lambda world, seat: standing(world, seat).total),
}


def record_turn(world: World) -> None:
    """Recording a turn twice keeps the later figures.

    Those who are out are recorded too, so that every line ends where the final table stands.
    """
    for nation in players(world):
        series = world.of(Chronicle).series.setdefault(nation.seat, Series(world.turn))
        for name, measure in MEASURES.items():
            if world.uses(measure.system):
                figures = series.figures.setdefault(name, [])
                turns = world.turn - series.first_turn
                figures += figures[-1:] * (turns - len(figures))
                figures[turns:] = [measure.take(world, nation.seat)]
    _mark_changes(world)


def _mark_changes(world: World) -> None:
    marks = world.of(Chronicle).marks
    latest = {mark.tile: mark for mark in marks}
    for tile, mark in latest.items():
        if mark.name and tile not in world.settlement_at:
            marks.append(Mark(world.turn, tile, NOBODY))
    for place in world.state.settlements.values():
        now = Mark(world.turn, place.tile, place.seat, place.name, place.kind == "outpost")
        was = latest.get(place.tile)
        if not was or (was.seat, was.name, was.outpost) != (now.seat, now.name, now.outpost):
            marks.append(now)


def record_ending(world: World, event: GameEnded) -> None:
    record_turn(world)
