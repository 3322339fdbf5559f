"""Results on standard output, as JSON for scripts or as tables for people."""

import errno
import json
import sys
from collections.abc import Iterable, Sequence
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import TYPE_CHECKING, Annotated

import msgspec
from cyclopts import Parameter

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

JsonFlag = Annotated[bool, Parameter(help="Print one JSON object.")]  # not shown


class _Pipe(FileIO):
    """When its reader has had enough, as `head` does, the rest is dropped and the work goes on."""

    def write(self, content: "ReadableBuffer", /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno not in (
                errno.EPIPE,
                errno.EINVAL,
            ):  # the second is Windows's word for it
                raise
            return memoryview(content).nbytes


def prepare_streams() -> None:
    if isinstance(sys.stdout, TextIOWrapper) and sys.stdout is sys.__stdout__:
        sys.stdout = _forgiving(sys.stdout)
    if isinstance(sys.stderr, TextIOWrapper) and sys.stderr is sys.__stderr__:
        sys.stderr = _forgiving(sys.stderr)


def _forgiving(stream: TextIOWrapper) -> TextIOWrapper:
    if not stream.isatty():
        pipe = BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
        stream = TextIOWrapper(pipe, stream.encoding, line_buffering=True)
    stream.reconfigure(errors="replace")  # not every terminal can spell "Entrepôt"
    return stream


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
