"""The route editor, and a colony's custom house."""

from copy import deepcopy

from entrepot.core.ids import GoodId, Seat, SettlementId, UnitId
from entrepot.kernel import (
    Action,
    Settlement,
    Unit,
    View,
    World,
    action,
    name_of,
    nation_name,
    text,
)
from entrepot.systems.europe import exports, market, routes, runs
from entrepot.systems.europe.events import CustomHouseSale
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.ports import port_name
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import PORT, Route, Stop
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.units.commands import Wake
from entrepot.systems.units.views import hitch_words


class StopChoice(View):
    settlement: SettlementId
    name: str


class RouteCarrier(View):
    id: UnitId
    type: str
    state: str
    action: Action
    hitch: str | None = None


class RouteRow(View):
    id: int
    name: str
    by_sea: bool
    stops: list[Stop]
    carriers: list[RouteCarrier]
    """Those on the route, and then those that could be."""
    delete: Action


class RoutesView(View):
    routes: list[RouteRow]
    places: list[StopChoice]
    goods: list[GoodId]
    least_stops: int
    most_stops: int
    most_goods: int
    longest_name: int


def routes_view(world: World, seat: Seat) -> RoutesView | None:
    if not market.has_port(world, seat):
        return None
    rules = world.of(EuropeRules).routes
    names = _stop_names(world, seat)
    return RoutesView(
        routes=[
            _route_row(world, seat, number, route, names)
            for number, route in market.port_of(world, seat).routes.items()
        ],
        places=[StopChoice(settlement, name) for settlement, name in names.items()],
        goods=list(world.rules.goods),
        least_stops=routes.LEAST_STOPS,
        most_stops=rules.most_stops,
        most_goods=rules.most_goods,
        longest_name=world.rules.settlements.longest_name,
    )


def _stop_names(world: World, seat: Seat) -> dict[SettlementId, str]:
    names = {settlement.id: settlement.name for settlement in world.settlements_of(seat)}
    for settlement, tile in routes.foreign_stops(world, seat).items():
        site = world.nation(seat).chart.sites[tile]
        names[settlement] = f"{site.name} ({nation_name(world, site.seat)})"
    if market.is_open(world, seat):
        names[PORT] = text("europe-home-port", port=port_name(world, seat))
    return names


def _route_row(
    world: World, seat: Seat, number: int, route: Route, names: dict[SettlementId, str]
) -> RouteRow:
    carriers = []
    for unit in runs.carriers_on(world, seat, number):
        stop = route.stops[unit.haul.stop]
        place = names.get(stop.settlement) or text("europe-lost-stop")
        state = (
            text("europe-carrier-bound-for", place=place)
            if runs.stop_reached(world, unit) is None
            else text("europe-carrier-at", place=place)
        )
        leave = action(world, seat, text("europe-take-off-route"), Wake(unit.id))
        carriers.append(RouteCarrier(unit.id, unit.type, state, leave, hitch_words(world, unit)))
    for unit in world.units_of(seat):
        if runs.suits(world, unit, route) and not runs.route_of(world, unit):
            join = action(
                world, seat, text("europe-put-on-route"), routes.FollowRoute(unit.id, number)
            )
            carriers.append(RouteCarrier(unit.id, unit.type, _whereabouts(world, unit), join))
    delete = action(world, seat, text("europe-delete-route"), routes.DeleteRoute(number))
    return RouteRow(number, route.name, route.by_sea, deepcopy(route.stops), carriers, delete)


def _whereabouts(world: World, unit: Unit) -> str:
    if unit.place != "map":
        return (
            text("europe-carrier-in-port")
            if unit.place == "port"
            else text("europe-carrier-crossing")
        )
    settlements = world.settlements_of(unit.seat)
    nearest = min(settlements, key=lambda s: world.grid.distance(s.tile, unit.tile), default=None)
    if nearest is None:
        return text("europe-carrier-far")
    return (
        text("europe-carrier-in", place=nearest.name)
        if nearest.tile == unit.tile
        else text("europe-carrier-near", place=nearest.name)
    )


class ExportRow(View):
    good: GoodId
    stock: int
    bid: int
    exported: bool
    withheld: bool
    tons: int
    """What it will sell next turn."""
    invoice: Invoice | None
    """At today's bid."""
    idle: str
    """Why it will sell none."""
    toggle: Action


class CustomHouseView(View):
    state: str
    goods: list[ExportRow]


def custom_house_view(world: World, seat: Seat, settlement: SettlementId) -> CustomHouseView | None:
    if check_own_colony(world, seat, settlement) or not market.has_port(world, seat):
        return None
    colony = world.state.settlements[settlement]
    rules = world.of(EuropeRules).exports
    state = text("europe-export-rule", most=rules.from_tons, kept=rules.keep_tons)
    closed = ""
    if not exports.has_custom_house(world, colony):
        state, closed = (
            " ".join([text("europe-no-custom-house"), state]),
            text("europe-needs-custom-house"),
        )
    elif exports.is_cut_off(world, colony):
        state = text("europe-custom-house-idle")
        closed = text("europe-cut-off")
    outlook = Outlook(world, colony)
    rows = []
    for good, row in world.rules.goods.items():
        if not row.bought:
            continue
        exported = good in exports.exports_of(world, colony)
        sales = outlook.rehearsed.happened(CustomHouseSale)
        sale = next((s for s in sales if (s.settlement, s.good) == (settlement, good)), None)
        toggle = exports.SetExport(settlement, good, not exported)
        rows.append(
            ExportRow(
                good=good,
                stock=colony.stock.get(good, 0),
                bid=market.bid(world, seat, good),
                exported=exported,
                withheld=exports.is_withheld(world, seat, good),
                tons=sale.tons if sale else 0,
                invoice=Invoice(sale.gross, sale.tax, sale.net) if sale else None,
                idle="" if sale else _why_unsold(world, colony, outlook, good, closed),
                toggle=action(
                    world, seat, text("europe-export", name=name_of(world, good)), toggle
                ),
            )
        )
    return CustomHouseView(state, rows)


def _why_unsold(
    world: World, colony: Settlement, outlook: Outlook, good: GoodId, closed: str
) -> str:
    if good not in exports.exports_of(world, colony):
        return text("europe-kept")
    if closed or exports.is_withheld(world, colony.seat, good):
        return closed or text("europe-boycotted")
    return text(
        "europe-short-of-a-sale", tons=world.of(EuropeRules).exports.from_tons - outlook.after(good)
    )
