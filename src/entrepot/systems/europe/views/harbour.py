"""Ships in port, ships on the crossing, and people on the docks."""

from entrepot.core.ids import Seat, Tile, UnitId
from entrepot.kernel import Action, Stock, Unit, View, World, action, listed, name_of, phrase, text
from entrepot.kernel.glossary import as_common_noun
from entrepot.systems.europe.cargo import SellAllCargo, saleable
from entrepot.systems.europe.crossing import SailFromPort, at_the_quay, can_cross
from entrepot.systems.europe.docks import BoardInPort, EnterCity, EquipOnDocks, equipment_price
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.ports import coastal_colonies, in_port
from entrepot.systems.europe.rehearsal import rehearsal_of, sell_all, total_of
from entrepot.systems.europe.runs import route_of
from entrepot.systems.units.cargo import is_carrier
from entrepot.systems.units.commands import GoAshore, Hold, Wake
from entrepot.systems.units.movement import berths_for
from entrepot.systems.units.roster import known_as
from entrepot.systems.units.views import holds_in_words


class ShipRow(View):
    id: UnitId
    type: str
    state: str
    cargo: Stock
    sell_all: Action
    departures: list[Action]


class CrossingRow(View):
    id: UnitId
    type: str
    inbound: bool
    turns: int
    cargo: Stock
    passengers: int


class DockRow(View):
    id: UnitId
    type: str
    profession: str
    state: str
    moves: list[Action]
    roles: list[Action]


def ship_row(world: World, ship: Unit) -> ShipRow:
    holds = world.type_of(ship).holds
    facts = [holds_in_words(world, ship)] if holds else []
    if ship.repair:
        facts.append(text("europe-under-repair"))
    if route := route_of(world, ship):
        facts.append(text("europe-following", route=route.name))
    sell = action(world, ship.seat, text("europe-sell-all"), SellAllCargo(ship.id))
    if world.state.options.open_books and not sell.refusal:
        stage = rehearsal_of(world, ship.seat)
        goods = saleable(world, ship)
        sale = total_of(sell_all(stage, ship.seat, good, ship.cargo[good]) for good in goods)
        sell.label = text("europe-sell-all-for", net=sale.net)
        sell.hint = text("europe-sale-sums", gross=sale.gross, tax=sale.tax, net=sale.net)
    departures = _departures(world, ship) if can_cross(world, ship) else []
    return ShipRow(ship.id, ship.type, ", ".join(facts), dict(ship.cargo), sell, departures)


def _left_by(world: World, ship: Unit) -> list[Unit]:
    return berths_for(world, ship, at_the_quay(world, ship))[1]


def _departures(world: World, ship: Unit) -> list[Action]:
    seat = ship.seat
    port = port_of(world, seat)
    left = listed(
        [as_common_noun(name_of(world, known_as(unit))) for unit in _left_by(world, ship)]
    )
    warning = left and text("europe-left-behind", left=left)
    if not port.city or not port.lanes:
        return [
            action(world, seat, text("europe-set-sail"), SailFromPort(ship.id), confirm=warning)
        ]

    def nearest_lane(tile: Tile) -> Tile:
        return min(port.lanes, key=lambda lane: world.grid.distance(lane, tile))

    places = {
        nearest_lane(colony.tile): text("europe-cross-toward", place=colony.name)
        for colony in coastal_colonies(world, seat)
        if colony.id != port.city
    }
    places.setdefault(port.lanes[-1], text("europe-cross-to-latest"))
    hint = text("europe-crossing-hint")
    return [
        action(world, seat, label, SailFromPort(ship.id, lane), hint=hint, confirm=warning)
        for lane, label in places.items()
    ]


def crossings(world: World, seat: Seat) -> list[CrossingRow]:
    return [
        CrossingRow(
            ship.id,
            ship.type,
            ship.place == "to_port",
            ship.work,
            dict(ship.cargo),
            len(world.passengers(ship)),
        )
        for ship in world.units_of(seat)
        if ship.place in ("to_port", "from_port") and not ship.carrier
    ]


def docks(world: World, seat: Seat, ship: Unit | None) -> list[DockRow]:
    people = [u for u in world.units_of(seat) if in_port(world, u) and not is_carrier(world, u)]
    return [_dock_row(world, unit, ship) for unit in people]


def _dock_row(world: World, unit: Unit, ship: Unit | None) -> DockRow:
    seat = unit.seat
    moves = []
    if unit.carrier:
        state = phrase(world, "europe-aboard", type=world.state.units[unit.carrier].type)
        moves.append(action(world, seat, text("europe-go-ashore"), GoAshore(unit.id)))
    elif unit.place == "map":
        state = text("europe-in-the-city")
    elif port_of(world, seat).city:
        state = text("europe-on-the-docks")
        moves.append(action(world, seat, text("europe-enter-the-city"), EnterCity(unit.id)))
    elif unit.orders == "sentry":
        is_left = ship and unit in _left_by(world, ship)
        state = text("europe-no-berth") if is_left else text("europe-takes-next-ship")
        moves.append(action(world, seat, text("europe-stay-behind"), Wake(unit.id)))
    else:
        state = text("europe-stays-behind")
        moves.append(action(world, seat, text("europe-take-next-ship"), Hold(unit.id, "sentry")))
    if ship and unit.carrier != ship.id:
        moves.insert(0, action(world, seat, text("europe-board"), BoardInPort(unit.id, ship.id)))
    roles = [
        _change_of_role(world, unit, role)
        for role, row in world.rules.unit_types.items()
        if row.role and role != unit.type and world.type_of(unit).role
    ]
    return DockRow(unit.id, unit.type, unit.profession, state, moves, roles)


def _change_of_role(world: World, unit: Unit, role: str) -> Action:
    price = equipment_price(world, unit, role)
    terms = (
        text("europe-role-costs", price=price)
        if price > 0
        else text("europe-role-brings", price=-price)
        if price
        else text("europe-role-is-free")
    )
    return action(world, unit.seat, f"{name_of(world, role)}: {terms}", EquipOnDocks(unit.id, role))
