"""The news of diplomacy."""

from entrepot.core.ids import Seat
from entrepot.kernel import Event, Notable, Silent, Urgent


class _News(Event, frozen=True):
    topic = "diplomacy"


class EndeavourAgreed(Notable, _News, frozen=True):
    other: Seat
    endeavour: str


class EndeavourRefused(Notable, _News, frozen=True):
    other: Seat
    endeavour: str


class EndeavourEnded(_News, frozen=True):
    other: Seat
    endeavour: str


class CityStateBefriended(Silent, _News, frozen=True):
    other: Seat


class Warned(Urgent, _News, frozen=True):
    other: Seat
    motive: str


class WordBroken(Notable, _News, frozen=True):
    other: Seat
    how: str
