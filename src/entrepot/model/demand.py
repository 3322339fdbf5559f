"""What each land demands, who supplies it, and the monopolies won that way."""

from typing import Annotated, Literal

from msgspec import Meta

from entrepot.core.ids import NOBODY, GoodId, Seat
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.hitches import AnyHitch
from entrepot.model.limits import PositiveCount

OrderMode = Literal["tons", "meet_demand", "best_price", "steady"]


class DemandRules(Rule, frozen=True):
    base: Natural = 0
    people_per_ton: Positive = 1
    luxury_base: Natural = 0
    specialists_per_ton: Positive = 1
    happiness: Natural = 0
    luxury_happiness: Natural = 0
    best_price_percent: Annotated[int, Meta(ge=1, le=200)] = 100
    """A "best price" order sells only while a ton fetches this much of the base price."""
    most_tons: Positive = 1
    window: PositiveCount = 1
    """The turns over which a monopoly is judged."""
    active_turns: Natural = 0
    share_percent: Natural = 0
    ousting_percent: Positive = 1
    quota_percent: Natural = 0
    legacy_monopolies: Positive = 1
    victory_monopolies: Positive = 1
    victory_turns: Positive = 1
    cover_turns: PositiveCount = 1
    """A supply line tries to keep this many turns' sales in the land."""


class Sale(Record):
    tons: int
    payout: int
    tax: int = 0


class Round(Record):
    """One turn of one market."""

    demand: int
    sales: dict[Seat, Sale] = {}


class Market(Record):
    """One good in one land."""

    rounds: list[Round] = []
    """The latest last, as many as a monopoly is judged over."""
    holder: Seat = NOBODY


class LandDemand(Record):
    markets: dict[GoodId, Market] = {}
    happiness: int = 0
    """What last turn's met demand gives each homeland city in the land."""
    luxury_happiness: int = 0


class StandingOrder(Record):
    land: str
    good: GoodId
    mode: OrderMode
    tons: int = 0
    supplied: bool = False
    """Wagons and fleets are sent by themselves to keep it filled."""
    hitches: list[AnyHitch] = []
    """Why they are not, as far as the player has been told."""


class Commerce(Record):
    lands: dict[str, LandDemand] = {}
    orders: dict[Seat, list[StandingOrder]] = {}
    """The older order is served first."""
    luxury_percent: int = 100
    """A crisis may swell or shrink the luxury stratum."""
    victory_turns: dict[Seat, int] = {}
    """For how long each seat has held enough monopolies to win."""


class LineHeldUp(Event, frozen=True):
    land: str
    good: GoodId
    hitch: AnyHitch

    text = "Your supply of {good:name} to the {land:name} is held up. {hitch:fact}"
    rank = Rank.NOTABLE


class GoodsTurnedIn(Event, frozen=True):
    """The summary of a turn's trade."""

    tons: int
    markets: int
    gold: int
    tax: int

    text = "Your merchants turned in {tons} tons for {gold} gold."


class MonopolyGranted(Event, frozen=True):
    land: str
    good: GoodId

    text = "{seat:seat} is granted the monopoly of {good:name} in the {land:name}."
    rank = Rank.NOTABLE
    public = True


class MonopolyLost(Event, frozen=True):
    land: str
    good: GoodId
    cause: str

    text = "Your monopoly of {good:name} in the {land:name} is lost: {cause:words}."
    rank = Rank.URGENT


class EconomicVictoryNears(Event, frozen=True):
    monopolies: int
    turns: int

    text = "{seat:seat} holds {monopolies} monopolies, and wins by keeping them {turns} turns."
    rank = Rank.URGENT
    public = True
