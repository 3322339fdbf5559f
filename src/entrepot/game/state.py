"""The record of a game, which its charts and its epilogue draw on."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import SavedState


class Series(SavedState):
    """One nation's figures at the end of each turn from `first_turn` on."""

    first_turn: int
    figures: dict[str, list[int]] = {}


class Mark(SavedState):
    """From this turn on the tile held this settlement, or none if the name is empty."""

    turn: int
    tile: Tile
    seat: Seat
    name: str = ""
    outpost: bool = False


class Chronicle(SavedState):
    series: dict[Seat, Series] = {}
    marks: list[Mark] = []
    dominion_turns: dict[Seat, int] = {}
    """For how long each seat has held enough capitals to win."""
