"""A game's figures over time, as charts."""

from entrepot.core.ids import Seat
from entrepot.core.texts import text
from entrepot.game.chronicle import MEASURES
from entrepot.game.state import Chronicle
from entrepot.kernel import View, World
from entrepot.systems.cities.rules import AgeRules

# What the race to win makes common knowledge, where the ruleset has an age.
_PUBLIC = ("score", "monopolies", "faith")


class HistoryLine(View):
    seat: Seat
    values: list[int | None]


class HistoryChart(View):
    title: str
    lines: list[HistoryLine]


class History(View):
    turns: list[int]
    charts: list[HistoryChart]


def history(world: World, seat: Seat) -> History:
    """A rival's private figures are shown only once the game is over."""
    recorded = world.of(Chronicle).series
    if not recorded:
        return History([], [])
    first = min(series.first_turn for series in recorded.values())
    end = max(series.first_turn + len(series.figures["score"]) for series in recorded.values())
    charts = []
    for name in MEASURES:
        is_public = world.state.ending or (world.of(AgeRules).last_turn and name in _PUBLIC)
        lines = []
        for other, series in recorded.items():
            if name in series.figures and (is_public or other == seat):
                values = [*[None] * (series.first_turn - first), *series.figures[name]]
                lines.append(HistoryLine(other, values + [None] * (end - first - len(values))))
        if lines:
            charts.append(HistoryChart(text(f"measure-{name}"), lines))
    return History(list(range(first, end)), charts)
