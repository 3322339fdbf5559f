"""Where the first cities stand, and which of them an invasion takes."""

from dataclasses import dataclass, field

import numpy as np

from entrepot.core.dice import Dice
from entrepot.kernel.worldgen import ThreeLands
from entrepot.worldgen.fields import ONE, Field, Mask, highest, tiles_of, white_noise
from entrepot.worldgen.ground import forests, plant
from entrepot.worldgen.sketch import ARCTIC, HILLS, MOUNTAINS, Sketch

# A site's worth is the food around it; these weigh the other requests against that.
_ELBOW_ROOM, _ENOUGH_ELBOW_ROOM = 8, 14
_NEARNESS = 12
_COAST = 10
_CHANCE = 8
_FARTHEST_CITY = 12
_SMALLEST_HOME_ISLAND = 40
_INVASION_REACH = 8


@dataclass(frozen=True)
class Home:
    """What one civilization needs from the map."""

    land: str
    cities: int
    lost_to_invasion: int = 0


@dataclass
class Holding:
    """One civilization's sites, its capital first."""

    cities: list[int]
    invaded: list[int] = field(default_factory=list)


def choose_sites(
    sketch: Sketch, dice: Dice, plan: ThreeLands, homes: list[Home]
) -> list[Holding] | None:
    """Sites for every home, or None if this world has no room for them."""
    survey = _Survey(sketch, dice, plan)
    holdings = [Holding([]) for _ in homes]
    # One city each in turn, so that nobody is hemmed in before choosing a capital.
    for rank in range(max(home.cities for home in homes)):
        for index in dice.shuffled(list(range(len(homes)))):
            if rank < homes[index].cities:
                site = survey.take(homes[index].land, holdings[index].cities)
                if site is None:
                    return None
                holdings[index].cities.append(site)

    for home, holding in zip(homes, holdings, strict=True):
        if home.lost_to_invasion:
            holding.invaded = most_exposed(sketch, plan, holding.cities)[: home.lost_to_invasion]
            kept = [site for site in holding.cities if site not in holding.invaded]
            holding.cities = sorted(kept, key=lambda site: not survey.harbours.flat[site])
            if not survey.harbours.flat[holding.cities[0]]:
                return None
    return holdings


def most_exposed(sketch: Sketch, plan: ThreeLands, cities: list[int]) -> list[int]:
    """The cities by how near they lie to their largest stretch of desert, steppe or coast."""
    near = np.logical_or.reduce([sketch.around(site, _INVASION_REACH) for site in cities])
    water = sketch.water()
    kinds = [sketch.having(*terrains) for terrains in plan.open_ground]
    kinds.append(water & (sketch.distance_to(~water) == 1))
    stretches = [sketch.largest(kind & near) for kind in kinds if (kind & near).any()]
    stretch = max(stretches, key=lambda squares: int(squares.sum()))
    return sorted(cities, key=lambda site: int(sketch.steps_from(site)[stretch].sum()))


class _Survey:
    def __init__(self, sketch: Sketch, dice: Dice, plan: ThreeLands) -> None:
        self.sketch, self.spacing = sketch, plan.city_spacing
        ground = ~sketch.water()
        self.landmass = sketch.regions(ground)
        roomy = np.bincount(self.landmass.ravel())[self.landmass] >= _SMALLEST_HOME_ISLAND
        self.free = ground & roomy & ~sketch.having(MOUNTAINS, HILLS, ARCTIC)
        self.harbours = ground & (sketch.distance_to(sketch.open_sea()) == 1)
        self.worth = _fertility(sketch) + white_noise(dice, sketch.shape) * _CHANCE // ONE
        self.capitals = sketch.nowhere()

    def take(self, land: str, own: list[int]) -> int | None:
        sketch = self.sketch
        among = self.free & sketch.in_land(land)
        if own:
            from_capital = sketch.steps_from(own[0])
            among &= from_capital <= _FARTHEST_CITY
            overland = among & (self.landmass == self.landmass.flat[own[0]])
            among = overland if overland.any() else among
            worth = self.worth - _NEARNESS * from_capital + _COAST * self.harbours
        else:
            among &= self.harbours
            apart = np.minimum(sketch.distance_to(self.capitals), _ENOUGH_ELBOW_ROOM)
            worth = self.worth + _ELBOW_ROOM * apart
        for site in tiles_of(highest(worth, among, 1)):
            self.free &= ~sketch.around(site, self.spacing - 1)
            self.capitals.flat[site] = not own
            return site
        return None


def _fertility(sketch: Sketch) -> Field:
    """Food within two squares, and a little for having any timber and ore at all."""
    food, lumber, ore = (_within_reach(sketch, good) for good in ("food", "lumber", "ore"))
    worth: Field = food + 2 * np.minimum(lumber, 8) + np.minimum(ore, 4)
    return worth


def _within_reach(sketch: Sketch, good: str) -> Field:
    yields = [0] + [terrain.yields.get(good, 0) for terrain in sketch.rules.terrains.values()]
    layer = np.array(yields, dtype=np.int64)[sketch.terrain]
    total = np.zeros(sketch.shape, dtype=np.int64)
    for down in range(-2, 3):
        for across in range(-2, 3):
            total += np.roll(layer, (down, across), axis=(0, 1))
    return total


def provide_timber(sketch: Sketch, dice: Dice, plan: ThreeLands, site: int) -> None:
    """A city without lumber could never build, so its outskirts are given what woods they lack."""
    reach = reach_of(sketch, site) & ~sketch.around(site, 0)
    forest_on = forests(sketch)
    missing = plan.forests_at_city - int((reach & sketch.having(*forest_on.values())).sum())
    outermost = 4 * ONE * sketch.steps_from(site) + white_noise(dice, sketch.shape)
    plant(sketch, highest(outermost, reach & sketch.having(*forest_on), missing))


def provide_fields(sketch: Sketch, dice: Dice, plan: ThreeLands, site: int) -> None:
    """Food decides how fast a people grows, so a city on poor ground has cleared what it lacks."""
    if not plan.farmland:
        return
    reach = reach_of(sketch, site) & ~sketch.around(site, 0)
    forest_on, fields = forests(sketch), reach & sketch.having(plan.farmland)
    innermost = white_noise(dice, sketch.shape) - 4 * ONE * sketch.steps_from(site)
    woods = reach & sketch.having(*forest_on.values())
    timber = highest(-innermost, woods, plan.forests_at_city)
    arable = (reach & sketch.having(*forest_on) | woods) & ~timber & ~fields
    sketch.paint(highest(innermost, arable, plan.fields_at_city - int(fields.sum())), plan.farmland)


def reach_of(sketch: Sketch, site: int) -> Mask:
    """The squares that a city there works: two steps out, without the corners."""
    straight = np.abs(sketch.y - site // sketch.width) < 2
    across = (sketch.x - site % sketch.width + 1) % sketch.width <= 2
    reach: Mask = sketch.around(site, 2) & (straight | across)
    return reach
