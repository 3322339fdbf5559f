"""Wares, the warehouses that gather them and the convoys that carry them."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from entrepot.core.checks import Draft, Names
from entrepot.core.ids import GoodId, JobId, LandId, Seat, SettlementId, UnitId
from entrepot.core.validation import Fault
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.effects import SettlementBoon, faults_of_lock
from entrepot.model.goods import Stock
from entrepot.model.hitches import AnyHitch
from entrepot.model.limits import Count

FLEET: Final = "treasure_fleet"
WAGON: Final = "wagon"
SUPPLY_SHIP: Final = "supply_ship"
ConvoyType = Literal["treasure_fleet", "wagon"]
"""What a warehouse can launch."""

# The automation of a convoy with a destination, and of a ship that serves the supply lines.
CONVOY: Final = "convoy"
PACKET: Final = "packet"
WareId = Annotated[str, Names("ware", ("wares",))]


class Ware(SettlementBoon, frozen=True):
    """A good that warehouses deal in. Its effects are those of a lot in a slot."""

    kind: Literal["resource", "craft", "supply"] = "resource"
    land: LandId = ""
    """Where it comes from; empty for universal resources and supplies."""
    price: Natural = 0
    """The base price of the lands' demand."""
    craft: WareId = ""
    """What a workshop makes of it."""
    reward: dict[JobId, Positive] = {}
    """The yields that consuming a lot gives."""
    locked: bool = False
    """A supply that is sent only once an effect unlocks it."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        yield from super().faults(draft)
        yield from faults_of_lock(self.locked, draft)
        ware, deposits = draft.id, "worldgen.three_lands.deposits"
        made = draft.column("wares", "craft") + draft.column("jobs", "makes")
        if self.kind == "supply" or ware in made or ware in draft.ids(deposits):
            return
        if self.kind == "craft":
            hint = f'Give another ware craft = "{ware}".'
            yield Fault((), "it would never appear, since nothing is crafted into it", hint)
        else:
            land = f'land = "{self.land}", ' * bool(self.land)
            hint = f'Add a row to [{deposits}], such as: {ware} = {{ {land}on = ["hills"] }}'
            yield Fault((), "it would never appear, since it has no deposits", hint)


class SlotBonus(SettlementBoon, frozen=True):
    """A further bonus of a slotted ware, where an effect unlocks this table's id."""

    ware: WareId = ""


class WarehouseRules(Rule, frozen=True):
    gathering_turns: Positive = 1
    tons_per_deposit: Natural = 0
    road_divisor: Positive = 1
    """A road adds the deposit's tons divided by this."""
    homeland_storage: Natural = 0
    launch_turns: Positive = 1
    least_cargo: Positive = 1
    lot: Positive = 1
    slot_turns: Positive = 1
    craft_turns: Positive = 1
    supply_credits: Positive = 1
    supply_tons: Positive = 1
    link_turns: Natural = 0
    supply_memory_turns: Count = 0
    slot_bonuses: dict[str, SlotBonus] = {}


class Slot(Record):
    good: GoodId
    until: int
    renew: bool = False


class Batch(Record):
    """A lot in the workshop."""

    craft: GoodId
    ready: int
    waiting: bool = False
    """It is finished, and the warehouse has no room for it."""


class Warehouse(Record):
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
    hitches: list[AnyHitch] = []
    """Why it cannot launch by itself, as far as the owner has been told."""


class Voyage(Record):
    """Where a carrier's cargo came from and where it is going."""

    origin: SettlementId = 0
    destination: SettlementId = 0
    """0 while it awaits orders."""
    sell: bool = False
    """The cargo is for the Crown's port, not for the warehouse."""
    lost: bool = False
    """No way to the destination is known."""
    chosen: bool = False
    """The player named the destination, so no other will do."""
    waited: int = 0
    """The turns for which it has been lost."""


class SupplyAccount(Record):
    credits: int = 0
    good: GoodId = ""
    """What the next supply ship carries; empty for the first kind."""
    destination: SettlementId = 0
    """0 for the colony that has least of it."""
    hitch: AnyHitch | None = None
    """Why the ship that the credits have earned cannot sail."""


class TradeLink(Record):
    """Goods have passed between two settlements; the lower id is `a`."""

    a: SettlementId
    b: SettlementId
    until: int


class Network(Record):
    """The turns from each of a nation's warehouses to every place that it can deliver to."""

    measured: int = 0
    launchers: dict[SettlementId, list[ConvoyType]] = {}
    """The convoys that each warehouse launched, as of then."""
    by_land: dict[SettlementId, dict[SettlementId, int]] = {}
    by_sea: dict[SettlementId, dict[SettlementId, int]] = {}


class Shipping(Record):
    networks: dict[Seat, Network] = {}
    warehouses: dict[SettlementId, Warehouse] = {}
    voyages: dict[UnitId, Voyage] = {}
    accounts: dict[Seat, SupplyAccount] = {}
    links: list[TradeLink] = []
    """Only those in force, between settlements and outposts that still stand."""


class FleetLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    tons: int

    text = "A treasure fleet is launched at {settlement:settlement} with {tons} tons."


class WagonLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    tons: int

    text = "A wagon is loaded at {settlement:settlement} with {tons} tons."


class ConvoyDelivered(Event, frozen=True):
    settlement: SettlementId
    type: str

    text = "A {type:name} has delivered its cargo at {settlement:settlement}."


class ConvoyDiverted(Event, frozen=True):
    unit: UnitId
    haven: SettlementId

    text = "Your {unit:unit} cannot deliver where it was sent, and makes for {haven:settlement}."
    rank = Rank.NOTABLE


class LaunchHeldUp(Event, frozen=True):
    settlement: SettlementId
    hitch: AnyHitch

    text = "{settlement:settlement} cannot send its goods on. {hitch:fact}"
    rank = Rank.NOTABLE


class SuppliesHeldUp(Event, frozen=True):
    hitch: AnyHitch

    text = "Your imports have earned supply ships, but none can sail. {hitch:fact}"
    rank = Rank.NOTABLE


class GoodSlotted(Event, frozen=True):
    settlement: SettlementId
    good: GoodId

    text = "{settlement:settlement} has slotted one lot of {good:name}."


class SlotExpired(Event, frozen=True):
    settlement: SettlementId
    good: GoodId

    text = "The {good:name} slotted in {settlement:settlement} has run out."


class GoodConsumed(Event, frozen=True):
    settlement: SettlementId
    good: GoodId

    text = "{settlement:settlement} has consumed one lot of {good:name}."


class CraftFinished(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = "The workshop in {settlement:settlement} has finished {tons} {good:name}."


class WorkshopBlocked(Event, frozen=True):
    settlement: SettlementId
    good: GoodId

    text = (
        "The workshop in {settlement:settlement} stands idle: "
        "the warehouse has no room for its {good:name}."
    )
    rank = Rank.NOTABLE


class SupplyShipLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    good: GoodId

    text = "A supply ship leaves the wharf of {settlement:settlement} with {good:name}."
    rank = Rank.NOTABLE
