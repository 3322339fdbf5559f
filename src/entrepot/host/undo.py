"""Which commands may be taken back: those that rolled nothing and revealed nothing."""

from collections.abc import Iterable

from entrepot.core.ids import Seat
from entrepot.kernel import Event, World
from entrepot.kernel.base import tag_of
from entrepot.kernel.cursor import is_awaited
from entrepot.systems.units.watch import watched_tiles


class Knowledge:
    """What a seat knew before a command, to be compared with what it knows after."""

    def __init__(self, world: World, seat: Seat) -> None:
        self._world, self._seat = world, seat
        self._settled = self._what_must_not_change()
        self._strangers = self._strangers_in_sight()

    def is_all_there_is(self, events: Iterable[Event]) -> bool:
        return (
            self._what_must_not_change() == self._settled
            and self._strangers_in_sight() <= self._strangers
            and not any(map(self._tells_a_secret, events))
        )

    def _what_must_not_change(self) -> object:
        world, nation = self._world, self._world.nation(self._seat)
        chart = nation.chart
        foreign_sites = {
            tile: (site.seat, site.size, site.walls)
            for tile, site in chart.sites.items()
            if site.seat != self._seat
        }
        return (
            (world.turn, is_awaited(world, self._seat), dict(world.state.rolls)),
            [bytes(layer) for layer in (chart.terrain, chart.resource, chart.deposit)],
            (foreign_sites, dict(nation.stances)),
        )

    def _strangers_in_sight(self) -> set[int]:
        world, seat = self._world, self._seat
        tiles = watched_tiles(world, seat) & world.units_by_tile.keys()
        return {unit.id for tile in tiles for unit in world.units_at(tile) if unit.seat != seat}

    def _tells_a_secret(self, event: Event) -> bool:
        """How a stranger answers, or what hidden counters do to a price, is news."""
        if tag_of(event) == "price_changed":
            return not self._world.state.options.open_books
        return any(getattr(event, party, None) is not None for party in ("other", "village"))
