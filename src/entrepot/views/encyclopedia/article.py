"""A page of the encyclopedia."""

from collections.abc import Iterable, Mapping

from entrepot.core.texts import number
from entrepot.kernel import View


class Mention(View):
    """Words, and after them a name that leads to its own page."""

    text: str = ""
    topic: str = ""


class Fact(View):
    label: str
    mentions: list[Mention]


class Article(View):
    id: str
    chapter: str
    title: str
    icon: str
    paragraphs: list[str]
    facts: list[Fact]


def says(label: str, value: object) -> Fact:
    """Like the next two, it is left out of the page if there is nothing to say."""
    return Fact(
        label, [Mention(number(value) if isinstance(value, int) else str(value))] if value else []
    )


def links(label: str, topics: Iterable[str]) -> Fact:
    return Fact(label, [Mention(topic=topic) for topic in dict.fromkeys(topics) if topic])


def amounts(label: str, by_topic: Mapping[str, int]) -> Fact:
    return Fact(label, [Mention(number(n), topic) for topic, n in by_topic.items() if n])
