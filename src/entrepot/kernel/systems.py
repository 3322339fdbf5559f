"""A system's manifest, and the hooks through which it takes part in a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

F = TypeVar("F")
S = TypeVar("S")
T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]


class Hook(Generic[F]):
    """A place that the kernel or a lower system leaves open, and higher ones add to."""

    def add(self, *parts: F, needs: str = "", rank: int = 0, **named: F) -> "Addition":
        """A function goes by its own name unless it is given another.

        With `needs`, the parts count only where that system is played too. They come in order of
        `rank`, and then in the order of the ruleset's systems.
        """
        own_names = {getattr(part, "__name__", repr(part)): part for part in parts}
        return Addition(self, own_names | named, needs, rank)


class Handlers(Hook[Callable[[S, Any], T]], Generic[S, T]):
    """Each part is given only the kinds of event or question that its last parameter names."""


class Addition(NamedTuple):
    hook: Hook[Any]
    parts: dict[str, Any]
    needs: str
    rank: int


class System(NamedTuple):
    """Each folder of `systems` has one, as `SYSTEM` in its `manifest.py`."""

    adds: Sequence[Addition] = ()
    needs: Sequence[str] = ()
    """The systems that a ruleset must list with it."""
    essential: bool = False
    """Every ruleset must list it."""
    state: Mapping[str, type] = {}
    """The types that `World.of` gives, by their keys in a save."""
    rules: Mapping[str, Any] = {}
    """The types that `Ruleset.of` and `Ruleset.table` give, by their keys in the TOML."""
    effects: Iterable[Any] = ()
    """The steps of its rules that an effect can act on."""


@cache
def _manifests(pattern: str) -> dict[str, System]:
    folders = (file.parent.relative_to(_PACKAGE).parts for file in sorted(_PACKAGE.glob(pattern)))
    return {
        path[-1]: import_module(f"entrepot.{'.'.join(path)}.manifest").SYSTEM for path in folders
    }


def installed() -> dict[str, System]:
    """Those that a ruleset may list, by name."""
    return _manifests("systems/*/manifest.py")


def manifests(listed: Sequence[str] | None = None) -> list[System]:
    """Of these systems, or of all, and of the folders that span systems and are always played."""
    systems = [installed()[name] for name in (installed() if listed is None else listed)]
    return [*systems, *_manifests("*/manifest.py").values()]


@cache
def additions(listed: tuple[str, ...] | None = None) -> dict[Hook[Any], list[tuple[str, Any]]]:
    """What these systems, or all, add to each hook, with the names of the parts."""
    found: dict[Hook[Any], list[tuple[str, Any]]] = {}
    added = [addition for system in manifests(listed) for addition in system.adds]
    for addition in sorted(added, key=lambda each: each.rank):
        if listed is None or addition.needs in ("", *listed):
            found.setdefault(addition.hook, []).extend(addition.parts.items())
    return found


@cache
def parts_of(listed: tuple[str, ...]) -> Callable[..., list[Any]]:
    """Gives a hook's parts; with a kind of fact, only those that handle it."""

    @cache
    def parts(hook: Hook[Any], kind: type | None = None) -> list[Any]:
        added = [part for _, part in additions(listed).get(hook, ())]
        return [p for p in added if not kind or issubclass(kind, [*p.__annotations__.values()][-2])]

    return parts
