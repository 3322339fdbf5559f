"""The one vocabulary of conditions, for stories, goals and effects."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, NamedTuple

from entrepot.core.checks import AnyCase, Draft
from entrepot.core.files import suggestion
from entrepot.core.validation import Fault
from entrepot.kernel import scopes
from entrepot.kernel.base import Rule
from entrepot.kernel.systems import Hook, additions


class Fact(NamedTuple):
    """A number that a condition can ask about. What is either so or not is 1 or 0.

    A catalogue words it as `fact-NAME`, with `$of` for its subject and, for a switch, `$so`.
    """

    read: Callable[..., int]
    """Is given the world, the seat or else the settlement, and the subject if it takes one."""
    is_local: bool = False
    """It is a settlement's, and not a nation's."""
    scope: scopes.Scope | None = None
    needs: str = ""
    is_switch: bool = False


FACTS = Hook[Fact]()


@cache
def facts() -> dict[str, Fact]:
    return dict(additions().get(FACTS, ()))


class Condition(Rule, frozen=True):
    """With no bound, it asks that the fact be at least 1."""

    fact: Annotated[str, AnyCase]
    of: Annotated[str, AnyCase] = ""
    at_least: int | None = None
    at_most: int | None = None
    equals: int | None = None

    @property
    def bounds(self) -> tuple[int | None, int | None]:
        if self.equals is not None:
            return self.equals, self.equals
        return (1, None) if self.at_least is self.at_most is None else (self.at_least, self.at_most)

    def admits(self, value: int) -> bool:
        least, most = self.bounds
        return (least is None or value >= least) and (most is None or value <= most)

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if (fact := facts().get(self.fact)) is None:
            yield Fault(
                ("fact",), f'there is no fact called "{self.fact}"', suggestion(self.fact, facts())
            )
            return
        yield from scopes.faults_of_use(
            self.fact,
            "stories" if "stories" not in draft.ids("systems") else fact.needs,
            draft,
            "fact",
        )
        yield from scopes.faults_of_subject(self.fact, fact.scope, self.of, draft, "of")
        least, most = self.bounds
        if self.equals is not None and (self.at_least, self.at_most) != (None, None):
            yield Fault(("equals",), "it cannot stand beside at_least or at_most")
        elif least is not None and most is not None and least > most:
            yield Fault((), f"it can never hold, since {least} is above {most}")


def is_local(condition: Condition) -> bool:
    return condition.fact in facts() and facts()[condition.fact].is_local
