"""A map while it is being drawn, and the geometry that drawing needs."""

import numpy as np
from scipy import ndimage

from entrepot.kernel import Ruleset
from entrepot.kernel.land import Map
from entrepot.worldgen.fields import Field, Mask, tiles_of

OCEAN = "ocean"
SEA_LANE = "sea_lane"
ARCTIC = "arctic"
TUNDRA = "tundra"
HILLS = "hills"
MOUNTAINS = "mountains"

_EIGHT_WAYS = np.ones((3, 3), dtype=np.bool_)


class Sketch:
    """The layers of a map as arrays, with terrain painted by name. It starts as open ocean."""

    def __init__(self, rules: Ruleset, width: int, height: int, wraps: bool) -> None:
        self.rules = rules
        self.width, self.height, self.wraps = width, height, wraps
        self.shape = (height, width)
        self.y: Field = np.indices(self.shape, dtype=np.int64)[0]
        self.x: Field = np.indices(self.shape, dtype=np.int64)[1]
        self._codes = {name: code for code, name in enumerate(rules.terrains, start=1)}
        self.terrain = np.full(self.shape, self._codes[OCEAN], dtype=np.uint8)
        self.features = np.zeros(self.shape, dtype=np.uint8)
        self.deposit = np.zeros(self.shape, dtype=np.uint8)
        self.land = np.zeros(self.shape, dtype=np.uint8)

    @classmethod
    def of(cls, rules: Ruleset, map: Map) -> "Sketch":
        """A copy of a finished map, for choosing places on it."""
        sketch = cls(rules, map.width, map.height, map.wraps)
        sketch.terrain.flat[:] = np.frombuffer(map.terrain, dtype=np.uint8)
        sketch.features.flat[:] = np.frombuffer(map.features, dtype=np.uint8)
        sketch.deposit.flat[:] = np.frombuffer(map.deposit, dtype=np.uint8)
        sketch.land.flat[:] = np.frombuffer(map.land, dtype=np.uint8)
        return sketch

    def finished(self, resource_seed: int) -> Map:
        return Map(
            width=self.width,
            height=self.height,
            wraps=self.wraps,
            terrain=bytearray(self.terrain.tobytes()),
            features=bytearray(self.features.tobytes()),
            resource=bytearray(self.width * self.height),
            deposit=bytearray(self.deposit.tobytes()),
            land=bytearray(self.land.tobytes()),
            resource_seed=resource_seed,
        )

    def paint(self, where: Mask, terrain: str) -> None:
        self.terrain[where] = self._codes[terrain]

    def having(self, *terrains: str) -> Mask:
        return np.isin(self.terrain, [self._codes[name] for name in terrains])

    def water(self) -> Mask:
        return self.having(OCEAN, SEA_LANE)

    def in_land(self, land: str) -> Mask:
        inside: Mask = self.land == list(self.rules.lands).index(land) + 1
        return inside

    def nowhere(self) -> Mask:
        return np.zeros(self.shape, dtype=np.bool_)

    def around(self, tile: int, radius: int) -> Mask:
        """The squares within `radius` steps of a tile."""
        return self.steps_from(tile) <= radius

    def steps_from(self, tile: int) -> Field:
        y, x = divmod(tile, self.width)
        across = np.abs(self.x - x)
        if self.wraps:
            across = np.minimum(across, self.width - across)
        steps: Field = np.maximum(across, np.abs(self.y - y))
        return steps

    def distance_to(self, mask: Mask) -> Field:
        """Steps from each square to the nearest square of the mask."""
        if not mask.any():
            return np.full(self.shape, self.width + self.height, dtype=np.int64)
        margin = self.width // 2 if self.wraps else 0
        padded = np.pad(~mask, ((0, 0), (margin, margin)), mode="wrap")
        steps = np.asarray(ndimage.distance_transform_cdt(padded), dtype=np.int64)
        return steps[:, margin : margin + self.width]

    def regions(self, mask: Mask) -> Field:
        """A number for each connected part of the mask, and 0 outside it."""
        labels = np.asarray(ndimage.label(mask, _EIGHT_WAYS)[0], dtype=np.int64)
        if self.wraps:
            for y in tiles_of(mask[:, 0]):
                for beside in range(max(0, y - 1), min(self.height, y + 2)):
                    if mask[beside, -1] and labels[beside, -1] != labels[y, 0]:
                        labels[labels == labels[beside, -1]] = labels[y, 0]
        return labels

    def largest(self, mask: Mask) -> Mask:
        """The largest connected part of a mask that is not empty."""
        labels = self.regions(mask)
        part: Mask = labels == np.bincount(labels[mask]).argmax()
        return part

    def open_sea(self) -> Mask:
        return self.largest(self.water())


def without_corner_joins(land: Mask) -> Mask:
    """The land, filled in wherever two of its squares met only at a corner."""
    land = land.copy()
    while True:
        east = np.roll(land, -1, axis=1)
        falling = land[:-1] & east[1:] & ~east[:-1] & ~land[1:]
        rising = ~land[:-1] & ~east[1:] & east[:-1] & land[1:]
        if not (falling.any() or rising.any()):
            return land
        land[1:] |= falling
        land[:-1] |= rising


def smoothed(land: Mask) -> Mask:
    """The land without specks: each square follows the majority of its 3x3."""
    rows = sum(np.roll(land, step, axis=0).astype(np.int64) for step in (-1, 0, 1))
    block: Field = np.add.reduce([np.roll(rows, step, axis=1) for step in (-1, 0, 1)])
    return block >= 5
