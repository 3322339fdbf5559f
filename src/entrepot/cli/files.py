"""The subcommands that answer a question about one file."""

import sys
from pathlib import Path

from entrepot.cli.output import JsonFlag, print_json, print_table
from entrepot.core.files import BadInput, first_bytes
from entrepot.core.texts import text


def inspect(file: Path, /, *, json: JsonFlag = False) -> None:
    """Sum up one of our saves, or a 1994 .SAV."""
    from entrepot.host.opening import kind_of, record_from
    from entrepot.host.summary import summary

    kind = kind_of(file)
    record = record_from(file)
    if kind == "1994 map":
        raise BadInput(text("cli-only-a-map", file=file))
    game = summary(record.world(), with_digest=kind == "save")
    if json:
        print_json(game)
        return
    when, who = {"year": str(game.year), "turn": game.turn}, game.human or text("cli-nobody")
    print_table(
        text("cli-summary", **when, difficulty=game.difficulty, who=who),
        text("cli-summary-columns").split(", "),
        (
            [id, each.gold, each.tax, each.fathers, ", ".join(c.name for c in each.colonies)]
            for id, each in game.nations.items()
        ),
    )
    for line in record.head.left_out_as_read():
        print(text("cli-left-out", what=line))


def replay(file: Path, /, *, json: JsonFlag = False) -> int:
    """Play a save's journal again, and see whether it leads to the saved game."""
    from entrepot.host.opening import kind_of, record_from
    from entrepot.host.replay import replay

    if kind_of(file) != "save":
        raise BadInput(text("cli-no-journal", file=file))
    result = replay(record_from(file))
    if json:
        print_json(result)
    else:
        print(text("cli-matches" if result.matches else "cli-differs", digest=result.digest))
    if result.note:
        print(result.note, file=sys.stderr)
    return 0 if result.matches else 1


def recover(file: Path, new_file: Path, /) -> None:
    """Write all that is sound in a damaged save to a new one.

    Parameters
    ----------
    file
        The damaged save. It is not changed.
    new_file
        Where to write. Nothing may be there yet.
    """
    from entrepot.host.recovery import recover

    if new_file.exists():
        raise BadInput(text("cli-exists", file=new_file))
    first_bytes(file, 1)  # refuses a folder, or a file that cannot be read
    recovery = recover(file, str(file))
    recovery.record.export(new_file)
    print(recovery.sound, text("cli-written", file=new_file))


def forecast(plan: Path, /, *, json: JsonFlag = False) -> None:
    """Work out a what-if for a port, a land's demand or a settlement's faith.

    Parameters
    ----------
    plan
        A JSON or TOML file.
    """
    from entrepot.lab.forecasts.plans import forecast_file

    print_json(forecast_file(plan), indent=None if json else 2)
