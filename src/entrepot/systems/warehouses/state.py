"""What a save holds of warehouses and convoys."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Hitch, SavedState, Stock
from entrepot.systems.warehouses.rules import ConvoyType


class Slot(SavedState):
    good: GoodId
    until: int
    renew: bool = False


class Batch(SavedState):
    """A lot in the workshop."""

    craft: GoodId
    ready: int
    waiting: bool = False
    """It is finished, and the warehouse has no room for it."""


class Warehouse(SavedState):
    """What a settlement or outpost keeps besides its stock."""

    next_launch: int = 0
    auto_launch: bool = False
    auto_sail: bool = True
    destination: SettlementId = 0
    """Where convoys sail by themselves; 0 for the homeland."""
    sell: bool = False
    slots: list[Slot] = []
    batch: Batch | None = None
    repeat: GoodId = ""
    """The resource that the workshop takes whenever it is free."""
    unshipped: Stock = {}
    """What an outpost has gathered and not yet sent on."""
    supply_ships_sent: list[int] = []
    """The turns of its wharf's latest supply ships."""
    hitches: list[Hitch] = []
    """Why it cannot launch by itself, as far as the owner has been told."""


class SupplyAccount(SavedState):
    credits: int = 0
    good: GoodId = ""
    """What the next supply ship carries; empty for the first kind."""
    destination: SettlementId = 0
    """0 for the colony that has least of it."""
    hitch: Hitch | None = None
    """Why the ship that the credits have earned cannot sail."""


class TradeLink(SavedState):
    """Goods have passed between two settlements; the lower id is `a`."""

    a: SettlementId
    b: SettlementId
    until: int


class Network(SavedState):
    """The turns from each of a nation's warehouses to every place that it can deliver to."""

    measured: int = 0
    launchers: dict[SettlementId, list[ConvoyType]] = {}
    """The convoys that each warehouse launched, as of then."""
    by_land: dict[SettlementId, dict[SettlementId, int]] = {}
    by_sea: dict[SettlementId, dict[SettlementId, int]] = {}


class Shipping(SavedState):
    networks: dict[Seat, Network] = {}
    warehouses: dict[SettlementId, Warehouse] = {}
    accounts: dict[Seat, SupplyAccount] = {}
    links: list[TradeLink] = []
    """Only those in force, between settlements and outposts that still stand."""
