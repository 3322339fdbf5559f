"""Legacies, the end of the age, and the record of a game that its epilogue draws on."""

from typing import Annotated

from entrepot.core.checks import Names
from entrepot.core.ids import Seat, Tile
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule

_LEGACIES = ("economic", "religious", "independent_powers", "colonial_war")
LegacyId = Annotated[str, Names("legacy", also=_LEGACIES)]


class Legacy(Rule, frozen=True):
    name: str
    about: str
    epilogue: str
    """What it means for the age to come."""


class AgeRules(Rule, frozen=True):
    last_turn: Natural = 0
    """0 if the game does not end by these rules."""
    legacies: dict[LegacyId, Legacy] = {}
    legacy_points: Natural = 0
    monopoly_points: Natural = 0
    gold_per_point: Positive = 1


class Series(Record):
    """One nation's figures at the end of each turn from `first_turn` on."""

    first_turn: int
    figures: dict[str, list[int]] = {}


class Mark(Record):
    """From this turn on the tile held this settlement, or none if the name is empty."""

    turn: int
    tile: Tile
    seat: Seat
    name: str = ""
    outpost: bool = False


class Chronicle(Record):
    series: dict[Seat, Series] = {}
    marks: list[Mark] = []


class LegacyCompleted(Event, frozen=True):
    legacy: str

    text = "A legacy is completed by {seat:seat}: {legacy:name}."
    rank = Rank.NOTABLE
    public = True


class NationFell(Event, frozen=True):
    text = "The last {seat:adjective} settlement is lost, and that nation is out of the game."
    rank = Rank.URGENT
    public = True
