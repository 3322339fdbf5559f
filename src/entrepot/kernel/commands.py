"""What a nation can ask to do."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, cast, get_args

import msgspec

from entrepot.core.ids import Seat
from entrepot.core.validation import fields_of, unwrapped
from entrepot.kernel.base import Question, Refusal, snake_case
from entrepot.kernel.refusals import NotAsked
from entrepot.kernel.world import World

Q = TypeVar("Q", bound=Question)


class Must(NamedTuple):
    """What a command's field must refer to, as in `Annotated[UnitId, Must(check_own_unit)]`."""

    check: Callable[[World, Seat, Any], Refusal | None]


@cache
def musts_of(kind: type) -> list[tuple[str, Callable[[World, Seat, Any], Refusal | None]]]:
    notes = ((name, unwrapped(field.type)[1]) for name, field in fields_of(kind).items())
    return [(name, note.check) for name, all in notes for note in all if isinstance(note, Must)]


class Command(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case, tag_field="do"
):
    """Something a nation asks to do."""

    def refusal(self, world: World, seat: Seat) -> Refusal | None:
        """What the types of its fields ask, and then `check`."""
        for name, must in musts_of(type(self)):
            if refusal := must(world, seat, getattr(self, name)):
                return refusal
        return self.check(world, seat)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        """Change nothing and roll nothing."""
        return None

    def apply(self, world: World, seat: Seat) -> None:
        """Runs only after `check` has passed, and cannot fail."""
        raise NotImplementedError


class Answer(Command, Generic[Q], frozen=True):
    """Settles the seat's first open question, if that is of its kind. No other command may be
    given while one is open."""

    abstract = True

    def objection(self, world: World, seat: Seat, question: Q, /) -> Refusal | None:
        return None

    def settle(self, world: World, seat: Seat, question: Q, /) -> None:
        raise NotImplementedError

    def check(self, world: World, seat: Seat) -> Refusal | None:
        question = world.asked(seat, question_of(type(self)))
        return self.objection(world, seat, question) if question else NotAsked()

    def apply(self, world: World, seat: Seat) -> None:
        self.settle(world, seat, world.answered(seat, question_of(type(self))))


def question_of(answer: type[Answer[Q]]) -> type[Q]:
    kind: type[Q] = get_args(cast(Any, answer).__orig_bases__[0])[0]
    return kind
