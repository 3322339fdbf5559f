"""What `legal` tries in the fields of commands for units."""

from collections.abc import Callable, Iterable
from itertools import islice

from entrepot.core.ids import NOWHERE, Seat, Tile, UnitId
from entrepot.kernel import Unit, World
from entrepot.kernel.candidates import Made, Values
from entrepot.kernel.units import UnitType
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.new_day import is_idle


def units_that(suits: Callable[[UnitType], object]) -> Values:
    return lambda world, seat, _: [u.id for u in world.units_of(seat) if suits(world.type_of(u))]


def unit_in(world: World, made: Made) -> Unit:
    return world.state.units[made["unit"]]


def beside(world: World, seat: Seat, made: Made) -> Iterable[Tile]:
    unit = unit_in(world, made)
    return world.grid.neighbours[unit.tile] if unit.tile != NOWHERE and unit.moves else ()


def strangers(world: World, seat: Seat, made: Made) -> Iterable[Tile]:
    tile = unit_in(world, made).tile
    return world.strangers_beside(seat, tile) if tile != NOWHERE else ()


def aboard(world: World, seat: Seat, made: Made) -> Iterable[str]:
    return unit_in(world, made).cargo


def lots(world: World, tons: int) -> list[int]:
    """A hold of so many tons, and all of them."""
    return sorted({min(tons, world.rules.units.hold_tons), tons} - {0})


def _goals(world: World, seat: Seat, made: Made) -> Iterable[Tile]:
    """The nearest settlement for an idle unit, and for any the first tile that it could enter."""
    unit = unit_in(world, made)
    sails = world.type_of(unit).domain == "sea"
    around = world.grid.neighbours[unit.tile]
    goals = list(islice((tile for tile in around if world.terrain(tile).water == sails), 1))
    homes = [
        site.tile
        for site in (world.settlements_of(seat) if is_idle(unit) else ())
        if site.tile not in (unit.tile, *goals)
        if (
            is_port(world, site.tile)
            if sails
            else landmass(world, site.tile) == landmass(world, unit.tile)
        )
    ]
    return goals + sorted(homes, key=lambda tile: world.grid.steps(tile, unit.tile))[:1]


def _ships(world: World, seat: Seat, made: Made) -> Iterable[UnitId]:
    unit = unit_in(world, made)
    here = world.units_at(unit.tile) if unit.tile != NOWHERE else world.units_of(seat)
    return [each.id for each in here if each.place == unit.place and world.type_of(each).holds]


carriers = units_that(lambda kind: kind.holds or kind.tons)

UNIT_VALUES: dict[str, Values] = {
    "unit": lambda world, seat, _: [unit.id for unit in world.units_of(seat)],
    "report_hitch__unit": lambda world, seat, _: [
        u.id for u in world.units_of(seat) if u.automation
    ],
    "improve__unit": units_that(lambda kind: kind.pioneer),
    "to": beside,
    "go_to__to": _goals,
    "tile": strangers,
    "ship": _ships,
    "good": aboard,
    "tons": lambda world, seat, made: lots(world, unit_in(world, made).cargo[made["good"]]),
    "role": lambda world, *_: [id for id, kind in world.rules.unit_types.items() if kind.role],
    "other": lambda world, seat, _: sorted(world.nation(seat).stances),
}
