"""One self-contained HTML page about a batch of games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from jinja2 import Environment, PackageLoader, StrictUndefined
from scipy.stats import binomtest

from entrepot.lab.results import Crashed, Played, Result

UNFINISHED = "stopped early"


@dataclass
class Share:
    """A proportion with its 95% Wilson interval, in percent."""

    count: int
    out_of: int
    percent: float = 0
    low: float = 0
    high: float = 100


@dataclass
class Plot:
    """One quantity over time: its mean across games, in each batch."""

    curves: dict[str, dict[int, float]]

    @property
    def last_turn(self) -> int:
        return max(turn for curve in self.curves.values() for turn in curve)

    @property
    def first_turn(self) -> int:
        return min(turn for curve in self.curves.values() for turn in curve)

    @property
    def top(self) -> float:
        return max(1, *(value for curve in self.curves.values() for value in curve.values()))

    def points(self, batch: str, width: int, height: int) -> str:
        first, top = self.first_turn, self.top
        span = max(1, self.last_turn - first)
        return " ".join(
            f"{width * (turn - first) / span:.1f},{height * (1 - value / top):.1f}"
            for turn, value in self.curves.get(batch, {}).items()
        )


def render(title: str, batches: Mapping[str, list[Result]], names: Mapping[str, str]) -> str:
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
        batches=played,
        wins=side_by_side({batch: wins(games) for batch, games in played.items()}),
        endings=side_by_side({batch: endings(games) for batch, games in played.items()}),
        events=side_by_side({batch: events_per_game(games) for batch, games in played.items()}),
        charts=charts(played),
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
    """Out of the games that each civilization took part in."""
    entered = Counter(player.nation for game in games for player in game.players)
    won = Counter(game.winner for game in games)
    return {nation: share(won[nation], count) for nation, count in entered.items()}


def endings(games: list[Played]) -> dict[str, Share]:
    counts = Counter(game.ending or UNFINISHED for game in games)
    return {ending: share(count, len(games)) for ending, count in counts.items()}


def events_per_game(games: list[Played]) -> dict[str, float]:
    totals = sum((Counter(game.events) for game in games), Counter[str]())
    return {kind: total / len(games) for kind, total in totals.items()}


def side_by_side(columns: Mapping[str, Mapping[str, object]]) -> dict[str, list[object]]:
    rows = sorted({row for column in columns.values() for row in column})
    return {row: [column.get(row) for column in columns.values()] for row in rows}


def charts(batches: Mapping[str, list[Played]]) -> dict[str, dict[str, Plot]]:
    found: dict[str, dict[str, Plot]] = defaultdict(dict)
    for batch, games in batches.items():
        curves = defaultdict(list)
        for game in games:
            for chart, lines in game.timeline.items():
                for line, curve in lines.items():
                    curves[chart, line].append(curve)
        for (chart, line), alike in curves.items():
            found[chart].setdefault(line, Plot({})).curves[batch] = mean_curve(alike)
    return found


def mean_curve(curves: Iterable[dict[int, float]]) -> dict[int, float]:
    values = defaultdict(list)
    for curve in curves:
        for turn, value in curve.items():
            values[turn].append(value)
    return {turn: fmean(values[turn]) for turn in sorted(values)}
