"""The news of stories."""

from entrepot.kernel import Event, Silent


class StoryTold(Silent, Event, frozen=True):
    story: str


class FortuneEnded(Event, frozen=True):
    fortune: str
