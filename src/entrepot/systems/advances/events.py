"""The news of civics and technologies."""

from entrepot.kernel import Event, Rank


class _News(Event, frozen=True):
    topic = "advances"


class CivicAdopted(_News, frozen=True):
    advance: str

    rank = Rank.NOTABLE


class TechnologyLearned(_News, frozen=True):
    advance: str

    rank = Rank.NOTABLE
