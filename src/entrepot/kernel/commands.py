"""What a nation can ask to do."""

import msgspec

from entrepot.core.ids import Seat
from entrepot.kernel.base import Refusal, snake_case
from entrepot.kernel.world import World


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

    abstract = True
