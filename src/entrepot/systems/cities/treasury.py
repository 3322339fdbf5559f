"""A nation's gold, science, culture and influence."""

from entrepot.core.ids import Seat
from entrepot.kernel import Refusal, World


class NotEnoughInfluence(Refusal, frozen=True):
    needed: int
    held: int


def check_influence(world: World, seat: Seat, needed: int) -> Refusal | None:
    influence = world.nation(seat).influence
    return NotEnoughInfluence(needed, influence) if influence < needed else None
