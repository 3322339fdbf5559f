"""What `legal` tries in the fields of commands of faith."""

from collections.abc import Iterable

from entrepot.core.ids import NOWHERE, Seat, SettlementId
from entrepot.kernel import World
from entrepot.kernel.candidates import Made, Values
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Believer, Faith
from entrepot.systems.settlements.legal import site_in
from entrepot.systems.units.legal import unit_in, units_that


def _charted_near(world: World, seat: Seat, made: Made) -> Iterable[SettlementId]:
    unit, known = unit_in(world, made), world.nation(seat).chart.sites
    if unit.tile == NOWHERE:
        return ()
    return [known[tile].id for tile in known if world.grid.steps(unit.tile, tile) <= _NEAR]


_NEAR = 4
_preachers = units_that(lambda kind: kind.missionary or kind.explorer)

FAITH_VALUES: dict[str, Values] = {
    "creed": lambda world, seat, _: () if creed_of(world, seat) else world.of(FaithRules).creeds,
    "affinity": lambda world, *_: world.of(FaithRules).affinities,
    "belief": lambda world, *_: world.of(FaithRules).beliefs,
    "slot_belief__replacing": lambda world, seat, _: [
        "",
        *world.of(Faith).believers.get(seat, Believer()).beliefs,
    ],
    "relic": lambda world, seat, _: [
        id for id, each in world.of(Faith).relics.items() if each.seat == seat
    ],
    "building": lambda world, seat, made: site_in(world, made).buildings,
    "build_centre__unit": _preachers,
    "build_centre__settlement": _charted_near,
    "convert_power__unit": _preachers,
    "convert_power__village": _charted_near,
}
