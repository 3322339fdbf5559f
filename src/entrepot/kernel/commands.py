"""What a nation can ask to do."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import msgspec

from entrepot.core.ids import Seat
from entrepot.core.validation import fields_of, unwrapped
from entrepot.kernel.base import Refusal, snake_case
from entrepot.kernel.world import World


class Must(NamedTuple):
    """What a command's field must refer to, as in `Annotated[UnitId, Must(check_own_unit)]`."""

    check: Callable[[World, Seat, Any], Refusal | None]


@cache
def _musts(kind: type) -> list[tuple[str, Callable[[World, Seat, Any], Refusal | None]]]:
    notes = ((name, unwrapped(field.type)[1]) for name, field in fields_of(kind).items())
    return [(name, note.check) for name, all in notes for note in all if isinstance(note, Must)]


class Command(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case, tag_field="do"
):
    """Something a nation asks to do."""

    def refusal(self, world: World, seat: Seat) -> Refusal | None:
        """What the types of its fields ask, and then `check`."""
        for name, must in _musts(type(self)):
            if refusal := must(world, seat, getattr(self, name)):
                return refusal
        return self.check(world, seat)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        """Change nothing and roll nothing."""
        return None

    def apply(self, world: World, seat: Seat) -> None:
        """Runs only after `check` has passed, and cannot fail."""
        raise NotImplementedError


class Answer(Command, frozen=True):
    """A command that settles the seat's first open question, and may be given while one is open."""

    abstract = True
