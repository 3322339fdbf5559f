"""Brings the state and rules of older saves up to the present format.

To change the shape of either: raise FORMAT_VERSION, and add a step under the old version that
edits the decoded JSON in place. Defaults are not saved, so changing one needs a step too.
"""

from collections.abc import Callable
from typing import Any, Literal

Document = dict[str, Any]
Part = Literal["state", "rules"]

FORMAT_VERSION = 1

STEPS: dict[int, dict[Part, Callable[[Document], None]]] = {}


def migrate(part: Part, document: Document, version: int) -> None:
    for old in range(version, FORMAT_VERSION):
        if step := STEPS[old].get(part):
            step(document)
