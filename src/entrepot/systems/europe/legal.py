"""What `legal` tries in the fields of commands for the port."""

from collections.abc import Callable, Iterable
from typing import Any

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.candidates import Made, Values, always
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.europe.ports import in_port
from entrepot.systems.europe.state import PORT, Europe, Port, Stop
from entrepot.systems.settlements.legal import site_in
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.legal import carriers, lots, unit_in


def _of_port(read: Callable[[Port], Iterable[Any]]) -> Values:
    return lambda world, seat, _: read(port_of(world, seat)) if has_port(world, seat) else ()


def _for_sale(world: World, seat: Seat, made: Made) -> Iterable[str]:
    return world.rules.goods if in_port(world, unit_in(world, made)) else ()


def _purchases(world: World, seat: Seat, made: Made) -> Iterable[int]:
    return sorted({1, *lots(world, room_for(world, unit_in(world, made), made["good"]))})


def _exports(world: World, seat: Seat, made: Made) -> Iterable[str]:
    site = site_in(world, made)
    return dict.fromkeys([*site.stock, *world.of(Europe).exports.get(site.id, ())])


def _other_way(world: World, seat: Seat, made: Made) -> Iterable[bool]:
    return [made["good"] not in world.of(Europe).exports.get(made["settlement"], ())]


def _runs(world: World, seat: Seat, made: Made) -> Iterable[list[Stop]]:
    """From each colony to the port, with what it has most of."""
    for site in world.colonies_of(seat):
        goods = sorted(site.stock, key=site.stock.__getitem__)[-1:]
        yield [Stop(site.id, load=goods), Stop(PORT, unload=goods)]


def _professions(world: World, seat: Seat, made: Made) -> Iterable[str]:
    return [id for id, each in world.rules.professions.items() if each.school]


PORT_VALUES: dict[str, Values] = {
    "slot": _of_port(lambda port: range(len(port.candidates))),
    "route": _of_port(lambda port: port.routes),
    "lift_boycott__good": _of_port(lambda port: port.boycotts),
    "draw_reserve__good": _of_port(lambda port: port.reserve),
    "draw_reserve__tons": lambda world, seat, made: lots(
        world, port_of(world, seat).reserve[made["good"]]
    ),
    "buy_cargo__unit": carriers,
    "buy_cargo__good": _for_sale,
    "buy_cargo__tons": _purchases,
    "set_export__good": _exports,
    "set_export__export": _other_way,
    "set_route__by_sea": always(True),
    "stops": _runs,
    "type": lambda world, *_: world.rules.unit_types,
    "profession": _professions,
}
