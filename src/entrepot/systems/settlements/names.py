"""What a settlement is called if its founder does not say, or if its name is taken."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count
from unicodedata import normalize

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.land.nations import civilization_of


def next_name(world: World, seat: Seat) -> str:
    """The first of the nation's names that no settlement bears."""
    taken = {plain(settlement.name) for settlement in world.state.settlements.values()}
    return next(name for name in _names(world, seat) if plain(name) not in taken)


def name_under(world: World, seat: Seat, name: str) -> str:
    """For a settlement that is about to pass to a seat, which may have its namesake."""
    taken = {plain(settlement.name) for settlement in world.settlements_of(seat)}
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in names if plain(each) not in taken)


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """Names that differ only in case or spacing are the same name."""
    return " ".join(normalize("NFKC", name).casefold().split())


def _names(world: World, seat: Seat) -> Iterator[str]:
    table = world.rules.nations.get(civilization_of(world, seat))
    names = [*table.settlement_names, *table.city_names] if table else []
    names = names or [world.nation(seat).name]
    yield from names
    prefixes = world.rules.settlements.name_prefixes
    bare = [name for name in names if name.partition(" ")[0] not in prefixes]
    yield from (f"{prefix} {name}" for prefix in prefixes for name in bare)
    yield from (f"{name} {number}" for number in count(2) for name in names)
