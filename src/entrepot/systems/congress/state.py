"""What a save holds of the Congress."""

from entrepot.core.ids import Seat
from entrepot.kernel import Question, SavedState, World


class Congress(SavedState):
    fathers: list[str] = []
    sought: str = ""
    bells: int = 0


class FatherChoice(Question):
    candidates: list[str]


class Congresses(SavedState):
    seats: dict[Seat, Congress] = {}


def congress_of(world: World, seat: Seat) -> Congress:
    """For reading only."""
    return world.of(Congresses).seats.get(seat) or Congress()


def convene(world: World, seat: Seat) -> Congress:
    return world.of(Congresses).seats.setdefault(seat, Congress())
