"""What covers the land: relief, belts of climate, marshes, forests and polar ice."""

import numpy as np

from entrepot.core.dice import Dice
from entrepot.kernel.worldgen import Band, Cover
from entrepot.worldgen.fields import (
    ONE,
    Field,
    Mask,
    highest,
    rough_noise,
    share,
    smooth_noise,
    white_noise,
)
from entrepot.worldgen.sketch import HILLS, MOUNTAINS, Sketch


def lay_bands(sketch: Sketch, land: Mask, latitude: Field, bands: list[Band]) -> None:
    """Give the land the ground of its band; bands are listed from the equator."""
    sketch.paint(land, bands[0].ground)
    for band in bands[1:]:
        sketch.paint(land & (latitude >= band.start), band.ground)


def raise_relief(sketch: Sketch, dice: Dice, land: Mask, cover: Cover) -> None:
    """Mountains in inland ranges, and hills scattered more widely."""
    inland = sketch.distance_to(~land)
    # The line where smooth noise changes sign is long and winding, as a range is.
    ridge = -np.abs(smooth_noise(dice, sketch.shape, cover.range_spacing))
    uplift = 5 * ridge + smooth_noise(dice, sketch.shape, cover.range_spacing // 2 + 1) // 2
    uplift += np.minimum(inland, 3) * ONE // 2 + white_noise(dice, sketch.shape) // 2
    mountains = highest(uplift, land, share(land, cover.mountain_percent))
    scatter = white_noise(dice, sketch.shape) + ridge // 2
    hills = highest(scatter, land & ~mountains, share(land, cover.hill_percent))
    sketch.paint(mountains, MOUNTAINS)
    sketch.paint(hills, HILLS)


def moisture(sketch: Sketch, dice: Dice) -> Field:
    """High by the sea, low inland and in the lee of ranges, which is their east."""
    inland = np.minimum(sketch.distance_to(sketch.water()), 6)
    wetness: Field = rough_noise(dice, sketch.shape, 4) - inland * ONE // 4
    mountains = sketch.having(MOUNTAINS)
    for step in (1, 2, 3):
        wetness -= np.roll(mountains, step, axis=1) * (ONE // 4)
    return wetness


def water_ground(sketch: Sketch, wetness: Field, cover: Cover, percent: int = 100) -> None:
    """Turn the wettest part of each ground into its wet form; `percent` scales how much."""
    changes = []
    for name, wet in cover.wet.items():
        ground = sketch.having(name)
        count = share(ground, wet.percent * percent // 100)
        changes.append((highest(wetness, ground, count), wet.becomes))
    for where, terrain in changes:
        sketch.paint(where, terrain)


def plant_forests(sketch: Sketch, dice: Dice, area: Mask, percent: int) -> None:
    """Forest that share of the area's flat land: most of the coast, least of the heart."""
    flat = area & sketch.having(*forests(sketch))
    inland = np.minimum(sketch.distance_to(sketch.water()), 6)
    vigour = rough_noise(dice, sketch.shape, 4) + white_noise(dice, sketch.shape) // 3
    plant(sketch, highest(vigour - inland * ONE // 5, flat, share(flat, percent)))


def forests(sketch: Sketch) -> dict[str, str]:
    """The forest that grows on each open ground."""
    terrains = sketch.rules.terrains.items()
    return {terrain.clears_to: name for name, terrain in terrains if terrain.clears_to}


def plant(sketch: Sketch, where: Mask) -> None:
    for ground, forest in forests(sketch).items():
        sketch.paint(where & sketch.having(ground), forest)
