"""The news of the port and the Crown."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable, Silent, Urgent


class _News(Event, frozen=True):
    topic = "port"


class PortSale(_News, frozen=True):
    good: GoodId
    tons: int
    gross: int
    tax: int
    net: int


class PortPurchase(_News, frozen=True):
    good: GoodId
    tons: int
    cost: int


class CustomHouseSale(_News, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int
    gross: int
    tax: int
    net: int


class PriceChanged(_News, frozen=True):
    good: GoodId
    bid: int
    movement: str


class CargoBoycotted(Notable, _News, frozen=True):
    unit: UnitId
    good: GoodId


class ImmigrantArrived(Notable, _News, frozen=True):
    unit: UnitId
    profession: str


class ColonistRecruited(_News, frozen=True):
    unit: UnitId
    profession: str
    price: int


class SpecialistTrained(_News, frozen=True):
    unit: UnitId
    profession: str
    price: int


class UnitPurchased(_News, frozen=True):
    unit: UnitId
    type: str
    price: int


class ProjectBought(_News, frozen=True):
    settlement: SettlementId
    project: str
    price: int


class ShipSeized(Urgent, _News, frozen=True):
    type: str


class ReachedPort(Notable, _News, frozen=True):
    unit: UnitId


class BackFromPort(_News, frozen=True):
    unit: UnitId
    tile: Tile


class PortMoved(Notable, _News, frozen=True):
    settlement: SettlementId


class TaxChanged(Urgent, _News, frozen=True):
    occasion: str
    change: int
    rate: int


class TeaParty(Urgent, _News, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class BoycottLifted(Notable, _News, frozen=True):
    good: GoodId
    paid: int


class PetitionAnswered(Notable, _News, frozen=True):
    answer: str


class GrantReceived(Notable, _News, frozen=True):
    gold: int


class TreasureCashed(Notable, _News, frozen=True):
    gross: int
    share: int
    net: int


class MercenariesOffered(Silent, _News, frozen=True):
    price: int


class MercenariesLanded(Notable, _News, frozen=True):
    settlement: SettlementId
    units: int


class KingsFrigateOffered(Silent, _News, frozen=True): ...


class KingsWar(Urgent, _News, frozen=True):
    """The Crown has decided on war with `enemy`; the war system declares it."""

    enemy: Seat
    gold: int
    soldiers: int


class RoyalForceGrew(_News, frozen=True):
    type: str


class RouteStopped(Urgent, _News, frozen=True):
    unit: UnitId
    route: str
    cause: str


class RouteLostStop(Notable, _News, frozen=True):
    route: str
