"""Rumours of lost cities."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries
from entrepot.core.ids import Seat, TerrainId, Tile, UnitId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Rule
from entrepot.model.limits import Count, PositiveFew, Radius

Outcome = Literal[
    "fountain", "golden_city", "ruins", "mounds", "lost", "nothing", "gift", "shrine", "survivors"
]


class Find(Rule, frozen=True):
    """Gold: `times * (base + the dice + per_skill * skill)`."""

    dice: PositiveFew
    sides: Positive
    times: Positive
    base: Natural = 0
    per_skill: Natural = 0


class RumourRules(Rule, frozen=True):
    one_in: Positive
    """Land tiles for each rumour on a new map."""
    none_on: list[TerrainId]
    table: Annotated[list[Outcome], Entries(1)]
    most_raised: Positive
    luck_per_skill: Natural
    fatal_luck: Natural
    poor_luck: Natural
    fountain_on: list[TerrainId]
    fountain_after: Natural
    fountain_recruits: Count
    city_on: list[TerrainId]
    city_waived_one_in: Positive
    most_cities: Natural
    golden_city: Find
    ruins: Find
    gift: Find
    mound_gold: Find
    mound_treasure: Find
    mound_luck: Natural
    unnoticed_mound_luck: Natural
    notice_distance: Radius
    notice_chance: Natural
    spared_colonists: Natural
    spared_colonies: Natural
    spared_pioneer_colonists: Natural
    shrine_distance: Radius
    shrine_roll: Positive
    shrine_alarm: Natural
    treasure: UnitTypeId


class BurialMounds(Question):
    unit: UnitId
    tile: Tile
    luck: int
    skill: int


class RumourExplored(Event, frozen=True):
    tile: Tile
    outcome: str

    rank = Rank.SILENT


class NothingFound(Event, frozen=True):
    tile: Tile

    text = "The search turns up nothing."
    rank = Rank.NOTABLE


class GoldFound(Event, frozen=True):
    tile: Tile
    source: str
    gold: int

    text = "The expedition comes away with {gold} gold from {source:words}."
    rank = Rank.NOTABLE


class TreasureFound(Event, frozen=True):
    tile: Tile
    unit: UnitId
    source: str
    gold: int

    text = "A treasure of {gold} gold is taken from {source:words}. It must now reach your port."
    rank = Rank.NOTABLE


class FountainFound(Event, frozen=True):
    tile: Tile
    recruits: int

    text = "Word of a fountain of youth brings {recruits} emigrants to your docks."
    rank = Rank.NOTABLE


class ExpeditionLost(Event, frozen=True):
    tile: Tile
    type: str

    text = "Your {type:name} followed the rumour and was never seen again."
    rank = Rank.URGENT


class SurvivorsFound(Event, frozen=True):
    tile: Tile
    unit: UnitId

    text = "A survivor of a lost settlement joins you."
    rank = Rank.NOTABLE


class SacredGroundEntered(Event, frozen=True):
    tile: Tile
    people: Seat

    text = "You have disturbed ground that is sacred to the {people:seat}, and they know it."
    rank = Rank.URGENT
