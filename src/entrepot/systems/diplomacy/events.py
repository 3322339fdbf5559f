"""The news of diplomacy."""

from entrepot.kernel import Event, Rank, Seat


class _News(Event, frozen=True):
    topic = "diplomacy"


class EndeavourAgreed(_News, frozen=True):
    other: Seat
    endeavour: str

    rank = Rank.NOTABLE


class EndeavourRefused(_News, frozen=True):
    other: Seat
    endeavour: str

    rank = Rank.NOTABLE


class EndeavourEnded(_News, frozen=True):
    other: Seat
    endeavour: str
