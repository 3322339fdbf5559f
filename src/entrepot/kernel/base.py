"""The kinds of thing that the whole model is made of."""

import re
from enum import IntEnum
from typing import Annotated, ClassVar

import msgspec

from entrepot.core.ids import Seat

Positive = Annotated[int, msgspec.Meta(ge=1)]
"""A rule number that divides or counts, so that 0 would break the rule."""
Natural = Annotated[int, msgspec.Meta(ge=0)]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class SavedState(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of saved state: plain data, with no sets and no floats."""


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a ruleset."""


class Refusal(msgspec.Struct, frozen=True, tag=snake_case, tag_field="why"):
    """Why a command cannot be given. A catalogue words it as `why-TAG`."""


class Rank(IntEnum):
    """How much an event matters to those who are told of it."""

    SILENT = 0
    ROUTINE = 1
    NOTABLE = 2
    URGENT = 3


class Event(msgspec.Struct, frozen=True, tag=snake_case, tag_field="kind"):
    """Something that happened to `seat`.

    A field named `other` is a second seat that is told; `settlement`, `tile` or `unit` says where.
    A catalogue words it as `news-TAG`, unless it is silent.
    """

    seat: Seat

    topic: ClassVar[str] = ""
    """The screen that it leads to, if it has no place on the map."""
    rank: ClassVar[Rank] = Rank.ROUTINE
    public: ClassVar[bool] = False
    concerns_all: ClassVar[bool] = False
    """It is as urgent for an onlooker as for `seat`."""


class Silent:
    """Like the next two, mixed into an event that is not routine."""

    __slots__ = ()
    rank: ClassVar[Rank] = Rank.SILENT


class Notable:
    __slots__ = ()
    rank: ClassVar[Rank] = Rank.NOTABLE


class Urgent:
    __slots__ = ()
    rank: ClassVar[Rank] = Rank.URGENT


class Question(SavedState, tag=snake_case, tag_field="kind"):
    """A decision that `seat` must take, by an `Answer`, before its turn goes on."""

    seat: Seat

    out_of_turn: ClassVar[bool] = False
    """It may be answered before the seat's turn comes."""


def tag_of(struct: msgspec.Struct) -> str:
    return str(struct.__struct_config__.tag)
