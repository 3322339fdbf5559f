"""What the port adds to the map, the top bar and the colony screen."""

from entrepot.core.ids import NOWHERE, Seat
from entrepot.kernel import COLONIST, Action, Event, Settlement, Unit, World, action, text
from entrepot.kernel.views import Chore
from entrepot.systems.europe.crossing import SailToPort, can_cross
from entrepot.systems.europe.docks import EnterCity
from entrepot.systems.europe.events import BackFromPort, PriceChanged, ReachedPort
from entrepot.systems.europe.market import has_port, is_open, port_of
from entrepot.systems.europe.ports import in_port, port_name, port_tile
from entrepot.systems.europe.routes import FollowRoute
from entrepot.systems.europe.runs import route_of, suits
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.europe.state import Europe
from entrepot.systems.europe.treasure import CarryTreasure, carriage_percent
from entrepot.systems.settlements.projects import still_needed
from entrepot.systems.units.cargo import is_carrier


def unit_orders(world: World, unit: Unit) -> list[Action]:
    seat = unit.seat
    if not has_port(world, seat):
        return []
    orders = []
    overland = is_carrier(world, unit) and port_tile(world, seat) != NOWHERE
    if is_open(world, seat) and (can_cross(world, unit) or overland) and not in_port(world, unit):
        label = (
            text("europe-sail-to-port")
            if world.type_of(unit).domain == "sea"
            else text("europe-go-to-port")
        )
        hint = text("europe-to-port-hint", port=port_name(world, seat))
        orders.append(action(world, seat, label, SailToPort(unit.id), key="e", hint=hint))
    if is_open(world, seat) and unit.treasure:
        hint = text("europe-send-home-hint", percent=carriage_percent(world, seat))
        orders.append(
            action(
                world, seat, text("europe-send-home"), CarryTreasure(unit.id), key="e", hint=hint
            )
        )
    for number, route in port_of(world, seat).routes.items():
        if suits(world, unit, route) and route is not route_of(world, unit):
            orders.append(
                action(
                    world,
                    seat,
                    text("europe-follow", route=route.name),
                    FollowRoute(unit.id, number),
                )
            )
    return orders


def unit_notes(world: World, unit: Unit) -> list[str]:
    if route := route_of(world, unit):
        return [text("europe-note-following", route=route.name)]
    if unit.path[-1:] == [world.of(Europe).bound_for_port.get(unit.id)]:
        return [text("europe-note-bound-for", port=port_name(world, unit.seat))]
    return []


def chores(world: World, seat: Seat) -> list[Chore]:
    """Whoever waits in port cannot be seen on the map, and is easily forgotten."""
    idle = [
        unit
        for unit in world.units_of(seat)
        if unit.place == "port" and not (unit.automation or unit.repair or unit.orders)
    ]
    if any(unit.moves and can_cross(world, unit) for unit in idle):
        return [Chore(text("europe-chore-ship"), "port")]
    # Plain immigrants come too often to stop the turn for.
    equipped = (unit for unit in idle if unit.type != COLONIST)
    if any(EnterCity(unit.id).refusal(world, seat) is None for unit in equipped):
        return [Chore(text("europe-chore-docks"), "port")]
    return []


def project_actions(world: World, colony: Settlement) -> list[Action]:
    if not (has_port(world, colony.seat) and colony.project and any(still_needed(world, colony))):
        return []
    price = rush_price(world, colony)
    hint = text("europe-rush-hint")
    label = text("europe-rush", price=price.total)
    return [action(world, colony.seat, label, RushProject(colony.id), hint=hint, cost=price)]


def is_no_news(world: World, seat: Seat, event: Event) -> bool | None:
    """The price of a good that it has none of, or the crossings of a ship that runs by itself."""
    if isinstance(event, PriceChanged):
        stores = [each.stock for each in world.settlements_of(seat)]
        holds = [unit.cargo for unit in world.units_of(seat)]
        return not any(stock.get(event.good) for stock in (*stores, *holds))
    if isinstance(event, ReachedPort | BackFromPort) and (
        ship := world.state.units.get(event.unit)
    ):
        return bool(ship.automation)
    return None
