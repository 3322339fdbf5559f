"""What `legal` tries in the fields of commands for warehouses and convoys."""

from collections.abc import Iterable

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Stock, World, add_tons
from entrepot.kernel.candidates import Made, Values, always
from entrepot.systems.settlements.legal import site_in
from entrepot.systems.units.legal import unit_in, units_that
from entrepot.systems.warehouses.sites import (
    capacity,
    convoy_types,
    warehouse_of,
    warehouses_of,
    wares_in,
)


def _stored(world: World, seat: Seat, made: Made) -> Stock:
    return wares_in(world, site_in(world, made).stock)


def _slotted(world: World, seat: Seat, made: Made) -> Iterable[str]:
    return [slot.good for slot in warehouse_of(world, site_in(world, made)).slots]


def _cargoes(world: World, seat: Seat, made: Made) -> Iterable[Stock]:
    """Each ware alone, and as much of all as fits."""
    room, held = capacity(world, site_in(world, made), made["type"]), _stored(world, seat, made)
    mixed: Stock = {}
    for good in sorted(held, key=held.__getitem__, reverse=True):
        yield {good: min(room, held[good])}
        add_tons(mixed, good, min(held[good], room - sum(mixed.values())))
    if len(mixed) > 1:
        yield mixed


def _destinations(world: World, seat: Seat, made: Made) -> Iterable[SettlementId]:
    """The nearest warehouse, and for a convoy that awaits orders the capital too."""
    convoy = unit_in(world, made)
    sites = sorted(warehouses_of(world, seat), key=lambda s: world.grid.steps(convoy.tile, s.tile))
    capital = [] if convoy.haul.destination else [world.nation(seat).capital]
    return dict.fromkeys([*capital, *(site.id for site in sites[:1])])


def _of_kind(kind: str) -> Values:
    return lambda world, *_: [id for id, ware in world.rules.wares.items() if ware.kind == kind]


WAREHOUSE_VALUES: dict[str, Values] = {
    **{f"{do}__good": _stored for do in ("slot_good", "consume_good", "send_to_workshop")},
    **{f"{do}__good": _slotted for do in ("renew_slot", "empty_slot")},
    "repeat_craft__good": lambda world, *_: [
        "",
        *(id for id, ware in world.rules.wares.items() if ware.craft),
    ],
    "choose_supplies__good": _of_kind("supply"),
    "launch_convoy__type": lambda world, seat, made: convoy_types(world, site_in(world, made)),
    "cargo": _cargoes,
    "launch_convoy__sell": always(False),
    "set_warehouse__sell": always(False),
    "send_convoy__unit": units_that(lambda kind: kind.tons),
    "destination": _destinations,
}
