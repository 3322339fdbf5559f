"""`entrepot tournament`."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter, validators

from entrepot.cli.output import JsonFlag, print_json, print_table
from entrepot.cli.simulate import MOST_GAMES, tidy_when_terminated, with_progress
from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.lab.results import Played


def tournament(
    *bot: str,
    games: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=MOST_GAMES))] = 12,
    turns: Annotated[int | None, Parameter(validator=validators.Number(gte=0))] = None,
    ruleset: str | None = None,
    size: str | None = None,
    seed: int = 1,
    seconds: Annotated[float, Parameter(validator=validators.Number(gt=0, lte=86_400))] = 10,
    jobs: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    scheduler: str | None = None,
    saves: Path | None = None,
    report: Path | None = None,
    json: JsonFlag = False,
) -> int:
    """Rate bots by playing them against each other. A bot's file is code, and runs as you.

    Parameters
    ----------
    bot
        "computer", "random", "trader", "search", "rusher", or FILE.py:FUNCTION.
    games
        How many games to play. With a multiple of the number of bots, each has every seat.
    turns
        How many turns a game lasts. Without it, each is played to its end.
    ruleset
        "exploration", the default, or "classic".
    size
        "small", "standard" (the default) or "large".
    seed
        The first seed.
    seconds
        How long a bot may think about one order.
    jobs
        How many processes to use. By default, one for each processor.
    scheduler
        Play on the Dask cluster whose scheduler has this address.
    saves
        Write each game into this folder.
    report
        Write an HTML page.
    """
    try:
        from entrepot.bots import referee
        from entrepot.bots import tournament as league
    except ModuleNotFoundError as error:
        raise BadInput(str(error)) from None
    from entrepot.lab.simulation import Simulation, check_writable

    if len(bot) < 2 or len(set(bot)) < len(bot):
        raise BadInput(text("cli-two-bots"))
    bots = [referee.bot_called(name) for name in bot]
    [first] = Simulation(
        ruleset=ruleset, seed=seed, turns=turns, size=size, all_computer=True
    ).jobs()
    planned = league.fixtures(bots, first, games, seconds, saves)
    if report:
        check_writable("--report", report, None)
    if saves:
        saves.mkdir(parents=True, exist_ok=True)
        if taken := next((job.save for job in planned if job.save and job.save.exists()), None):
            raise BadInput(text("cli-saves-exist", file=taken))
    with tidy_when_terminated():
        results = with_progress(planned, jobs, scheduler)
    played = [each for each in results if isinstance(each, Played)]
    for game in played:
        for each in (placing for placing in game.placings if placing.forfeit):
            who = {"bot": each.bot, "nation": each.nation}
            print(
                text("cli-forfeit", **who, seed=str(game.seed), cause=each.forfeit), file=sys.stderr
            )
    table = league.ratings(bots, [game.placings for game in played])
    title = text("cli-tournament", ruleset=first.rules.name, games=len(played), seed=str(seed))
    if json:
        print_json({"bots": table})
    else:
        columns = text("cli-tournament-columns").split(", ")
        print_table(title, columns, map(msgspec.structs.astuple, table))
    if report:
        report.write_text(league.report(title, table, played), "utf-8", errors="replace")
    return int(len(played) < len(results))
