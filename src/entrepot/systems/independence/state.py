"""What a save holds of independence."""

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import SavedState
from entrepot.systems.independence.rules import Force, Outcome


class Revolution(SavedState):
    rebel: Seat
    crown: Seat
    year: int
    reserve: Force = {}
    """What the Crown has yet to send."""
    claims: list[SettlementId] = []
    """The colonies that rose. What a homeland founds or wins elsewhere is no part of the war."""
    mobilised: bool = False
    bells: int = 0
    """Rung since the declaration."""
    ally: Seat = NOBODY
    ally_force: Force = {}
    """What the ally has yet to send."""
    ally_joined: bool = False
    bells_with_ally: int = 0
    risen: list[SettlementId] = []
    warned: bool = False
    outcome: Outcome = ""


class Independence(SavedState):
    revolutions: list[Revolution] = []
    succession_settled: bool = False
    freed: list[Seat] = []
    """The rivals who were granted independence without a war."""
    last_scores: dict[Seat, int] = {}
    """Of the humans who left a game that others played on."""
    departures: dict[Seat, str] = {}
    """Why each of them left, as the cause of an `Ending`."""

    def war_of(self, seat: Seat) -> Revolution | None:
        """The revolution that a nation is now fighting, on either side."""
        for revolution in self.revolutions:
            if not revolution.outcome and seat in (revolution.rebel, revolution.crown):
                return revolution
        return None

    def rebellion_of(self, seat: Seat) -> Revolution | None:
        """The revolution that a nation began, however it stands."""
        return next((each for each in self.revolutions if each.rebel == seat), None)
