"""What a settlement is called if its founder does not say."""

from collections.abc import Iterator
from itertools import count

from entrepot.core.ids import Seat
from entrepot.model.world import World
from entrepot.systems.land.nations import civilization_of


def next_name(world: World, seat: Seat) -> str:
    """The first of the nation's names that no settlement bears."""
    taken = {settlement.name for settlement in world.state.settlements.values()}
    return next(name for name in _names(world, seat) if name not in taken)


def _names(world: World, seat: Seat) -> Iterator[str]:
    table = world.rules.nations.get(civilization_of(world, seat))
    names = [*table.settlement_names, *table.city_names] if table else []
    names = names or [world.nation(seat).name]
    yield from names
    prefixes = world.rules.settlements.name_prefixes
    plain = [name for name in names if name.partition(" ")[0] not in prefixes]
    yield from (f"{prefix} {name}" for prefix in prefixes for name in plain)
    yield from (f"{name} {number}" for number in count(2) for name in names)
