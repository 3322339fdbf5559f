"""A 1994 save on its way into a game."""

from collections import Counter
from dataclasses import dataclass, field

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.core.texts import ENGLISH, reading_in, text
from entrepot.kernel import Settlement, Unit, World
from entrepot.kernel.land import SITE
from entrepot.storage.original.layout import Record


@dataclass
class Source:
    """What each topic's importer reads and fills in. Importers set state and emit nothing."""

    save: Record
    world: World
    seats: dict[int, Seat] = field(default_factory=dict)
    """By the file's nation number. A nation with no entry is left out, with all it owns."""
    colonies: dict[int, Settlement] = field(default_factory=dict)
    """By their place in the file, as are the units."""
    units: dict[int, Unit] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)

    def tile(self, x: int, y: int) -> Tile:
        """NOWHERE if it is off the map."""
        return self.world.grid.tile(x, y)

    def has_site(self, tile: Tile) -> bool:
        return bool(self.world.map.features[tile] & SITE)

    def is_free_land(self, tile: Tile) -> bool:
        """Whether a colony or village can stand here."""
        return tile != NOWHERE and not self.world.terrain(tile).water and not self.has_site(tile)

    def leave_out(self, what: str, **facts: str) -> None:
        """Tell the player, in the English that a save keeps. What is said again is counted."""
        with reading_in(ENGLISH):
            self.left_out[text(f"left-out-{what}", **facts)] += 1
