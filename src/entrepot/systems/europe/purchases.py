"""What gold buys besides goods: ships, artillery and specialists."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Command, Refusal, World
from entrepot.kernel.refusals import Unknown, check_gold, check_range
from entrepot.systems.europe.docks import create_in_port, welcome
from entrepot.systems.europe.events import SpecialistTrained, UnitPurchased
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.quirks import is_mended, is_original
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import PurchaseOffer
from entrepot.systems.europe.taxes import raise_tax
from entrepot.systems.settlements.events import UnitBuilt
from entrepot.systems.settlements.projects import check_unlocked


def unit_prices(world: World, seat: Seat, type_id: str, count: int = 1) -> list[int]:
    """The price of each of the next few."""
    unit_type = world.rules.unit_types[type_id]
    surcharge = world.of(EuropeRules).docks.artillery_surcharge if unit_type.artillery else 0
    before = port_of(world, seat).artillery_bought
    return [unit_type.price + surcharge * (before + n) for n in range(count)]


def _check_count(world: World, count: int) -> Refusal | None:
    return check_range("number", count, 1, world.of(EuropeRules).docks.most_at_once)


def _check_order(world: World, seat: Seat, type_id: str, count: int) -> Refusal | None:
    unit_type = world.rules.unit_types.get(type_id)
    if unit_type is None or not unit_type.price:
        return Unknown("unit_for_sale", type_id)
    return (
        check_open(world, seat)
        or check_unlocked(world, world.effects(seat), type_id)
        or _check_count(world, count)
        or check_gold(world.nation(seat).gold, sum(unit_prices(world, seat, type_id, count)))
    )


def _buy_units(world: World, seat: Seat, type_id: str, count: int) -> None:
    rules = world.of(EuropeRules).docks
    port = port_of(world, seat)
    unit_type = world.rules.unit_types[type_id]
    points = 0
    for price in unit_prices(world, seat, type_id, count):
        world.nation(seat).gold -= price
        world.emit(UnitPurchased(seat, create_in_port(world, seat, type_id).id, type_id, price))
        port.artillery_bought += unit_type.artillery
        if unit_type.domain == "sea":
            port.ships_bought += 1
            noticed = (
                is_mended(world, Quirk.PURCHASE_TAX) and port.ships_bought > rules.untaxed_ships
            )
            if noticed and world.dice("europe").one_in(rules.ship_tax_one_in):
                points += rules.ship_tax
    raise_tax(world, seat, points, "your_use_of_the_royal_shipyards")


class BuyUnits(Command, frozen=True):
    """Buy ships or artillery in port."""

    type: str
    count: int = 1

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_order(world, seat, self.type, self.count)

    def apply(self, world: World, seat: Seat) -> None:
        _buy_units(world, seat, self.type, self.count)


class PickUnits(Command, frozen=True):
    """Pick ships or artillery from the list, and be asked to confirm."""

    type: str
    count: int = 1

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_order(world, seat, self.type, self.count)

    def apply(self, world: World, seat: Seat) -> None:
        price = sum(unit_prices(world, seat, self.type, self.count))
        world.ask(PurchaseOffer(seat, self.type, self.count, price))


class ConfirmPurchase(Answer[PurchaseOffer], frozen=True):
    """Buy what was picked, or decline."""

    accept: bool

    def objection(self, world: World, seat: Seat, offer: PurchaseOffer) -> Refusal | None:
        return _check_order(world, seat, offer.type, offer.count) if self.accept else None

    def settle(self, world: World, seat: Seat, offer: PurchaseOffer) -> None:
        if self.accept:
            _buy_units(world, seat, offer.type, offer.count)
        elif declining_costs(world, offer.type):
            port_of(world, seat).artillery_bought += 1


def declining_costs(world: World, type_id: str) -> bool:
    artillery = world.rules.unit_types[type_id].artillery
    return artillery and is_original(world, Quirk.ARTILLERY_SURCHARGE)


def match_artillery(world: World, built: UnitBuilt) -> None:
    """Each artillery that a computer seat builds earns it another in port."""
    unit = world.state.units.get(built.unit)
    favoured = is_open(world, built.seat) and not world.nation(built.seat).unaided
    if unit and favoured and world.type_of(unit).artillery:
        create_in_port(world, built.seat, unit.type)


def check_trainable(world: World, profession: str) -> Refusal | None:
    row = world.rules.professions.get(profession)
    return None if row and row.price else Unknown("profession_taught_in_port", profession)


def train(world: World, seat: Seat, profession: str, price: int) -> None:
    world.nation(seat).gold -= price
    world.emit(SpecialistTrained(seat, welcome(world, seat, profession).id, profession, price))


class Train(Command, frozen=True):
    """Have specialists trained in port."""

    profession: str
    count: int = 1

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = check_open(world, seat) or check_trainable(world, self.profession)
        if refusal := refusal or _check_count(world, self.count):
            return refusal
        price = world.rules.professions[self.profession].price
        return check_gold(world.nation(seat).gold, price * self.count)

    def apply(self, world: World, seat: Seat) -> None:
        for _ in range(self.count):
            train(world, seat, self.profession, world.rules.professions[self.profession].price)
