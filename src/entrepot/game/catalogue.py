"""Every kind of command, event and refusal, found where each is declared.

A base that others share is left out if it sets `abstract`.
"""

import importlib
import pkgutil
from functools import cache
from typing import TypeVar

from entrepot.model.base import Answer, Command, Event, Refusal

T = TypeVar("T", Command, Event, Refusal)

_PACKAGES = ("entrepot.model", "entrepot.systems", "entrepot.game")


def declared(base: type[T]) -> dict[str, type[T]]:
    """By tag."""
    kinds: dict[str, type[T]] = {}
    for package in _PACKAGES:
        for found in pkgutil.walk_packages(
            importlib.import_module(package).__path__, f"{package}."
        ):
            for name, kind in vars(importlib.import_module(found.name)).items():
                ours = isinstance(kind, type) and kind.__module__ == found.name
                if (
                    ours
                    and issubclass(kind, base)
                    and kind not in (base, Answer)
                    and name[0] != "_"
                    and "abstract" not in vars(kind)
                ):
                    tag = str(kind.__struct_config__.tag)
                    if kinds.setdefault(tag, kind) is not kind:
                        raise TypeError(f"{kinds[tag].__module__} and {found.name} declare {name}")
    return dict(sorted(kinds.items()))


@cache
def command_kinds() -> dict[str, type[Command]]:
    return declared(Command)


@cache
def system_of(kind: type[Command]) -> str:
    """The system in whose folder a command stands; empty for one that spans systems."""
    _, layer, folder, *_ = kind.__module__.split(".")
    return folder if layer == "systems" else ""
