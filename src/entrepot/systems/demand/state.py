"""What a save holds of demand and monopolies."""

from entrepot.core.ids import NOBODY, GoodId, Seat
from entrepot.kernel import Hitch, SavedState
from entrepot.systems.demand.rules import OrderMode


class Sale(SavedState):
    tons: int
    payout: int
    tax: int = 0


class Round(SavedState):
    """One turn of one market."""

    demand: int
    sales: dict[Seat, Sale] = {}


class Market(SavedState):
    """One good in one land."""

    rounds: list[Round] = []
    """The latest last, as many as a monopoly is judged over."""
    holder: Seat = NOBODY


class LandDemand(SavedState):
    markets: dict[GoodId, Market] = {}
    happiness: int = 0
    """What last turn's met demand gives each homeland city in the land."""
    luxury_happiness: int = 0


class StandingOrder(SavedState):
    land: str
    good: GoodId
    mode: OrderMode
    tons: int = 0
    supplied: bool = False
    """Wagons and fleets are sent by themselves to keep it filled."""
    hitches: list[Hitch] = []
    """Why they are not, as far as the player has been told."""


class Commerce(SavedState):
    lands: dict[str, LandDemand] = {}
    orders: dict[Seat, list[StandingOrder]] = {}
    """The older order is served first."""
    luxury_percent: int = 100
    """A crisis may swell or shrink the luxury stratum."""
    victory_turns: dict[Seat, int] = {}
    """For how long each seat has held enough monopolies to win."""
