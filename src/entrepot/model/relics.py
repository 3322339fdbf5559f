"""Relics, and the buildings and commanders that keep them."""

from entrepot.core.ids import AdvanceId, JobId, NationId, Seat, SettlementId, UnitId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.effects import SettlementBoon


class RelicRules(Rule, frozen=True):
    every_power: Positive = 1
    """A relic is earned with every so many independent powers converted."""
    shrine_yields: list[JobId] = []
    """A building that gives one of these can keep a relic."""
    commander: UnitTypeId = ""
    commander_strength: Natural = 0
    relic_strength: Natural = 0
    commander_civic: AdvanceId = ""
    commander_nations: list[NationId] = []
    """Their commanders need no civic to bear a relic."""
    giving_nations: list[NationId] = []
    named: dict[str, SettlementBoon] = {}


class Relic(Record):
    """It lies in a building, goes with a commander, or waits in its owner's treasury."""

    seat: Seat
    settlement: SettlementId = 0
    building: str = ""
    commander: UnitId = 0

    @property
    def slotted(self) -> bool:
        return bool(self.settlement or self.commander)


class RelicEarned(Event, frozen=True):
    relic: str

    text = "A relic is in your care: {relic:name}. Give it a home on the faith screen."
    rank = Rank.NOTABLE


class RelicSlotted(Event, frozen=True):
    relic: str

    text = "A relic has found its home: {relic:name}."


class RelicTransferred(Event, frozen=True):
    other: Seat
    """Its former owner."""
    relic: str
    cause: str

    text = "{relic:name} has passed from {other:seat} to {seat:seat} by {cause:words}."
    rank = Rank.NOTABLE
