"""The kinds of thing that the whole model is made of."""

from __future__ import annotations

import re
from enum import IntEnum
from typing import TYPE_CHECKING, Annotated, ClassVar

import msgspec

from entrepot.core.ids import Seat

if TYPE_CHECKING:
    from entrepot.model.world import World

Positive = Annotated[int, msgspec.Meta(ge=1)]
"""A rule number that divides or counts, so that 0 would break the rule."""
Natural = Annotated[int, msgspec.Meta(ge=0)]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Record(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of saved state: plain data, with no sets and no floats."""


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a ruleset."""


class Refusal(msgspec.Struct, frozen=True, tag=snake_case, tag_field="why"):
    """Why a command cannot be given. `text` is its template for `views.words`."""

    text: ClassVar[str]


class Rank(IntEnum):
    """How much an event matters to those who are told of it."""

    SILENT = 0
    ROUTINE = 1
    NOTABLE = 2
    URGENT = 3


class Event(msgspec.Struct, frozen=True, tag=snake_case, tag_field="kind"):
    """Something that happened to `seat`.

    A field named `other` is a second seat that is told; `settlement`, `tile` or `unit` says where.
    """

    seat: Seat

    text: ClassVar[str] = ""
    rank: ClassVar[Rank] = Rank.ROUTINE
    public: ClassVar[bool] = False


class Question(Record, tag=snake_case, tag_field="kind"):
    """A decision that `seat` must take, by an `Answer`, before its turn goes on."""

    seat: Seat


class Command(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case, tag_field="do"
):
    """Something a nation asks to do."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        """Change nothing and roll nothing."""
        raise NotImplementedError

    def apply(self, world: World, seat: Seat) -> None:
        """Runs only after `check` has passed, and cannot fail."""
        raise NotImplementedError


class Answer(Command, frozen=True):
    """A command that settles the seat's first open question, and may be given while one is open."""


def tag_of(struct: Command | Event | Refusal | Question) -> str:
    return str(struct.__struct_config__.tag)
