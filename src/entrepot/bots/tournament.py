"""Many games between the same bots, and their ratings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
from jinja2 import Template
from openskill.models import PlackettLuce

from entrepot.bots.referee import Bot, Referee
from entrepot.host.library import SUFFIX
from entrepot.lab.games import Job
from entrepot.lab.results import Placing, Played

_Z_95 = 1.96


class Rating(msgspec.Struct):
    bot: str
    games: int
    wins: int
    forfeits: int
    rating: float
    low: float
    high: float


def fixtures(
    bots: Sequence[Bot], first: Job, games: int, seconds: float, saves: Path | None
) -> list[Job]:
    """Each seed is played once for every bot, and the bots move up a seat each time."""
    jobs = []
    for game in range(games):
        deal, shift = divmod(game, len(bots))
        jobs.append(
            replace(
                first,
                setup=msgspec.structs.replace(first.setup, seed=first.seed + deal),
                referee=Referee([*bots[shift:], *bots[:shift]], seconds),
                save=saves
                and saves / f"{first.rules.id}-seed-{first.seed + deal}-{shift + 1}{SUFFIX}",
            )
        )
    return jobs


def _merit(placing: Placing) -> tuple[bool, bool, int]:
    return (False, False, 0) if placing.forfeit else (True, placing.won, placing.score)


def ratings(bots: Sequence[Bot], games: Sequence[list[Placing]]) -> list[Rating]:
    """The best first. A bot wins a game by standing above all the others in it."""
    model = PlackettLuce()
    skills = {bot.name: model.rating() for bot in bots}
    wins, forfeits = Counter[str](), Counter[str]()
    for game in games:
        ranks = [sum(_merit(other) >= _merit(each) for other in game) for each in game]
        rated = model.rate([[skills[each.bot]] for each in game], ranks=[*map(float, ranks)])
        for each, rank, [skill] in zip(game, ranks, rated, strict=True):
            skills[each.bot] = skill
            wins[each.bot] += rank == 1
            forfeits[each.bot] += bool(each.forfeit)
    table = [
        Rating(
            name,
            len(games),
            wins[name],
            forfeits[name],
            *(round(skill.mu + z * skill.sigma, 1) for z in (0, -_Z_95, _Z_95)),
        )
        for name, skill in skills.items()
    ]
    return sorted(table, key=lambda each: -each.rating)


def report(title: str, table: list[Rating], games: Sequence[Played]) -> str:
    page: Template = Template(
        Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True
    )
    return page.render(title=title, table=table, games=games)
