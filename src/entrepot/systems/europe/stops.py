"""What a carrier on a trade route unloads and loads at each stop, and what it cannot."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Hitch, Settlement, Unit, World
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.europe import cargo, market
from entrepot.systems.europe.invoices import purchase_cost
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.europe.refusals import Boycotted, check_port_buys, check_port_sells
from entrepot.systems.europe.state import PORT, Route, Stop
from entrepot.systems.settlements import stores
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.hitches import keep_hitches

_OF_THE_LISTS = (
    "nothing_listed",
    "under_boycott",
    "port_does_not_buy",
    "port_does_not_sell",
    "never_unloaded",
)


def _own_site(world: World, seat: Seat, stop: Stop) -> Settlement | None:
    site = world.state.settlements.get(stop.settlement)
    return site if site and site.seat == seat else None


def _outlets(world: World, seat: Seat, route: Route, good: GoodId) -> list[Stop]:
    """The stops meant to take a good. A foreign settlement buys wares whatever is listed."""

    def is_market(stop: Stop) -> bool:
        return stop.settlement != PORT and not _own_site(world, seat, stop)

    is_ware = good in world.rules.wares
    return [stop for stop in route.stops if (is_ware if is_market(stop) else good in stop.unload)]


def _is_dead_weight(world: World, seat: Seat, route: Route, good: GoodId) -> bool:
    """It is meant only for the port, which will not take it."""
    is_for_port = {stop.settlement for stop in _outlets(world, seat, route, good)} == {PORT}
    return is_for_port and bool(check_port_buys(world, seat, good))


def review_lists(world: World, carrier: Unit, route: Route) -> None:
    """Note which of the listed goods cannot be dealt in as things stand."""
    seat = carrier.seat
    loaded = [good for stop in route.stops for good in stop.load]
    found: list[Hitch] = [] if loaded else [Hitch("nothing_listed", halts=False)]
    found += [
        cargo_hitch("never_unloaded", g) for g in loaded if not _outlets(world, seat, route, g)
    ]
    for stop in (stop for stop in route.stops if stop.settlement == PORT):
        sold = [good for good in stop.unload if good in loaded or good in carrier.cargo]
        for goods, check, never in (
            (sold, check_port_buys, "port_does_not_buy"),
            (stop.load, check_port_sells, "port_does_not_sell"),
        ):
            for good in goods:
                if refusal := check(world, seat, good):
                    kind = "under_boycott" if isinstance(refusal, Boycotted) else never
                    found.append(cargo_hitch(kind, good))
    keep_hitches(world, carrier, _OF_THE_LISTS, found)


def _ready(world: World, carrier: Unit, route: Route, site: Settlement, stop: Stop) -> list[GoodId]:
    """Backwards, so that a tie goes to the later good."""
    return [
        good
        for good in reversed(world.rules.goods)
        if good in stop.load and good in site.stock and room_for(world, carrier, good)
        if not _is_dead_weight(world, carrier.seat, route, good)
    ]


def deal_in_settlement(
    world: World, carrier: Unit, route: Route, site: Settlement, stop: Stop
) -> None:
    for good in stop.unload:
        if tons := carrier.cargo.get(good):
            stores.unload(world, carrier, good, tons)
    unsaleable = (g for g in carrier.cargo if _is_dead_weight(world, carrier.seat, route, g))
    stores.put_off(world, carrier, unsaleable)

    def value(good: GoodId) -> int:
        return market.bid(world, carrier.seat, good) * site.stock[good]

    while ready := _ready(world, carrier, route, site, stop):
        good = max(ready, key=value)
        stores.take_on(world, carrier, {good: min(world.rules.units.hold_tons, site.stock[good])})


def _affordable(world: World, carrier: Unit, good: GoodId) -> int:
    """The tons, up to a hold, that it has both room and gold for."""
    tons = min(room_for(world, carrier, good), world.rules.units.hold_tons)
    while purchase_cost(world, carrier.seat, good, tons) > max(0, world.nation(carrier.seat).gold):
        tons -= 1
    return tons


def _for_sale(world: World, seat: Seat, stop: Stop) -> list[GoodId]:
    return [g for g in world.rules.goods if g in stop.load and not check_port_sells(world, seat, g)]


def deal_in_port(world: World, carrier: Unit, stop: Stop) -> None:
    for good in stop.unload:
        if good in cargo.saleable(world, carrier):
            cargo.sell(world, carrier, good, carrier.cargo[good])
    missed: list[Hitch] = []
    for good in _for_sale(world, carrier.seat, stop):
        if tons := _affordable(world, carrier, good):
            cargo.buy(world, carrier, good, tons)
        else:
            why = "too_dear" if room_for(world, carrier, good) else "no_hold_free"
            missed.append(cargo_hitch(why, good))
    keep_hitches(world, carrier, ("too_dear", "no_hold_free"), missed)


def _has_a_load(world: World, carrier: Unit, route: Route, stop: Stop) -> bool:
    seat = carrier.seat
    if stop.settlement == PORT:
        people = any(unit.orders == "sentry" for unit in on_docks(world, seat))
        return people or any(_affordable(world, carrier, g) for g in _for_sale(world, seat, stop))
    site = _own_site(world, seat, stop)
    return bool(site and _ready(world, carrier, route, site, stop))


def waits_for_a_load(world: World, carrier: Unit, route: Route, here: Stop) -> bool:
    """With nothing to deliver or to fetch it stays ashore, where it loads if it does anywhere."""
    seat = carrier.seat
    loading = [stop for stop in route.stops if stop.load]
    loads_ashore = any(_own_site(world, seat, stop) for stop in loading)
    if not loading or (loads_ashore and not here.load) or world.passengers(carrier):
        return False
    delivers = any(not _is_dead_weight(world, seat, route, good) for good in carrier.cargo)
    return not delivers and not any(_has_a_load(world, carrier, route, s) for s in route.stops)
