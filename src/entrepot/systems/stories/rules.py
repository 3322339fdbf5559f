"""The tables of a ruleset for stories."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from entrepot.core.checks import AnyCase, AtMost, Check, Draft, Entries, Matches
from entrepot.core.files import suggestion
from entrepot.core.validation import Fault
from entrepot.kernel import EffectSource, Natural, Rule, Ruleset, scopes
from entrepot.kernel.conditions import Condition, is_local
from entrepot.kernel.effects import Holder


class DeedKind(NamedTuple):
    about: str
    scope: scopes.Scope | None = None
    is_local: bool = False
    """It is done in the story's settlement."""
    needs: str = ""
    most: int = 100_000
    """The largest `amount`; 0 if it takes none."""
    can_take: bool = True
    """Its `amount` may be below 0."""
    lasts: bool = False
    """It takes `turns`."""


def _own_units(draft: Draft) -> list[str]:
    tons = draft.column("unit_types", "tons")
    return [id for id, carries in zip(draft.ids("unit_types"), tons, strict=True) if not carries]


_GOODS = scopes.entries_of("a good", "goods")
DEEDS = {  # not shown
    "gold": DeedKind("adds gold"),
    "science": DeedKind("adds science", needs="advances"),
    "culture": DeedKind("adds culture", needs="advances"),
    "influence": DeedKind("adds influence", needs="cities"),
    "charter_points": DeedKind("adds charter points", needs="outposts", can_take=False),
    "tax": DeedKind("adds to the tax rate", most=75),
    "price": DeedKind("adds to a good's price in port, within its limits", _GOODS, most=50),
    "goods": DeedKind("adds tons to the store", _GOODS, is_local=True, most=2000),
    "citizens": DeedKind("adds citizens; the last never leaves", is_local=True, most=20),
    "units": DeedKind(
        "brings units",
        scopes.Scope("a unit type", _own_units, True),
        is_local=True,
        most=20,
        can_take=False,
    ),
    "relations": DeedKind(
        "adds to what every other player thinks of the nation",
        needs="diplomacy",
        most=100,
        lasts=True,
    ),
    "alarm": DeedKind("adds to the alarm of every native nation met", needs="peoples", most=100),
    "fortune": DeedKind(
        "grants a fortune's effects", scopes.entries_of("a fortune", "fortunes"), most=0, lasts=True
    ),
    "story": DeedKind(
        "tells another story after `turns`",
        scopes.entries_of("a story", "stories"),
        most=0,
        lasts=True,
    ),
}


class Deed(Rule, frozen=True):
    do: Annotated[str, AnyCase]
    of: Annotated[str, AnyCase] = ""
    amount: int = 0
    turns: Annotated[Natural, AtMost(1000)] = 0

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if (kind := DEEDS.get(self.do)) is None:
            yield Fault(("do",), f'there is no deed called "{self.do}"', suggestion(self.do, DEEDS))
            return
        yield from scopes.faults_of_use(self.do, kind.needs, draft, "do")
        yield from scopes.faults_of_subject(self.do, kind.scope, self.of, draft, "of")
        least = -kind.most if kind.can_take else 1
        if not kind.most and self.amount:
            yield Fault(("amount",), f'"{self.do}" takes no amount', "Leave it out.")
        elif kind.most and not (self.amount and least <= self.amount <= kind.most):
            yield Fault(
                ("amount",),
                f'"{self.do}" needs an amount from {least:,} to {kind.most:,}, and not 0',
            )
        if kind.lasts != bool(self.turns):
            cause = "needs turns of at least 1" if kind.lasts else "takes no turns"
            yield Fault(("turns",), f'"{self.do}" {cause}')


Text = Annotated[str, Matches(r"(?s).*\S.*", "some text")]


class Choice(Rule, frozen=True):
    text: Text
    deeds: list[Deed] = []


class Story(Rule, frozen=True):
    title: Text
    text: Text
    choices: Annotated[list[Choice], Entries(1)]
    when: list[Condition] = []
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    """In percent, on each turn that its conditions hold."""
    again: Natural = 0
    """The turns after which a nation can hear it again; 0 for never."""
    asks: Literal["everyone", "one"] = "everyone"
    """`one` is told to a single nation in the whole game, or once in `again` turns."""
    sequel: bool = False
    """It is told only when another story starts it."""
    optional: bool = False
    """A new game's switch for stories turns it off."""

    def is_local(self, rules: Ruleset) -> bool:
        """Whether it needs a settlement to happen in."""
        deeds = [deed for choice in self.choices for deed in choice.deeds]
        texts = [self.title, self.text, *(choice.text for choice in self.choices)]
        return (
            any(map(is_local, self.when))
            or any(is_local_deed(rules, deed) for deed in deeds)
            or any("{settlement}" in text for text in texts)
        )


class Fortune(EffectSource, frozen=True):
    """Effects that a story grants for a time."""

    local: bool = False
    """It is the story's settlement that has them, and not the whole nation."""

    def holder(self) -> Holder:
        return "settlement" if self.local else "nation"


def is_local_deed(rules: Ruleset, deed: Deed) -> bool:
    return rules.table(Fortune)[deed.of].local if deed.do == "fortune" else DEEDS[deed.do].is_local


class Ends(Check):
    """For the table of stories: each chain must have a way out, and each sequel a beginning."""

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        try:
            stories = msgspec.convert(value, dict[str, Story])
        except msgspec.ValidationError:
            return  # `type_faults` says why
        starts = {
            id: [
                {deed.of for deed in choice.deeds if deed.do == "story"} for choice in story.choices
            ]
            for id, story in stories.items()
        }
        endless = {id for id in starts if starts[id]}
        while ending := {id for id in endless if not all(each & endless for each in starts[id])}:
            endless -= ending
        started = {sequel for id in starts for each in starts[id] for sequel in each - {id}}
        for id, story in stories.items():
            if id in endless:
                cause = "whatever is chosen, it leads to stories that start each other for ever"
                yield Fault((id, "choices"), cause, "Add a choice that ends it, or use again.")
            elif story.sequel and id not in started:
                yield Fault((id, "sequel"), "no other story starts it, so it would never be told")
