"""Refusals that many systems share. The others stand beside their commands."""

from entrepot.core.ids import GoodId
from entrepot.kernel.base import Refusal


class Unknown(Refusal, frozen=True):
    what: str
    given: str


class OutOfRange(Refusal, frozen=True):
    what: str
    low: int
    high: int


class NotEnoughGold(Refusal, frozen=True):
    needed: int
    held: int


class NotEnoughGoods(Refusal, frozen=True):
    good: GoodId
    needed: int
    held: int


class NotAsked(Refusal, frozen=True): ...


class NoChange(Refusal, frozen=True): ...


def check_range(what: str, value: int, low: int, high: int) -> Refusal | None:
    return None if low <= value <= high else OutOfRange(what, low, high)


def check_gold(held: int, needed: int) -> Refusal | None:
    return NotEnoughGold(needed, held) if held < needed else None
