"""Every kind of command, event, question and refusal, found where each is declared."""

import importlib
import pkgutil
from functools import cache
from itertools import chain
from types import ModuleType
from typing import TypeVar

import msgspec

T = TypeVar("T", bound=msgspec.Struct)


@cache
def _modules() -> list[ModuleType]:
    packages = map(importlib.import_module, ("entrepot.kernel", "entrepot.systems"))
    found = (pkgutil.walk_packages(each.__path__, f"{each.__name__}.") for each in packages)
    return [importlib.import_module(module.name) for module in chain(*found)]


def declared(base: type[T]) -> dict[str, type[T]]:
    """By tag. A base that others share is left out if it sets `abstract`."""
    kinds: dict[str, type[T]] = {}
    for module in _modules():
        for name, kind in vars(module).items():
            is_ours = isinstance(kind, type) and kind.__module__ == module.__name__
            if (
                is_ours
                and issubclass(kind, base)
                and kind is not base
                and name[0] != "_"
                and "abstract" not in vars(kind)
            ):
                tag = str(kind.__struct_config__.tag)
                if kinds.setdefault(tag, kind) is not kind:
                    raise TypeError(f"{kinds[tag].__module__} and {module.__name__} declare {name}")
    return dict(sorted(kinds.items()))


@cache
def system_of(kind: type) -> str:
    """The system in whose folder a class stands; empty for the kernel's."""
    _, layer, folder, *_ = kind.__module__.split(".")
    return folder if layer == "systems" else ""
