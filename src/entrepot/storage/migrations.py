"""Brings the JSON in older saves up to the present format, each part as it is read.

To change the shape of a part: raise FORMAT_VERSION, and add a step under the old version that
edits the decoded JSON in place. Defaults are not saved, so changing one needs a step too.
"""

from collections.abc import Callable
from typing import Any, Literal

Document = dict[str, Any]
Part = Literal["state", "rules", "head", "message"]

FORMAT_VERSION = 2

STEPS: dict[int, dict[Part, Callable[[Document], None]]] = {
    1: {},  # its tables are moved by `format1`
}


def migrate(part: Part, document: Document, version: int) -> None:
    for old in range(version, FORMAT_VERSION):
        if step := STEPS[old].get(part):
            step(document)
