"""Explorers, charter points and the outposts that they buy."""

from collections.abc import Iterator
from typing import Final, Literal

from entrepot.core.checks import Draft
from entrepot.core.ids import Seat, SettlementId, TerrainId, Tile, UnitId
from entrepot.core.validation import Fault
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.effects import Boon
from entrepot.model.limits import WIDEST_RADIUS, PositiveRadius, Radius

EXPLORER: Final = "explorer"

VisitGift = Literal[
    "gold", "science", "culture", "influence", "food", "pressure", "rumours", "combat"
]


class Charter(Boon, frozen=True):
    """What sets one civilization's explorers and outposts apart. Its id is the nation's."""

    explorer: str = ""
    outpost: str = ""
    outpost_title: str = "Outpost"
    visit: VisitGift = "gold"
    visit_amount: Natural = 0
    """Of the yield, or the percent in combat, or the tiles that a rumour reveals around."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if self.visit == "rumours" and self.visit_amount > WIDEST_RADIUS:
            cause = f"a radius of {self.visit_amount} is beyond the limit of {WIDEST_RADIUS}"
            yield Fault(("visit_amount",), cause)


class OutpostRules(Rule, frozen=True):
    starting_points: Natural = 0
    cost: Natural = 0
    cost_per_outpost: Natural = 0
    tons_per_point: Positive = 1
    points_per_visit: Natural = 0
    points_per_conquest: Natural = 0
    spacing: PositiveRadius = 1
    reach: PositiveRadius = 1
    gathering_percent: Natural = 0
    empty_strength: Natural = 0
    conversion_percent: Natural = 0
    """Of a settler's price in gold."""
    survey_terrain: TerrainId = ""
    survey_turns: Positive = 1
    survey_radius: Radius = 0
    visit_distance: Radius = 0
    friendly_band: Natural = 0
    """The highest band of alarm in which a power still visits."""
    visit_one_in: Positive = 1
    visitors_gold: Natural = 0
    rally_radius: Radius = 0
    rally_turns: Natural = 0


class CharterAccount(Record):
    points: int = 0
    tons: int = 0
    """Shipped from outposts, and not yet worth a point."""
    conquered: list[int] = []
    """The settlements and powers whose conquest has been paid for."""
    earned: dict[str, int] = {}
    """All the points so far, by cause."""


class MountainSurveyed(Event, frozen=True):
    unit: UnitId
    tile: Tile

    text = "From the summit, an explorer has charted the country around."


class OutpostFounded(Event, frozen=True):
    settlement: SettlementId

    text = "The outpost of {settlement:settlement} is founded."
    rank = Rank.NOTABLE


class OutpostVisited(Event, frozen=True):
    settlement: SettlementId
    other: Seat
    village: int
    gift: str

    text = "Neighbours have come to trade at {settlement:settlement}, bringing {gift:words}."


class OutpostConverted(Event, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} has grown from an outpost into a settlement."
    rank = Rank.NOTABLE


class PowerAnnexed(Event, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} is beaten, and lives on as a settlement of yours."
    rank = Rank.NOTABLE
