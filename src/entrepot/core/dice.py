"""Seeded random streams that give the same rolls on any machine."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

# The constants of the SplitMix64 generator.
_MASK = (1 << 64) - 1
_GAMMA = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB


class Dice:
    """One named stream. All it remembers is how often it was rolled, kept in `counts`."""

    def __init__(self, seed: int, name: str, counts: dict[str, int] | None = None) -> None:
        self._key = int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=8).digest())
        self._name = name
        self._counts = {} if counts is None else counts

    def _next(self) -> int:
        count = self._counts[self._name] = self._counts.get(self._name, 0) + 1
        z = (self._key + count * _GAMMA) & _MASK
        z = ((z ^ (z >> 30)) * _MIX_1) & _MASK
        z = ((z ^ (z >> 27)) * _MIX_2) & _MASK
        return z ^ (z >> 31)

    def roll(self, low: int, high: int) -> int:
        """Both ends are included. An empty range gives `low`."""
        return low + self._next() % max(1, high - low + 1)

    def total(self, rolls: int, low: int, high: int) -> int:
        return sum(self.roll(low, high) for _ in range(rolls))

    def chance(self, times: int, out_of: int) -> bool:
        return self.roll(1, out_of) <= times

    def one_in(self, count: int) -> bool:
        return self.chance(1, count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(0, len(items) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """Draw a key in proportion to its weight; at least one must be positive."""
        left = self.roll(1, sum(weights.values()))
        for item, weight in weights.items():
            left -= weight
            if left <= 0:
                return item
        raise ValueError("nothing to draw from")

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.roll(0, last)
            result[last], result[other] = result[other], result[last]
        return result

    def noise(self, count: int) -> NDArray[np.uint16]:
        """Many numbers from one roll, for making maps."""
        z = np.arange(1, count + 1, dtype=np.uint64) * np.uint64(_GAMMA) + np.uint64(self._next())
        z = (z ^ (z >> np.uint64(30))) * np.uint64(_MIX_1)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(_MIX_2)
        return np.asarray(z >> np.uint64(48), dtype=np.uint16)
