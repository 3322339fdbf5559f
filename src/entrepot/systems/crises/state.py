"""What a save holds of the crises."""

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import Question, SavedState
from entrepot.systems.crises.rules import CrisisKind


class Speculator(SavedState):
    contracts: int = 0
    order: int = 0
    """To buy, or if negative to sell, when the turn ends."""
    outlay: int = 0
    """Gold paid for contracts, less gold had for them."""


class Crisis(SavedState):
    kind: CrisisKind = ""
    """Drawn by lot when it begins, unless a setting has chosen it."""
    began: int | None = None
    over: bool = False

    faction: Seat = NOBODY
    agitation: dict[SettlementId, int] = {}
    lost: dict[Seat, list[SettlementId]] = {}
    """The settlements that each player has lost to anyone, at any time."""
    overrun: list[Seat] = []
    """The players that have lost one to the revolution."""
    offered_dark_age: list[Seat] = []
    revanchists: list[Seat] = []

    prices: list[int] = []
    """Of a bulb contract, on each turn from the first."""
    crashed: int | None = None
    speculators: dict[Seat, Speculator] = {}


class ConcessionDemanded(Question):
    stage: int


class DarkAgeOffer(Question):
    """One settlement is left: turn revanchist?"""
