"""The commands that a seat may give, found by trying telling values in each field."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from entrepot.core.ids import Seat
from entrepot.core.validation import fields_of, unwrapped
from entrepot.kernel.base import Refusal
from entrepot.kernel.commands import Command, musts_of
from entrepot.kernel.systems import Hook
from entrepot.kernel.world import World

Made = Mapping[str, Any]
"""The fields of a command that have been chosen so far."""

Values = Callable[[World, Seat, Made], Iterable[Any]]

CANDIDATES = Hook[Values]()
"""Each gives the values to try in a field. It is named `field`, or else `command__field`.

A switch or a closed choice needs none. A field with a default keeps it, unless it is a switch or
has an entry for its own command."""


def always(*values: Any) -> Values:
    return lambda world, seat, made: values


class _Field(NamedTuple):
    name: str
    values: Values
    musts: list[Callable[[World, Seat, Any], Refusal | None]]


def _fields(kind: type[Command], offered: Mapping[str, Values]) -> list[_Field]:
    found = []
    for name, field in fields_of(kind).items():
        base = unwrapped(field.type)[0]
        if own := offered.get(f"{kind.__struct_config__.tag}__{name}"):
            values = own
        elif base is bool:
            values = always(False, True)
        elif get_origin(base) is Literal:
            values = always(*get_args(base))
        elif field.required:
            values = offered[name]
        else:
            continue
        found.append(_Field(name, values, [must for each, must in musts_of(kind) if each == name]))
    return found


def candidates(world: World, seat: Seat, kind: type[Command], given: Made) -> list[Command]:
    """Those of one kind that are allowed, and have the `given` values in their fields."""
    fields = world.memo(("fields", kind), lambda: _fields(kind, world.named(CANDIDATES)))
    if not given.keys() <= {field.name for field in fields}:
        return []
    drafts: list[dict[str, Any]] = [{}]
    for name, values, musts in fields:
        drafts = [
            {**made, name: value}
            for made in drafts
            for value in values(world, seat, made)
            if given.get(name, value) == value
        ]
        for must in musts:
            drafts = [made for made in drafts if not must(world, seat, made[name])]
    commands = (kind(**made) for made in drafts)
    return [command for command in commands if not command.check(world, seat)]
