"""What the game's numbers and names stand for."""

from typing import Final, TypeAlias

Seat: TypeAlias = int
"""A nation's place in the order of play."""
Tile: TypeAlias = int
"""y * width + x."""
UnitId: TypeAlias = int
SettlementId: TypeAlias = int
GoodId: TypeAlias = str

NOWHERE: Final = -1
NOBODY: Final = -1
