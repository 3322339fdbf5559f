"""What happens in port, on the crossing and at court."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.model.base import Event, Rank


class PortSale(Event, frozen=True):
    good: GoodId
    tons: int
    gross: int
    tax: int
    net: int

    text = "Sold {tons} {good:name} in port for {gross} gold: {net} after tax."


class PortPurchase(Event, frozen=True):
    good: GoodId
    tons: int
    cost: int

    text = "Bought {tons} {good:name} in port for {cost} gold."


class CustomHouseSale(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int
    gross: int
    tax: int
    net: int

    text = "The custom house of {settlement:settlement} sold {tons} {good:name} for {net} gold."


class PriceChanged(Event, frozen=True):
    good: GoodId
    bid: int
    movement: str

    text = "The bid for {good:name} has {movement} to {bid}."


class CargoBoycotted(Event, frozen=True):
    unit: UnitId
    good: GoodId

    text = "The port will not take {good:name} during the boycott, so it stays aboard."
    rank = Rank.NOTABLE


class ImmigrantArrived(Event, frozen=True):
    unit: UnitId
    profession: str

    text = "An emigrant waits on the docks: {profession:name}."
    rank = Rank.NOTABLE


class ColonistRecruited(Event, frozen=True):
    unit: UnitId
    profession: str
    price: int

    text = "Passage paid for one {profession:name}: {price} gold."


class SpecialistTrained(Event, frozen=True):
    unit: UnitId
    profession: str
    price: int

    text = "Trained one {profession:name} for {price} gold."


class UnitPurchased(Event, frozen=True):
    unit: UnitId
    type: str
    price: int

    text = "Bought one {type:name} for {price} gold."


class ProjectBought(Event, frozen=True):
    settlement: SettlementId
    project: str
    price: int

    text = "{settlement:settlement} paid {price} gold to hurry its {project:name}."


class ShipSeized(Event, frozen=True):
    type: str

    text = "The Crown's navy has seized a ship of yours ({type:name}), with all aboard."
    rank = Rank.URGENT


class ReachedPort(Event, frozen=True):
    unit: UnitId

    text = "Your {unit:unit} is in port."
    rank = Rank.NOTABLE


class BackFromPort(Event, frozen=True):
    unit: UnitId
    tile: Tile

    text = "Your {unit:unit} is back from port."


class PortMoved(Event, frozen=True):
    settlement: SettlementId

    text = "The Crown has moved its port to {settlement:settlement}."
    rank = Rank.NOTABLE


class TaxChanged(Event, frozen=True):
    occasion: str
    change: int
    rate: int

    text = "{occasion:name} moves the Crown to set the tax rate at {rate}%."
    rank = Rank.URGENT


class TeaParty(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = (
        "{settlement:settlement} throws {tons} {good:name} into the harbour. "
        "The tax stays as it was, and the port boycotts that good."
    )
    rank = Rank.URGENT


class BoycottLifted(Event, frozen=True):
    good: GoodId
    paid: int

    text = "The port trades in {good:name} again."
    rank = Rank.NOTABLE


class PetitionAnswered(Event, frozen=True):
    answer: str

    text = "The King has heard you, and {answer:words}."
    rank = Rank.NOTABLE


class GrantReceived(Event, frozen=True):
    gold: int

    text = "The King grants you {gold} gold."
    rank = Rank.NOTABLE


class TreasureCashed(Event, frozen=True):
    gross: int
    share: int
    net: int

    text = "A treasure of {gross} gold brings you {net}; the Crown's share is {share}."
    rank = Rank.NOTABLE


class MercenariesOffered(Event, frozen=True):
    price: int

    rank = Rank.SILENT


class MercenariesLanded(Event, frozen=True):
    settlement: SettlementId
    units: int

    text = "Mercenaries have landed at {settlement:settlement}: {units} in all."
    rank = Rank.NOTABLE


class KingsFrigateOffered(Event, frozen=True):
    rank = Rank.SILENT


class KingsWar(Event, frozen=True):
    """The Crown has decided on war with `enemy`; the war system declares it."""

    enemy: Seat
    gold: int
    soldiers: int

    text = (
        "The King has taken you into a war with {enemy:seat}. "
        "He sends {gold} gold, and {soldiers} of his veterans to the docks."
    )
    rank = Rank.URGENT


class RoyalForceGrew(Event, frozen=True):
    type: str

    text = "The Royal Expeditionary Force has grown by one unit: {type:name}."


class RouteStopped(Event, frozen=True):
    unit: UnitId
    route: str
    cause: str

    text = "Your {unit:unit} has left “{route}”: {cause:words}."
    rank = Rank.URGENT


class RouteLostStop(Event, frozen=True):
    route: str

    text = "“{route}” has lost one of its stops."
    rank = Rank.NOTABLE
