"""Whole-map arrays, indexed [y, x]: smooth noise, and picking squares by it."""

import numpy as np
from numpy.typing import NDArray

from entrepot.core.dice import Dice

Field = NDArray[np.int64]
Mask = NDArray[np.bool_]

ONE = 1024
"""The fixed-point unit of fields."""


def white_noise(dice: Dice, shape: tuple[int, ...]) -> Field:
    """Independent values from -ONE to ONE."""
    rows, columns = shape
    draws = dice.noise(rows * columns).astype(np.int64).reshape(rows, columns)
    return draws % (2 * ONE + 1) - ONE


def smooth_noise(dice: Dice, shape: tuple[int, ...], cell: int) -> Field:
    """Rolling values from -ONE to ONE, with crests about `cell` squares wide and no seam."""
    rows, columns = shape
    knots = white_noise(dice, (max(2, rows // cell), max(2, columns // cell)))
    stretched = _stretch(_stretch(knots, rows).T, columns).T
    # Without a shift, every map would have its crests on the same lattice.
    return np.roll(stretched, (dice.roll(0, rows), dice.roll(0, columns)), axis=(0, 1))


def _stretch(knots: Field, rows: int) -> Field:
    above, part = np.divmod(np.arange(rows, dtype=np.int64) * len(knots) * ONE // rows, ONE)
    eased = (part * part * (3 * ONE - 2 * part) // (ONE * ONE))[:, None]
    below = (above + 1) % len(knots)
    blended: Field = (knots[above] * (ONE - eased) + knots[below] * eased) // ONE
    return blended


def rough_noise(dice: Dice, shape: tuple[int, ...], cell: int) -> Field:
    """Smooth noise with ever finer and fainter detail laid over it, as a coast has."""
    total = np.zeros(shape, dtype=np.int64)
    weight, weights, cell = 100, 0, max(1, cell)
    while cell >= 1:
        total += weight * smooth_noise(dice, shape, cell)
        weights += weight
        weight = weight * 3 // 5
        cell //= 2
    return total // weights


def highest(field: Field, among: Mask, count: int) -> Mask:
    """The `count` squares of `among` where the field is highest; ties go to the first."""
    candidates = np.flatnonzero(among)
    order = np.argsort(-field.ravel()[candidates], kind="stable")
    chosen = np.zeros(among.size, dtype=np.bool_)
    chosen[candidates[order[: max(0, count)]]] = True
    return chosen.reshape(among.shape)


def share(mask: Mask, percent: int) -> int:
    """That percentage of the mask's squares."""
    return int(mask.sum()) * percent // 100


def tiles_of(mask: Mask) -> list[int]:
    """The numbers of the mask's squares, in order."""
    return [int(tile) for tile in np.flatnonzero(mask)]
