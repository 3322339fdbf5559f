"""Rivers: orthogonal paths that run from inland to water or into another river."""

from entrepot.core.dice import Dice
from entrepot.kernel.land import MAJOR_RIVER, MINOR_RIVER
from entrepot.kernel.worldgen import Rivers
from entrepot.worldgen.fields import tiles_of
from entrepot.worldgen.sketch import ARCTIC, HILLS, MOUNTAINS, Sketch

_TRIES_PER_RIVER = 6
# How much likelier a step toward the sea is than one along or away from it.
_DOWNHILL, _LEVEL, _UPHILL = 6, 3, 1


def run_rivers(sketch: Sketch, dice: Dice, rivers: Rivers, most: int) -> None:
    """Draw up to `most` rivers on flat land."""
    basin = _Basin(sketch)
    springs = dice.shuffled([tile for tile in sorted(basin.flat) if basin.inland[tile] > 1])
    drawn = 0
    for spring in springs[: most * _TRIES_PER_RIVER]:
        course = basin.course_from(spring, dice)
        if len(course) < rivers.shortest:
            continue
        basin.wet.update(course)
        sketch.features.flat[course] = MINOR_RIVER
        if dice.roll(1, 100) <= rivers.major_percent:
            sketch.features.flat[course[-dice.roll(1, rivers.longest_major) :]] = MAJOR_RIVER
        drawn += 1
        if drawn == most:
            return


class _Basin:
    def __init__(self, sketch: Sketch) -> None:
        water = sketch.water()
        self.width = sketch.width
        self.wet = set(tiles_of(water))
        self.flat = set(tiles_of(~water & ~sketch.having(HILLS, MOUNTAINS, ARCTIC)))
        self.inland: list[int] = sketch.distance_to(water).ravel().tolist()

    def sides(self, tile: int) -> list[int]:
        x = tile % self.width
        west, east = (x - 1) % self.width, (x + 1) % self.width
        return [tile - self.width, tile + self.width, tile - x + west, tile - x + east]

    def course_from(self, spring: int, dice: Dice) -> list[int]:
        """The squares from a spring to a mouth, or none if the river finds no way."""
        if spring in self.wet:
            return []
        course = [spring]
        while self.wet.isdisjoint(self.sides(course[-1])):
            here = course[-1]
            onward = []
            for tile in self.sides(here):
                doubles_back = any(side in course[:-1] for side in self.sides(tile))
                if tile in self.flat and tile not in course and not doubles_back:
                    onward += [tile] * self._pull(here, tile)
            if not onward:
                return []
            course.append(dice.pick(onward))
        return course

    def _pull(self, here: int, there: int) -> int:
        if self.inland[there] == self.inland[here]:
            return _LEVEL
        return _DOWNHILL if self.inland[there] < self.inland[here] else _UPHILL
