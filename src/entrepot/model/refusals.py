"""Refusals that many systems share. The others stand beside their commands."""

from entrepot.core.ids import GoodId
from entrepot.model.base import Refusal


class Unknown(Refusal, frozen=True):
    what: str
    given: str

    text = "There is no such {what}: {given}."


class OutOfRange(Refusal, frozen=True):
    what: str
    low: int
    high: int

    text = "The {what} must be from {low} to {high}."


class NotEnoughGold(Refusal, frozen=True):
    needed: int
    held: int

    text = "This costs {needed:,} gold, and you have {held:,}."


class NotEnoughGoods(Refusal, frozen=True):
    good: GoodId
    needed: int
    held: int

    text = "This takes {needed:tons} of {good:name}, and there are {held}."


class NotAsked(Refusal, frozen=True):
    text = "That question is not the one before you."


class NoChange(Refusal, frozen=True):
    text = "That is so already."


def check_range(what: str, value: int, low: int, high: int) -> Refusal | None:
    return None if low <= value <= high else OutOfRange(what, low, high)


def check_gold(held: int, needed: int) -> Refusal | None:
    return NotEnoughGold(needed, held) if held < needed else None
