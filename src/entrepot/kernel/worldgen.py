"""The numbers that shape generated maps."""

from itertools import groupby
from typing import Annotated

from msgspec import Meta

from entrepot.core.ids import GoodId, LandId, TerrainId
from entrepot.kernel.base import Natural, Percent, Positive, Rule
from entrepot.kernel.limits import Count, Few, PositiveCount, PositiveRadius

BySetting = tuple[Positive, Positive, Positive]
Oval = tuple[int, int, Positive, Positive]
"""Centre x and y, then half-width and half-height, in percent of a sector."""


class Size(Rule, frozen=True):
    width: Annotated[int, Meta(ge=30, le=400)]
    height: Annotated[int, Meta(ge=30, le=400)]
    deposit_percent: PositiveCount = 100


class Band(Rule, frozen=True):
    start: Natural
    ground: TerrainId


class WetGround(Rule, frozen=True):
    becomes: TerrainId
    percent: Percent


class Cover(Rule, frozen=True):
    mountain_percent: Percent
    hill_percent: Percent
    range_spacing: PositiveRadius
    wet: dict[TerrainId, WetGround]


class Rivers(Rule, frozen=True):
    shortest: PositiveCount
    major_percent: Percent
    longest_major: PositiveCount


class NewWorld(Rule, frozen=True):
    nominal_width: PositiveCount
    nominal_height: PositiveCount
    land_percent: BySetting
    feature_size: BySetting
    centring: BySetting
    side_margin: Count
    most_islets: Count
    most_lakes: PositiveCount
    bands: Annotated[list[Band], Meta(min_length=1)]
    band_blur: Count
    rows_per_warmth: Count
    wetness: BySetting
    forest_percent: BySetting
    rivers: Count
    rivers_per_step: Count
    lane_offing: PositiveCount
    start_rows: PositiveCount


class Patch(Rule, frozen=True):
    """A part of a sector with a ground of its own, such as a jungle or a desert."""

    at: Oval
    ground: TerrainId
    forest_percent: Percent


class Sector(Rule, frozen=True):
    """A north-south slice of the world. Its ovals are shifted by lot and roughened."""

    width: Annotated[int, Meta(ge=1, le=100)]
    land: LandId = ""
    masses: list[Oval] = []
    seas: list[Oval] = []
    straits: list[Oval] = []
    """One of these, by lot, is cut to let the sector's seas out."""
    capes: Count = 0
    bays: Count = 0
    islands: Count = 0
    island_size: PositiveCount = 1
    patches: list[Patch] = []
    forest_percent: Percent = 0
    lane: tuple[Percent, Percent, Percent] | None = None
    """Where the high seas run, always open water: x, then the first and last y."""


class DepositSite(Rule, frozen=True):
    on: Annotated[list[TerrainId], Meta(min_length=1)]
    """The terrains it prefers; it lies at sea if the first is water."""
    land: LandId = ""
    """Its only land; with none, it is found in all of them."""


class ThreeLands(Rule, frozen=True):
    sectors: dict[str, Sector]
    bands: Annotated[list[Band], Meta(min_length=1)]
    """Each starts at a percentage of the way from the equator to a pole."""
    band_blur: Count
    squares_per_river: PositiveCount
    coastal_waters: Count
    deposits: dict[GoodId, DepositSite]
    regional_deposits: Few
    universal_deposits: Few
    lode_sizes: Annotated[list[PositiveCount], Meta(min_length=1)]
    """How many deposits lie together, group after group."""
    late_percent: Percent
    late_turns: PositiveCount
    deposits_at_capital: Count
    deposits_at_city: Count
    forests_at_city: Count
    city_spacing: PositiveRadius
    open_ground: list[list[TerrainId]]
    """The kinds of country, besides coast, that an invasion may come across."""
    farmland: TerrainId = ""
    fields_at_city: Count = 0
    """A starting city has this much farmland in reach, as far as its hills and timber allow."""

    def lands_joined_to(self, land: str) -> list[str]:
        """Those in its unbroken run of continents, itself included."""
        for _, run in groupby(self.sectors.values(), key=lambda sector: bool(sector.masses)):
            lands = [sector.land for sector in run if sector.land]
            if land in lands:
                return lands
        return []


class Worldgen(Rule, frozen=True):
    sizes: dict[str, Size]
    cover: Cover
    rivers: Rivers
    new_world: NewWorld
    three_lands: ThreeLands | None = None
    """With this table, games are played on the three lands instead of the New World."""
