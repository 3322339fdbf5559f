"""People on the docks: their arrival, their equipment and their leaving."""

from entrepot.core.ids import NOWHERE, GoodId, Seat
from entrepot.kernel import COLONIST, TOOLS, Command, Refusal, Unit, World
from entrepot.kernel.refusals import NoChange, Unknown, check_gold
from entrepot.systems.europe import invoices
from entrepot.systems.europe.ports import port_tile
from entrepot.systems.europe.quirks import is_original
from entrepot.systems.europe.refusals import UnitInPort, check_port_buys, check_port_sells
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.settlements.equipment import ConvertTakesNoRole, equipment_of
from entrepot.systems.settlements.projects import check_unlocked
from entrepot.systems.units.cargo import check_boarding
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.hitches import assign
from entrepot.systems.units.roster import create_unit, embark, give_orders, place_unit


def create_in_port(world: World, seat: Seat, type_id: str, profession: str = "") -> Unit:
    """Ships lie in the port's city if it has one. Beyond the map, people await the next ship."""
    city = port_tile(world, seat)
    if world.rules.unit_types[type_id].domain == "sea":
        return create_unit(world, seat, type_id, city)
    unit = create_unit(world, seat, type_id, profession=profession)
    if city == NOWHERE:
        give_orders(unit, "sentry")
    return unit


def welcome(world: World, seat: Seat, profession: str) -> Unit:
    """A newcomer to the docks, equipped for the role that the profession is expert in."""
    rules = world.of(EuropeRules).docks
    role = next(iter(world.rules.professions[profession].expert_as), COLONIST)
    mounted = rules.mounted_role.get(profession)
    if mounted and world.dice("europe").one_in(rules.mounted_one_in[world.level]):
        role = mounted
    return create_in_port(world, seat, role, profession)


def _equipment_trades(world: World, unit: Unit, role: str) -> dict[GoodId, int]:
    """The tons that a change of role buys, or if negative sells."""
    whole_kit = is_original(world, Quirk.DOCK_SALES)
    held = world.type_of(unit).equipment if whole_kit else equipment_of(world, unit)
    needed = world.rules.unit_types[role].equipment
    changes = {good: needed.get(good, 0) - held.get(good, 0) for good in held | needed}
    return {good: tons for good, tons in changes.items() if tons}


def equipment_price(world: World, unit: Unit, role: str) -> int:
    """Negative when the change pays."""
    price = world.rules.unit_types[role].fee
    for good, tons in _equipment_trades(world, unit, role).items():
        if tons > 0:
            price += invoices.purchase_cost(world, unit.seat, good, tons)
        else:
            price -= invoices.sale_invoice(world, unit.seat, good, -tons, "docks").net
    return price


class EquipOnDocks(Command, frozen=True):
    """Change a person's role in port, buying and selling the equipment."""

    unit: UnitInPort
    role: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        role = world.rules.unit_types.get(self.role)
        if role is None or not role.role:
            return Unknown("role", self.role)
        if refusal := check_unlocked(world, world.effects(seat), self.role):
            return refusal
        if not world.type_of(unit).role:
            return WrongUnit(self.unit)
        if unit.type == self.role:
            return NoChange()
        if world.rules.professions[unit.profession].convert:
            return ConvertTakesNoRole()
        for good, tons in _equipment_trades(world, unit, self.role).items():
            if refusal := (check_port_sells if tons > 0 else check_port_buys)(world, seat, good):
                return refusal
        return check_gold(world.nation(seat).gold, equipment_price(world, unit, self.role))

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        for good, tons in _equipment_trades(world, unit, self.role).items():
            if tons > 0:
                invoices.settle_purchase(world, seat, good, tons)
            else:
                invoices.settle_sale(world, seat, good, -tons, "docks")
        unit.type = self.role
        assign(unit, "")
        world.nation(seat).gold -= world.type_of(unit).fee
        unit.tools = world.type_of(unit).equipment.get(TOOLS, 0)
        if unit.place == "map":
            unit.moves = 0
            give_orders(unit, "sentry" if unit.carrier else "")


class BoardInPort(Command, frozen=True):
    """Go aboard a ship in port, from the docks or from the port's city."""

    unit: UnitInPort
    ship: UnitInPort

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit, ship = world.state.units[self.unit], world.state.units[self.ship]
        return NoChange() if unit.carrier == ship.id else check_boarding(world, unit, ship)

    def apply(self, world: World, seat: Seat) -> None:
        embark(world, world.state.units[self.unit], world.state.units[self.ship])


class NoCityAtPort(Refusal, frozen=True): ...


class EnterCity(Command, frozen=True):
    """Step from the docks into the city that the port lies in."""

    unit: UnitInPort

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if port_tile(world, seat) == NOWHERE:
            return NoCityAtPort()
        return NoChange() if world.state.units[self.unit].place == "map" else None

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        give_orders(unit, "")
        place_unit(world, unit, port_tile(world, seat))
