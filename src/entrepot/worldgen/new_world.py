"""The New World: land between a western and an eastern sea, with Europe off the map."""

import numpy as np

from entrepot.core.dice import Dice
from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.kernel import Ruleset
from entrepot.kernel.land import Map
from entrepot.worldgen import ground
from entrepot.worldgen.fields import ONE, Field, Mask, highest, rough_noise, tiles_of, white_noise
from entrepot.worldgen.rivers import run_rivers
from entrepot.worldgen.sketch import (
    ARCTIC,
    SEA_LANE,
    TUNDRA,
    Sketch,
    smoothed,
    without_corner_joins,
)

_POLAR_ROWS = 3


def generate(
    rules: Ruleset,
    dice: Dice,
    land_mass: int = 1,
    land_form: int = 1,
    temperature: int = 1,
    climate: int = 1,
    size: str = "standard",
) -> Map:
    """A new map. Each of the four settings is 0, 1 or 2."""
    plan = rules.worldgen.new_world
    cover = rules.worldgen.cover
    dimensions = rules.worldgen.sizes[size]
    sketch = Sketch(rules, dimensions.width, dimensions.height, wraps=False)

    land = _outline(sketch, dice, land_mass, land_form)
    ground.lay_bands(sketch, land, _latitude(sketch, dice, temperature), plan.bands)
    _freeze_poles(sketch, dice, land)
    temperate = land & (_rows_from_pole(sketch) >= _POLAR_ROWS)
    ground.raise_relief(sketch, dice, temperate, cover)
    ground.water_ground(sketch, ground.moisture(sketch, dice), cover, plan.wetness[climate])
    ground.plant_forests(sketch, dice, temperate, plan.forest_percent[climate])

    rivers = plan.rivers + plan.rivers_per_step * (land_mass + climate)
    rivers = rivers * land.size // (plan.nominal_width * plan.nominal_height)
    run_rivers(sketch, dice, rules.worldgen.rivers, rivers)
    _mark_sea_lanes(sketch, land)
    return sketch.finished(resource_seed=dice.roll(0, 15))


def start_squares(rules: Ruleset, map: Map, dice: Dice, humans: list[bool]) -> list[int]:
    """Where each seat's first ship lies. Humans get the rows nearest the equator."""
    seats = len(humans)
    spread = max(seats, rules.worldgen.new_world.start_rows)
    rows = dice.shuffled([map.height // (spread + 1) * (n + 1) for n in range(spread)])
    central = sorted(rows, key=lambda row: abs(2 * row - min(rows) - max(rows)))[: sum(humans)]
    others = list(rows)
    for row in central:
        others.remove(row)  # rows repeat where there are more starts than the map has rows

    sketch = Sketch.of(rules, map)
    free = _eastern_berths(sketch)
    squares = []
    for human in humans:
        row = central.pop() if human else others.pop()
        # Nearest the row, then westernmost: a drawn map may have no lane in the row itself.
        berth = highest(-np.abs(sketch.y - row) * map.width - sketch.x, free, 1)
        if not berth.any():
            raise BadInput(text("worldgen-too-little-sea"))
        free = free & ~berth
        squares += tiles_of(berth)
    return squares


def _eastern_berths(sketch: Sketch) -> Mask:
    """The squares where a ship may start: the eastern sea lane, or what a map has instead."""
    inside = (_rows_from_pole(sketch) > 0) & (sketch.x < sketch.width - 1)
    water, lanes = sketch.water() & inside, sketch.having(SEA_LANE) & inside
    shore = np.where(~sketch.water(), sketch.x, 0).max(axis=1, keepdims=True)
    east = (sketch.x >= sketch.width // 2) & (sketch.x > shore)
    for berths in (lanes & east, water & east, lanes):
        if berths.sum() >= sketch.height // 2:
            return berths
    return water


def _rows_from_pole(sketch: Sketch) -> Field:
    rows: Field = np.minimum(sketch.y, sketch.height - 1 - sketch.y)
    return rows


def _outline(sketch: Sketch, dice: Dice, land_mass: int, land_form: int) -> Mask:
    plan = sketch.rules.worldgen.new_world
    from_side = np.minimum(sketch.x, sketch.width - 1 - sketch.x)
    # Land may reach one pole; ships pass round the other end.
    passage = sketch.y if dice.roll(0, 1) else sketch.height - 1 - sketch.y
    allowed = (from_side >= plan.side_margin) & (_rows_from_pole(sketch) > 0)
    allowed &= passage > _POLAR_ROWS

    cell = plan.feature_size[land_form] * sketch.width // plan.nominal_width
    across = (2 * sketch.x - sketch.width) * ONE // sketch.width
    down = (2 * sketch.y - sketch.height) * ONE // sketch.height
    off_centre = (across**4 // ONE**3 * 3 + across**2 // ONE + down**2 * 3 // 2 // ONE) // 2
    height = rough_noise(dice, sketch.shape, cell) - off_centre * plan.centring[land_form] // 100
    wanted = sketch.width * sketch.height * plan.land_percent[land_mass] // 100
    # Smoothing eats thin land, so the second pass makes up what the first one lost.
    lost = wanted - int(smoothed(highest(height, allowed, wanted)).sum())
    land = smoothed(highest(height, allowed, wanted + lost)) & allowed

    offshore = allowed & np.isin(sketch.distance_to(land), (2, 3, 4))
    land |= highest(white_noise(dice, sketch.shape), offshore, dice.roll(0, plan.most_islets))
    heart = sketch.distance_to(~land) > 2
    land &= ~highest(white_noise(dice, sketch.shape), heart, dice.roll(1, plan.most_lakes))
    return without_corner_joins(land)


def _latitude(sketch: Sketch, dice: Dice, temperature: int) -> Field:
    """Rows from the equator on a map of the nominal height, blurred and shifted by warmth."""
    plan = sketch.rules.worldgen.new_world
    rows = np.abs(sketch.y - sketch.height // 2) * plan.nominal_height // sketch.height
    noise = np.clip(2 * rough_noise(dice, sketch.shape, 4) + ONE // 2, -ONE, ONE)
    blur = (noise + ONE) * plan.band_blur // (2 * ONE)
    latitude: Field = rows - blur - plan.rows_per_warmth * (temperature - 1)
    return latitude


def _freeze_poles(sketch: Sketch, dice: Dice, land: Mask) -> None:
    from_pole = _rows_from_pole(sketch)
    fringe = land & (from_pole == 2)
    sketch.paint(fringe, TUNDRA)
    sketch.paint(fringe & (white_noise(dice, sketch.shape) > 0), ARCTIC)
    sketch.paint((from_pole == 0) | (land & (from_pole == 1)), ARCTIC)


def _mark_sea_lanes(sketch: Sketch, land: Mask) -> None:
    offing = sketch.rules.worldgen.new_world.lane_offing
    near_land = sketch.distance_to(land) < offing
    last_near = np.where(near_land, sketch.x, 0).max(axis=1, keepdims=True)
    eastern = (sketch.x > last_near) & (sketch.x >= sketch.width // 2)
    edges = (sketch.x <= 1) | (sketch.x >= sketch.width - 2)
    sketch.paint(sketch.water() & (eastern | edges), SEA_LANE)
