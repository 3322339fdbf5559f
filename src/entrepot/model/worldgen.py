"""The numbers that shape generated maps."""

from itertools import groupby
from typing import Annotated

from msgspec import Meta

from entrepot.model.base import Natural, Percent, Positive, Rule

BySetting = tuple[Positive, Positive, Positive]
Oval = tuple[int, int, Positive, Positive]
"""Centre x and y, then half-width and half-height, in percent of a sector."""


class Size(Rule, frozen=True):
    width: Annotated[int, Meta(ge=30, le=400)]
    height: Annotated[int, Meta(ge=30, le=400)]
    deposit_percent: Positive = 100


class Band(Rule, frozen=True):
    start: Natural
    ground: str


class WetGround(Rule, frozen=True):
    becomes: str
    percent: Percent


class Cover(Rule, frozen=True):
    mountain_percent: Percent
    hill_percent: Percent
    range_spacing: Positive
    wet: dict[str, WetGround]


class Rivers(Rule, frozen=True):
    shortest: Positive
    major_percent: Percent
    longest_major: Positive


class NewWorld(Rule, frozen=True):
    nominal_width: Positive
    nominal_height: Positive
    land_percent: BySetting
    feature_size: BySetting
    centring: BySetting
    side_margin: Natural
    most_islets: Natural
    most_lakes: Positive
    bands: Annotated[list[Band], Meta(min_length=1)]
    band_blur: Natural
    rows_per_warmth: Natural
    wetness: BySetting
    forest_percent: BySetting
    rivers: Natural
    rivers_per_step: Natural
    lane_offing: Positive
    start_rows: Positive


class Patch(Rule, frozen=True):
    """A part of a sector with a ground of its own, such as a jungle or a desert."""

    at: Oval
    ground: str
    forest_percent: Percent


class Sector(Rule, frozen=True):
    """A north-south slice of the world. Its ovals are shifted by lot and roughened."""

    width: Annotated[int, Meta(ge=1, le=100)]
    land: str = ""
    masses: list[Oval] = []
    seas: list[Oval] = []
    straits: list[Oval] = []
    """One of these, by lot, is cut to let the sector's seas out."""
    capes: Natural = 0
    bays: Natural = 0
    islands: Natural = 0
    island_size: Positive = 1
    patches: list[Patch] = []
    forest_percent: Percent = 0
    lane: tuple[Percent, Percent, Percent] | None = None
    """Where the high seas run, always open water: x, then the first and last y."""


class DepositSite(Rule, frozen=True):
    on: Annotated[list[str], Meta(min_length=1)]
    """The terrains it prefers; it lies at sea if the first is water."""
    land: str = ""
    """Its only land; with none, it is found in all of them."""


class ThreeLands(Rule, frozen=True):
    sectors: dict[str, Sector]
    bands: Annotated[list[Band], Meta(min_length=1)]
    """Each starts at a percentage of the way from the equator to a pole."""
    band_blur: Natural
    squares_per_river: Positive
    coastal_waters: Natural
    deposits: dict[str, DepositSite]
    regional_deposits: Natural
    universal_deposits: Natural
    lode_sizes: Annotated[list[Positive], Meta(min_length=1)]
    """How many deposits lie together, group after group."""
    late_percent: Percent
    late_turns: Positive
    deposits_at_capital: Natural
    deposits_at_city: Natural
    forests_at_city: Natural
    city_spacing: Positive
    open_ground: list[list[str]]
    """The kinds of country, besides coast, that an invasion may come across."""
    farmland: str = ""
    fields_at_city: Natural = 0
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
