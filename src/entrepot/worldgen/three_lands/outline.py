"""The coasts of the three lands, drawn from each sector's ovals on a warped sheet."""

import numpy as np

from entrepot.core.dice import Dice
from entrepot.kernel.worldgen import Oval, Sector, ThreeLands
from entrepot.worldgen.fields import ONE, Field, Mask, highest, rough_noise, white_noise
from entrepot.worldgen.sketch import Sketch, smoothed, without_corner_joins

# Lengths here are in hundredths of a square unless they say otherwise.
_SQUARE = 100
_LANE_CLEARANCE = 280
_POLAR_SEA = 3
_SHIFT_PERCENT = 6
_GROWTH_PERCENT = (88, 116)


class Outline:
    """Knows where each sector lies once the sheet is warped, so that none has straight sides."""

    def __init__(self, sketch: Sketch, dice: Dice, plan: ThreeLands) -> None:
        self.sketch, self.dice = sketch, dice
        self.sectors = list(plan.sectors.values())
        self.girth = sketch.width * _SQUARE
        self.span = sketch.height * _SQUARE
        self.x: Field = (sketch.x * _SQUARE + self._warp(self.girth // 15)) % self.girth
        self.y: Field = sketch.y * _SQUARE + self._warp(self.span // 9)
        self.from_pole = np.minimum(sketch.y, sketch.height - 1 - sketch.y)

    def _warp(self, reach: int) -> Field:
        noise = rough_noise(self.dice, self.sketch.shape, self.sketch.height // 3)
        shift: Field = noise * reach // ONE
        return shift

    def _edges(self, sector: Sector) -> tuple[int, int]:
        """The sector's western edge and its width."""
        total = sum(each.width for each in self.sectors)
        before = sum(each.width for each in self.sectors[: self.sectors.index(sector)])
        return self.girth * before // total, self.girth * sector.width // total

    def _east_of(self, x: int) -> Field:
        offset: Field = (self.x - x + self.girth // 2) % self.girth - self.girth // 2
        return offset

    def area(self, sector: Sector) -> Mask:
        west, width = self._edges(sector)
        return (self.x >= west) & (self.x < west + width)

    def oval(self, sector: Sector, oval: Oval) -> Field:
        """ONE at the oval's centre, 0 on its rim and negative outside."""
        west, width = self._edges(sector)
        x, y, half_width, half_height = oval
        across = self._east_of(west + width * x // 100) * ONE * 100 // (width * half_width)
        down = (self.y - self.span * y // 100) * ONE * 100 // (self.span * half_height)
        height: Field = np.maximum(ONE - (across**2 + down**2) // ONE, -2 * ONE)
        return height

    def off_lane(self, sector: Sector) -> Field:
        """How far each square is from the sector's lane of high seas."""
        if sector.lane is None:
            return np.full(self.sketch.shape, self.girth, dtype=np.int64)
        west, width = self._edges(sector)
        x, first, last = sector.lane
        y = np.clip(self.y, 0, self.span)
        beyond = np.maximum(self.span * first // 100 - y, y - self.span * last // 100)
        distance: Field = np.maximum(np.abs(self._east_of(west + width * x // 100)), beyond)
        return distance

    def lanes(self) -> Mask:
        return self._off_lanes() < _SQUARE

    def _off_lanes(self) -> Field:
        distance: Field = np.minimum.reduce([self.off_lane(sector) for sector in self.sectors])
        return distance

    def draw(self) -> tuple[Mask, Mask]:
        """The land, and the inland seas that it must leave open to the ocean."""
        sketch = self.sketch
        height = np.full(sketch.shape, -2 * ONE, dtype=np.int64)
        for sector in self.sectors:
            for mass in sector.masses:
                height = np.maximum(height, self.oval(sector, self._varied(mass)))
        room = self._room()
        land = self._roughened(np.minimum(height, room)) > 0
        for sector in self.sectors:
            land = self._fray(sector, land, room)
        land = smoothed(land)
        for sector in self.sectors:
            open_water = sketch.distance_to(land) > sector.island_size + 1
            open_water &= self.area(sector) & (room > 0)
            land |= self._blots(open_water, sector.islands, sector.island_size)

        inland_seas = sketch.nowhere()
        for sector in self.sectors:
            for sea in sector.seas:
                water = smoothed(self._roughened(self.oval(sector, sea)) > 0)
                land &= ~water
                if sector.straits and water.any():
                    inland_seas |= sketch.largest(water)
            if sector.straits:
                land &= self.oval(sector, self.dice.pick(sector.straits)) < 0
        land &= (self.from_pole >= _POLAR_SEA) & (self._off_lanes() > _LANE_CLEARANCE * 2 // 3)
        land = without_corner_joins(land)
        return land, inland_seas & ~land

    def _room(self) -> Field:
        """Falls toward the poles and the lanes, so that coasts there bend instead of being cut."""
        polar = (self.from_pole - _POLAR_SEA - 1) * ONE // 4
        room: Field = np.minimum(polar, (self._off_lanes() - _LANE_CLEARANCE) * ONE // 400)
        return room

    def _varied(self, oval: Oval) -> Oval:
        x, y, half_width, half_height = oval
        roll = self.dice.roll
        return (
            x + roll(-_SHIFT_PERCENT, _SHIFT_PERCENT),
            y + roll(-_SHIFT_PERCENT, _SHIFT_PERCENT) // 2,
            max(1, half_width * roll(*_GROWTH_PERCENT) // 100),
            max(1, half_height * roll(*_GROWTH_PERCENT) // 100),
        )

    def _roughened(self, height: Field) -> Field:
        return height + rough_noise(self.dice, self.sketch.shape, 5)

    def _fray(self, sector: Sector, land: Mask, room: Field) -> Mask:
        """Break up a sector's coast with capes and bays."""
        sketch = self.sketch
        area = self.area(sector) & (room > 0)
        offshore = sketch.distance_to(land)
        reach = max(2, sketch.height // 18)
        capes = self._blots(area & (offshore == 1), sector.capes, reach)
        bays = self._blots(area & (offshore == 2), sector.bays, reach)
        return (land | capes) & ~bays

    def _blots(self, among: Mask, count: int, radius: int) -> Mask:
        """Ragged patches of about that radius, centred on squares picked by lot."""
        sketch = self.sketch
        centres = highest(white_noise(self.dice, sketch.shape), among, count)
        fading = ONE - sketch.distance_to(centres) * ONE // radius
        blots: Mask = fading + rough_noise(self.dice, sketch.shape, 3) * 3 // 2 > ONE // 8
        return blots & (fading >= -ONE // 2)
