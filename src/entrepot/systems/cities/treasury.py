"""A nation's gold, science, culture and influence."""

from entrepot.core.ids import Seat
from entrepot.model.base import Refusal
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.world import World


class NotEnoughInfluence(Refusal, frozen=True):
    needed: int
    held: int

    text = "This takes {needed} influence, and you have {held}."


def held(world: World, seat: Seat, kind: str) -> int:
    assert kind in CIVIC_YIELDS
    amount: int = getattr(world.nation(seat), kind)
    return amount


def gain(world: World, seat: Seat, kind: str, amount: int) -> None:
    """Add one of the four yields; a negative amount spends it, down to 0 at most."""
    setattr(world.nation(seat), kind, max(0, held(world, seat, kind) + amount))


def check_influence(world: World, seat: Seat, needed: int) -> Refusal | None:
    influence = world.nation(seat).influence
    return NotEnoughInfluence(needed, influence) if influence < needed else None
