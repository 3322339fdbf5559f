"""The wrapping world of three lands: its coasts, ground and high seas."""

import numpy as np

from entrepot.core.dice import Dice
from entrepot.kernel import Ruleset
from entrepot.kernel.worldgen import Size, ThreeLands
from entrepot.worldgen import ground
from entrepot.worldgen.fields import ONE, Mask, rough_noise, smooth_noise
from entrepot.worldgen.rivers import run_rivers
from entrepot.worldgen.sketch import ARCTIC, OCEAN, SEA_LANE, Sketch
from entrepot.worldgen.three_lands.outline import Outline

_SMALLEST_MAINLAND_PERCENT = 50


def draw_world(rules: Ruleset, dice: Dice, plan: ThreeLands, size: Size) -> Sketch | None:
    """One attempt at a world; None if its lands and seas do not connect as they must."""
    sketch = Sketch(rules, size.width, size.height, wraps=True)
    outline = Outline(sketch, dice, plan)
    land, inland_seas = outline.draw()
    ice = (outline.from_pole == 0) | (
        (outline.from_pole == 1) & (smooth_noise(dice, sketch.shape, 3) > 0)
    )
    open_sea = sketch.largest(~land & ~ice)
    if not (_is_joined(sketch, outline, land) and open_sea[inland_seas].all()):
        return None

    _cover(sketch, dice, plan, outline, land)
    sketch.paint(ice, ARCTIC)
    run_rivers(sketch, dice, rules.worldgen.rivers, int(land.sum()) // plan.squares_per_river)
    _name_lands(sketch, plan, outline, land)
    offshore = sketch.distance_to(land) > 1
    sketch.paint(outline.lanes() & open_sea & offshore & sketch.having(OCEAN), SEA_LANE)
    return sketch


def _is_joined(sketch: Sketch, outline: Outline, land: Mask) -> bool:
    """Whether sectors with land that lie side by side are one continent."""
    regions = sketch.regions(land)
    previous = None
    for sector in outline.sectors:
        if not sector.masses:
            previous = None
            continue
        sizes = np.bincount(regions[land & outline.area(sector)], minlength=1)
        mainland = int(sizes.argmax())
        if previous is not None:
            whole = 100 * sizes[mainland] >= _SMALLEST_MAINLAND_PERCENT * sizes.sum()
            if mainland != previous or not whole:
                return False
        previous = mainland
    return True


def _cover(sketch: Sketch, dice: Dice, plan: ThreeLands, outline: Outline, land: Mask) -> None:
    cover = sketch.rules.worldgen.cover
    latitude = np.abs(2 * sketch.y - sketch.height) * 100 // sketch.height
    latitude += rough_noise(dice, sketch.shape, 6) * plan.band_blur // ONE
    ground.lay_bands(sketch, land, latitude, plan.bands)

    forest_percent = np.zeros(sketch.shape, dtype=np.int64)
    for sector in outline.sectors:
        forest_percent[outline.area(sector)] = sector.forest_percent
    for sector in outline.sectors:
        for patch in sector.patches:
            mottled = outline.oval(sector, patch.at) + 2 * rough_noise(dice, sketch.shape, 3)
            sketch.paint(land & (mottled > 0), patch.ground)
            forest_percent[mottled > 0] = patch.forest_percent

    ground.raise_relief(sketch, dice, land, cover)
    ground.water_ground(sketch, ground.moisture(sketch, dice), cover)
    for percent in np.unique(forest_percent):
        ground.plant_forests(sketch, dice, land & (forest_percent == percent), int(percent))


def _name_lands(sketch: Sketch, plan: ThreeLands, outline: Outline, land: Mask) -> None:
    """Give each land its ground and the waters off it."""
    codes = {name: code for code, name in enumerate(sketch.rules.lands, start=1)}
    sector_of = np.zeros(sketch.shape, dtype=np.int64)
    for index, sector in enumerate(outline.sectors):
        sector_of[outline.area(sector)] = index
    # An island that strays over the edge of its sector still belongs to it as a whole.
    regions = sketch.regions(land)
    for region in np.unique(regions[land]):
        body = regions == region
        counts = np.bincount(sector_of[body])
        if 4 * counts.max() > 3 * counts.sum():
            sector_of[body] = counts.argmax()

    ashore = sketch.distance_to(land)
    for index, sector in enumerate(outline.sectors):
        if sector.land:
            off_this_land = sketch.distance_to(land & (sector_of == index))
            own = (off_this_land == ashore) & (ashore <= plan.coastal_waters)
            sketch.land[own] = codes[sector.land]
