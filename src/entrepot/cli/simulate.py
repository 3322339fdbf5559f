"""`entrepot simulate`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter, validators

from entrepot.cli.output import JsonFlag, print_json, print_table
from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.lab.results import Crashed, Played, Result, Unstarted, printed

if TYPE_CHECKING:
    from entrepot.lab.games import Job

MOST_GAMES = 100_000


def simulate(
    *,
    ruleset: str | None = None,
    seed: int | None = None,
    games: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=MOST_GAMES))] = 1,
    turns: Annotated[int | None, Parameter(validator=validators.Number(gte=0))] = None,
    difficulty: str | None = None,
    size: str | None = None,
    all_computer: bool = False,
    handicap: str | None = None,
    modern: bool = False,
    scenario: str | None = None,
    start: Annotated[Path | None, Parameter(name="--from")] = None,
    save: Path | None = None,
    mod: list[Path] | None = None,
    jobs: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    scheduler: str | None = None,
    report: Path | None = None,
    json: JsonFlag = False,
) -> int:
    """Play games with no one at the keyboard.

    Parameters
    ----------
    ruleset
        "exploration", the default, or "classic".
    seed
        The first game's seed: 1, or that of the save. Each further game takes the next.
    games
        How many games to play.
    turns
        How many more turns to play. Without it, each game is played to its end.
    difficulty
        "discoverer", "explorer", "conquistador" (the default), "governor" or "viceroy".
    size
        "small", "standard" (the default) or "large".
    all_computer
        Make the first seat the computer's too, with its handicap.
    handicap
        "none" puts the computer's seats under a person's rules, and "original" gives them the 1994
        game's advantages. The default is "none" in exploration and "original" in classic.
    modern
        Play on through the modern age, to turn 250.
    scenario
        Start a scenario: the name of one that comes with the game, or a file.
    start
        Start from a save, or a 1994 .SAV or .MP. It is never changed.
    save
        Write the game to this file.
    mod
        Lay a mod over the rules. May be repeated.
    jobs
        How many processes to use. By default, one for each processor.
    scheduler
        Play on the Dask cluster whose scheduler has this address.
    report
        Write an HTML page. With --mod, it compares against the unmodded rules on the same seeds.
    """
    from entrepot.lab.simulation import Simulation, check_writable

    simulation = Simulation(
        ruleset,
        seed,
        games,
        turns,
        difficulty,
        size,
        all_computer,
        start,
        save,
        mod or [],
        modern,
        scenario,
        handicap,
    )
    if report:
        check_writable("--report", report, start)
        if save and save.resolve() == report.resolve():
            raise BadInput(text("cli-report-is-save", file=report))
        simulation = replace(simulation, keep_timeline=True)
    planned = simulation.jobs()
    controls = replace(simulation, mods=[], save=None).jobs() if report and mod else []
    with tidy_when_terminated():
        results = with_progress([*planned, *controls], jobs, scheduler)
    if all(isinstance(result, Unstarted) for result in results[:games]):
        raise BadInput(text("cli-none-started"))
    show(results[:games], json)  # first, so that a report that fails does not cost the results
    if report:
        _write_report(report, simulation.flags(), planned[0], results[:games], results[games:])
    return 1 if any(isinstance(result, Crashed) for result in results) else 0


@contextmanager
def tidy_when_terminated() -> Iterator[None]:
    """Unwinding stops the workers, and gives back the cursor that the progress bar hid."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def with_progress(jobs: "list[Job]", processes: int | None, scheduler: str | None) -> list[Result]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from entrepot.lab.simulation import run

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        bar = progress.add_task(text("cli-playing"), total=len(jobs))

        def count(result: Result) -> None:
            progress.advance(bar)
            if isinstance(result, Unstarted):
                _say(text("cli-unstarted", seed=str(result.seed), cause=result.error))
            elif isinstance(result, Crashed):
                _say(f"{text('cli-crashed', seed=str(result.seed))}\n{result.error}")

        return run(jobs, processes, scheduler, count, _say)


def _say(line: str) -> None:
    print(line, file=sys.stderr)


def _write_report(  # not shown
    path: Path, flags: str, job: "Job", results: list[Result], controls: list[Result]
) -> None:
    from entrepot.lab.report import render

    batches = {"Unmodded": controls, "With mods": results} if controls else {"All": results}
    title = f"{job.rules.name}: {len(results)} games from seed {job.seed}"
    try:
        path.write_text(
            render(title, f"entrepot simulate {flags}", batches, job.rules.names),
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BadInput(text("cli-report-unwritable", file=path, cause=error.strerror)) from None


def show(results: list[Result], json: bool) -> None:
    if json:
        print_json({"games": list(map(printed, results))})
        return
    played = [result for result in results if isinstance(result, Played)]
    print_table(
        text("cli-played", played=len(played), games=len(results)),
        text("cli-played-columns").split(", "),
        (
            [g.seed, g.turn, g.ending, g.winner, g.settlements, g.units, g.turn_ms.median]
            for g in played
        ),
    )
