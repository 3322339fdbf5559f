"""The news of civics and technologies."""

from entrepot.kernel import Event, Notable


class _News(Event, frozen=True):
    topic = "advances"


class CivicAdopted(Notable, _News, frozen=True):
    advance: str


class TechnologyLearned(Notable, _News, frozen=True):
    advance: str
