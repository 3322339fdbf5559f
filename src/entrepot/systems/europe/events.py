"""The news of the port and the Crown."""

from entrepot.kernel import Event, GoodId, Rank, Seat, SettlementId, Tile, UnitId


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


class CargoBoycotted(_News, frozen=True):
    unit: UnitId
    good: GoodId

    rank = Rank.NOTABLE


class ImmigrantArrived(_News, frozen=True):
    unit: UnitId
    profession: str

    rank = Rank.NOTABLE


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


class ShipSeized(_News, frozen=True):
    type: str

    rank = Rank.URGENT


class ReachedPort(_News, frozen=True):
    unit: UnitId

    rank = Rank.NOTABLE


class BackFromPort(_News, frozen=True):
    unit: UnitId
    tile: Tile


class PortMoved(_News, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE


class TaxChanged(_News, frozen=True):
    occasion: str
    change: int
    rate: int

    rank = Rank.URGENT


class TeaParty(_News, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    rank = Rank.URGENT


class BoycottLifted(_News, frozen=True):
    good: GoodId
    paid: int

    rank = Rank.NOTABLE


class PetitionAnswered(_News, frozen=True):
    answer: str

    rank = Rank.NOTABLE


class GrantReceived(_News, frozen=True):
    gold: int

    rank = Rank.NOTABLE


class TreasureCashed(_News, frozen=True):
    gross: int
    share: int
    net: int

    rank = Rank.NOTABLE


class MercenariesOffered(_News, frozen=True):
    price: int

    rank = Rank.SILENT


class MercenariesLanded(_News, frozen=True):
    settlement: SettlementId
    units: int

    rank = Rank.NOTABLE


class KingsFrigateOffered(_News, frozen=True):
    rank = Rank.SILENT


class KingsWar(_News, frozen=True):
    """The Crown has decided on war with `enemy`; the war system declares it."""

    enemy: Seat
    gold: int
    soldiers: int

    rank = Rank.URGENT


class RoyalForceGrew(_News, frozen=True):
    type: str


class RouteStopped(_News, frozen=True):
    unit: UnitId
    route: str
    cause: str

    rank = Rank.URGENT


class RouteLostStop(_News, frozen=True):
    route: str

    rank = Rank.NOTABLE
