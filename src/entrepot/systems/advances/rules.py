"""The tables of a ruleset for civics and technologies."""

from typing import Literal

from entrepot.core.ids import AdvanceId
from entrepot.kernel import EffectSource, Positive

Currency = Literal["culture", "science"]


class Advance(EffectSource, frozen=True):
    paid_in: Currency
    cost: Positive
    needs: list[AdvanceId] = []
