"""What a save holds of diplomacy."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Question, SavedState
from entrepot.systems.diplomacy.rules import Temper


class Pact(SavedState):
    endeavour: str
    seat: Seat
    other: Seat
    turns_left: int


class Memory(SavedState):
    """`seat` remembers what `other` did."""

    seat: Seat
    other: Seat
    deed: str
    turn: int


class Wait(SavedState):
    """`seat` cannot have this matter again with `other` before the turn."""

    seat: Seat
    other: Seat
    matter: str
    until: int


class Instalment(SavedState):
    """`seat` pays `other` each turn."""

    seat: Seat
    other: Seat
    gold: int
    turns_left: int


class Pledge(SavedState):
    """`seat` will defend `other`."""

    seat: Seat
    other: Seat
    turns_left: int


class Cession(SavedState):
    """`seat` gave it up in a deal, and may not take it back before the turn."""

    seat: Seat
    settlement: SettlementId
    until: int


class Diplomacy(SavedState):
    pacts: list[Pact] = []
    memories: list[Memory] = []
    waits: list[Wait] = []
    instalments: list[Instalment] = []
    pledges: list[Pledge] = []
    lobbied: dict[Seat, int] = {}
    cessions: list[Cession] = []
    tempers: dict[Seat, dict[Seat, Temper]] = {}
    """Whom each player counted a friend or an enemy when it last took stock."""
    agreeable: list[Seat] = []
    """Those who agree to endeavours without being asked."""

    def temper(self, seat: Seat, toward: Seat) -> Temper:
        return self.tempers.get(seat, {}).get(toward, "")


class EndeavourProposed(Question):
    other: Seat
    endeavour: str
    paid: int
    """The influence that the proposer gets back if refused."""

    out_of_turn = True
