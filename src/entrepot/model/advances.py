"""Civics, bought with culture, and technologies, bought with science."""

from typing import Literal

from entrepot.core.ids import AdvanceId
from entrepot.model.base import Event, Positive, Rank
from entrepot.model.effects import Boon

Currency = Literal["culture", "science"]


class Advance(Boon, frozen=True):
    paid_in: Currency
    cost: Positive
    needs: list[AdvanceId] = []


class CivicAdopted(Event, frozen=True):
    advance: str

    text = "Your people have adopted {advance:name}."
    rank = Rank.NOTABLE


class TechnologyLearned(Event, frozen=True):
    advance: str

    text = "Your scholars have mastered {advance:name}."
    rank = Rank.NOTABLE
