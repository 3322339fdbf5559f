"""One self-contained HTML page about a batch of games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil
from statistics import fmean

from jinja2 import Environment, PackageLoader, StrictUndefined
from scipy.stats import binomtest

from entrepot.lab.results import Crashed, Played, Result
from entrepot.systems.colonial_war.split import COLONIES

UNFINISHED = "stopped early"


@dataclass
class Share:
    """A proportion with its 95% Wilson interval, in percent."""

    count: int
    out_of: int
    percent: float = 0
    low: float = 0
    high: float = 100


Curve = dict[int, float]
"""The mean across games, by turn."""


@dataclass
class Chart:
    """Small plots of one quantity. They share their axes, so that they can be compared."""

    plots: dict[str, dict[str, Curve]]
    """By line, then by batch."""

    def __post_init__(self) -> None:
        curves = [curve for plot in self.plots.values() for curve in plot.values()]
        self.first_turn = min(min(curve) for curve in curves)
        self.last_turn = max(max(curve) for curve in curves)
        self.top = max(1, *(ceil(max(curve.values())) for curve in curves))

    def points(self, curve: Curve, width: int, height: int) -> str:
        first, top = self.first_turn, self.top
        span = max(1, self.last_turn - first)
        points = [
            f"{width * (turn - first) / span:.1f},{height * (1 - value / top):.1f}"
            for turn, value in curve.items()
        ]
        return " ".join(points[:1] + points)  # twice, so that a lone point is drawn too


def render(
    title: str, about: str, batches: Mapping[str, list[Result]], names: Mapping[str, str]
) -> str:
    """`batches` holds the games under each set of rules; `names` says what to call an id."""
    played = {
        batch: [game for game in games if isinstance(game, Played)]
        for batch, games in batches.items()
    }
    pages = Environment(
        loader=PackageLoader("entrepot.lab", "."), autoescape=True, undefined=StrictUndefined
    )
    pages.filters["name"] = lambda id: names.get(id) or id.replace("_", " ").capitalize()
    return pages.get_template("report.html").render(
        title=title,
        about=about,
        batches=played,
        wins=_side_by_side({batch: wins(games) for batch, games in played.items()}),
        endings=_side_by_side({batch: _endings(games) for batch, games in played.items()}),
        events=_side_by_side({batch: _events_per_game(games) for batch, games in played.items()}),
        charts=_charts(played),
        crashes=[
            (batch, game)
            for batch, games in batches.items()
            for game in games
            if isinstance(game, Crashed)
        ],
    )


def share(count: int, out_of: int) -> Share:
    interval = binomtest(count, out_of).proportion_ci(method="wilson")
    return Share(count, out_of, 100 * count / out_of, 100 * interval.low, 100 * interval.high)


def wins(games: list[Played]) -> dict[str, Share]:
    """Out of the games that each civilization took part in. Either half of one wins for it."""
    lineups = ({player.nation.removesuffix(COLONIES) for player in game.players} for game in games)
    entered = Counter(nation for lineup in lineups for nation in lineup)
    won = Counter(game.winner.removesuffix(COLONIES) for game in games if game.winner)
    return {nation: share(won[nation], count) for nation, count in entered.items()}


def _endings(games: list[Played]) -> dict[str, Share]:
    counts = Counter(game.ending or UNFINISHED for game in games)
    return {ending: share(count, len(games)) for ending, count in counts.items()}


def _events_per_game(games: list[Played]) -> dict[str, float]:
    totals = sum((Counter(game.events) for game in games), Counter[str]())
    return {kind: total / len(games) for kind, total in totals.items()}


def _side_by_side(columns: Mapping[str, Mapping[str, object]]) -> dict[str, list[object]]:
    rows = sorted({row for column in columns.values() for row in column})
    return {row: [column.get(row) for column in columns.values()] for row in rows}


def _charts(batches: Mapping[str, list[Played]]) -> dict[str, Chart]:
    found: dict[str, dict[str, dict[str, Curve]]] = defaultdict(dict)
    for batch, games in batches.items():
        curves = defaultdict(list)
        for game in games:
            for chart, lines in game.timeline.items():
                for line, curve in lines.items():
                    curves[chart, line].append(curve)
        for (chart, line), alike in curves.items():
            found[chart].setdefault(line, {})[batch] = _mean_curve(alike)
    return {title: Chart(dict(sorted(plots.items()))) for title, plots in found.items()}


def _mean_curve(curves: Iterable[Curve]) -> Curve:
    values = defaultdict(list)
    for curve in curves:
        for turn, value in curve.items():
            values[turn].append(value)
    return {turn: fmean(values[turn]) for turn in sorted(values)}
