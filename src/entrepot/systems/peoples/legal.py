"""What `legal` tries in the fields of commands for native nations."""

from collections.abc import Iterable

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import World
from entrepot.kernel.candidates import Made, Values
from entrepot.systems.settlements.workers import reach
from entrepot.systems.units.legal import unit_in


def _villages(world: World, seat: Seat, made: Made) -> Iterable[int]:
    tiles = world.grid.neighbours[unit_in(world, made).tile]
    return [world.village_at[tile].id for tile in tiles if tile in world.village_at]


def _ground(world: World, seat: Seat, made: Made) -> Iterable[Tile]:
    """Round its colonies, and under its pioneers."""
    fields = [tile for site in world.colonies_of(seat) for tile in reach(world, site)]
    under = [unit.tile for unit in world.units_of(seat) if world.type_of(unit).pioneer]
    return dict.fromkeys(tile for tile in (*fields, *under) if tile != NOWHERE)


NATIVE_VALUES: dict[str, Values] = {
    "village": _villages,
    "against": lambda world, seat, _: sorted(world.nation(seat).stances),
    "buy_land__tile": _ground,
    "take_land__tile": _ground,
}
