"""Wars of independence, as far as the systems beneath them need to know."""

from typing import Protocol

from entrepot.core.ids import Seat
from entrepot.kernel import Gathering, World


class Rebellion(Protocol):
    rebel: Seat
    crown: Seat
    ally: Seat
    ally_joined: bool
    mobilised: bool

    @property
    def outcome(self) -> str: ...


rebellions = Gathering[[], Rebellion]()


def war_of(world: World, seat: Seat) -> Rebellion | None:
    """The one that a nation is now fighting, on either side."""
    wars = (each for each in rebellions(world) if not each.outcome)
    return next((war for war in wars if seat in (war.rebel, war.crown)), None)


def rebellion_of(world: World, seat: Seat) -> Rebellion | None:
    """The one that a nation began, however it stands."""
    return next((each for each in rebellions(world) if each.rebel == seat), None)
