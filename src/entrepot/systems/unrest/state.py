"""What a save holds of revolt and plague."""

from entrepot.core.ids import NOBODY, Seat, SettlementId, UnitId
from entrepot.kernel import SavedState


class Revolt(SavedState):
    """Its rabble are the units that have the settlement for their home."""

    began: int
    held: int | None = None
    """Full turns for which the rabble has held the settlement, once it has broken in."""


class Outbreak(SavedState):
    began: int
    least_turns: int = 0


class Unrest(SavedState):
    rabble: Seat = NOBODY
    """The seat of every rabble, made at the first revolt."""
    warned: list[SettlementId] = []
    """Those whose owners have been told that they are unhappy."""
    quiet_until: dict[SettlementId, int] = {}
    immune_until: dict[SettlementId, int] = {}
    revolts: dict[SettlementId, Revolt] = {}
    outbreaks: dict[SettlementId, Outbreak] = {}
    infected: dict[UnitId, int] = {}
    """Units that carry plague, and until when."""
