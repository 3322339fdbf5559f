"""Deposits of trade goods, some of which come to light only later, and natural wonders."""

from itertools import cycle

import numpy as np

from entrepot.core.dice import Dice
from entrepot.kernel.worldgen import Size, ThreeLands
from entrepot.systems.cities.rules import Wonder
from entrepot.systems.land.state import LateDeposit, WonderSite
from entrepot.worldgen.fields import ONE, Mask, highest, tiles_of, white_noise
from entrepot.worldgen.sketch import ARCTIC, MOUNTAINS, OCEAN, Sketch
from entrepot.worldgen.three_lands.sites import Holding, reach_of

_WONDERS_APART = 10
_LODES_APART = 5


def place_wonders(sketch: Sketch, dice: Dice, cities: list[int]) -> list[WonderSite]:
    """The ruleset's wonders, dealt round the lands, apart and out of the first cities' reach."""
    lands = dice.shuffled(list(sketch.rules.lands))
    by_cities = np.logical_or.reduce([sketch.around(site, 3) for site in cities])
    free = ~sketch.water() & ~by_cities
    crowded = sketch.nowhere()
    sites = []
    for index, name in enumerate(dice.shuffled(list(sketch.rules.table(Wonder)))):
        fitting = sketch.having(*sketch.rules.table(Wonder)[name].on)
        appeal = white_noise(dice, sketch.shape) + 4 * ONE * fitting - 8 * ONE * crowded
        for tile in tiles_of(highest(appeal, free & sketch.in_land(lands[index % len(lands)]), 1)):
            sites.append(WonderSite(name, tile))
            free.flat[tile] = False
            crowded |= sketch.around(tile, _WONDERS_APART)
    return sites


class Prospector:
    """Deals each land its deposits: first beside the cities, then wherever the ground suits."""

    def __init__(self, sketch: Sketch, dice: Dice, plan: ThreeLands, taken: list[int]) -> None:
        self.sketch, self.dice, self.plan = sketch, dice, plan
        water = sketch.water()
        self.inshore = sketch.having(OCEAN) & sketch.open_sea() & (sketch.distance_to(~water) == 1)
        self.ashore = ~water & ~sketch.having(ARCTIC)
        # Nobody can work a peak in the middle of a range.
        self.ashore &= sketch.distance_to(self.ashore & ~sketch.having(MOUNTAINS)) <= 1
        self.free = ~sketch.nowhere()
        self.free.flat[taken] = False
        self.codes = {good: code for code, good in enumerate(sketch.rules.goods, start=1)}
        self.late: list[LateDeposit] = []

    def stock(self, land: str, size: Size, holdings: list[Holding]) -> bool:
        """Place one land's deposits; False if they do not all fit."""
        plan = self.plan
        area = self.sketch.in_land(land)
        due: dict[str, int] = {}
        late: dict[str, int] = {}
        for good, site in plan.deposits.items():
            if site.land in (land, ""):
                count = plan.regional_deposits if site.land else plan.universal_deposits
                count = (count * size.deposit_percent + 50) // 100
                late[good] = (count * plan.late_percent + 50) // 100
                due[good] = count - late[good]

        self._endow_cities(land, area, holdings, due)
        for good in due:
            tiles = self._lodes(good, area, due[good] + late[good])
            if len(tiles) < due[good] + late[good]:
                return False
            self.sketch.deposit.flat[tiles[late[good] :]] = self.codes[good]
            for tile in tiles[: late[good]]:
                self.late.append(LateDeposit(self.dice.roll(1, plan.late_turns), tile, good))
        return True

    def _endow_cities(
        self, land: str, area: Mask, holdings: list[Holding], due: dict[str, int]
    ) -> None:
        """Give every starting city something of its land's own to trade."""
        regional = [good for good in due if self.plan.deposits[good].land == land]
        wants = []
        for holding in holdings:
            wants += holding.cities[:1] * self.plan.deposits_at_capital
        for holding in holdings:
            wants += holding.cities[1:] * self.plan.deposits_at_city
        for city in (city for city in wants if area.flat[city]):
            reach = reach_of(self.sketch, city) & area
            for good in sorted(self.dice.shuffled(regional), key=lambda good: -due[good]):
                if due[good] and (tiles := self._choose(good, reach, 1)):
                    self.sketch.deposit.flat[tiles] = self.codes[good]
                    due[good] -= 1
                    break

    def _lodes(self, good: str, area: Mask, count: int) -> list[int]:
        """Deposits lie in tight groups, which make an outpost's small reach worth while."""
        tiles: list[int] = []
        apart = area.copy()
        sizes = cycle(self.plan.lode_sizes)
        while len(tiles) < count:
            heart = self._choose(good, apart, 1) or self._choose(good, area, 1)
            if not heart:
                break
            more = min(next(sizes), count - len(tiles)) - 1
            beside = area & self.sketch.around(heart[0], 1)
            tiles += heart + (self._choose(good, beside, more) if more else [])
            apart &= ~self.sketch.around(heart[0], _LODES_APART)
        return self.dice.shuffled(tiles)

    def _choose(self, good: str, area: Mask, count: int) -> list[int]:
        suits = self.plan.deposits[good].on
        element = self.inshore if suits[0] == OCEAN else self.ashore
        appeal = white_noise(self.dice, area.shape) + 4 * ONE * self.sketch.having(*suits)
        chosen = highest(appeal, area & element & self.free, count)
        self.free &= ~chosen
        return self.dice.shuffled(tiles_of(chosen))
