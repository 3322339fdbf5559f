"""The subcommands that answer a question about one file."""

import sys
from pathlib import Path

from entrepot.cli.output import JsonFlag, print_json, print_table
from entrepot.core.files import BadInput, first_bytes


def inspect(file: Path, /, *, json: JsonFlag = False) -> None:
    """Sum up one of our saves, or a 1994 .SAV."""
    from entrepot.host.opening import kind_of, record_from
    from entrepot.host.summary import summary

    kind = kind_of(file)
    record = record_from(file)
    if kind == "1994 map":
        raise BadInput(f"{file}: this is a map, with no game to sum up; `entrepot play` starts one")
    game = summary(record.world(), with_digest=kind == "save")
    if json:
        print_json(game)
        return
    print_table(
        f"{game.year} (turn {game.turn}), {game.difficulty}, played by {game.human or 'nobody'}",
        ["Nation", "Gold", "Tax", "Fathers", "Colonies"],
        (
            [id, each.gold, each.tax, each.fathers, ", ".join(c.name for c in each.colonies)]
            for id, each in game.nations.items()
        ),
    )
    for line in record.head.left_out:
        print(f"Left out: {line}")


def replay(file: Path, /, *, json: JsonFlag = False) -> int:
    """Play a save's journal again, and see whether it leads to the saved game."""
    from entrepot.host.opening import kind_of, record_from
    from entrepot.host.replay import replay

    if (kind := kind_of(file)) != "save":
        raise BadInput(f"{file}: a {kind} has no journal to replay")
    result = replay(record_from(file))
    if json:
        print_json(result)
    else:
        print(f"{result.digest} {'matches' if result.matches else 'does not match'} the save.")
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
        raise BadInput(f"{new_file}: this exists already; give the name of a new file")
    first_bytes(file, 1)  # refuses a folder, or a file that cannot be read
    recovery = recover(file, str(file))
    recovery.record.export(new_file)
    print(f"{recovery.sound} It was written to {new_file}.")


def forecast(plan: Path, /, *, json: JsonFlag = False) -> None:
    """Work out a what-if for a port, a land's demand or a settlement's faith.

    Parameters
    ----------
    plan
        A JSON or TOML file.
    """
    from entrepot.lab.forecasts.plans import forecast_file

    print_json(forecast_file(plan), indent=None if json else 2)
