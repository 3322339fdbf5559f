"""Results on standard output, as JSON for scripts or as tables for people."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec
from cyclopts import Parameter

JsonFlag = Annotated[bool, Parameter(help="Print one JSON object.")]


def print_json(result: object, indent: int | None = None) -> None:
    # Escaped to ASCII, it survives any terminal's or pipe's encoding.
    print(json.dumps(msgspec.to_builtins(result), indent=indent))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*columns, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*("-" if cell is None else _printable(str(cell)) for cell in row))
    Console(markup=False, emoji=False, highlight=False).print(title, table)


def _printable(text: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
