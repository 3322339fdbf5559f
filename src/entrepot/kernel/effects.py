"""Effects: how fathers, nations, buildings, civics and beliefs bend the rules, as data."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple, Self

from entrepot.core.breakdown import Breakdown
from entrepot.core.checks import Draft
from entrepot.core.files import suggestion
from entrepot.core.numbers import plus_percent
from entrepot.core.validation import Fault
from entrepot.kernel import scopes
from entrepot.kernel.base import Positive, Rule
from entrepot.kernel.conditions import Condition, is_local
from entrepot.kernel.systems import installed

Holder = Literal["nation", "settlement"]


class Step(NamedTuple):
    read_for: Holder
    """A settlement has its owner's effects too, but a nation has not its settlements'."""
    scope: scopes.Scope | None = None
    switch: bool = False
    """The rule asks only whether there is such an effect."""
    most: int | None = None
    """The most that one effect adds, where the step is a distance or a count."""
    needs: str = ""
    """A system without which it does nothing, besides the one that declares it."""


class On(StrEnum):
    """The step of a rule that an effect acts on. Each system lists its own in a subclass."""

    step: Step

    def __new__(cls, value: str, step: Step) -> Self:
        member = str.__new__(cls, value)
        member._value_, member.step = value, step
        return member


class LockEffect(On):
    UNLOCK = "unlock", Step("settlement", scopes.LOCKED, switch=True)


@cache
def effect_steps() -> dict[str, Step]:
    """Each with the system that it needs."""
    steps = {on.value: on.step for on in LockEffect}
    for name, system in installed().items():
        steps |= {on.value: on.step._replace(needs=on.step.needs or name) for on in system.effects}
    return steps


class Effect(Rule, frozen=True, cache_hash=True):
    on: str
    amount: int = 1
    op: Literal["add", "percent", "scale"] = "add"
    """`add` the amount, add that `percent`, or `scale` by amount / per. All round down."""
    per: Positive = 1
    scope: str = ""
    """Empty for everything that the rule covers."""
    when: tuple[Condition, ...] = ()
    """These are looked at as its holder's turn begins, and it acts until the next if all hold."""

    def applied(self, value: int) -> int:
        if self.op == "add":
            return value + self.amount
        if self.op == "percent":
            return plus_percent(value, self.amount)
        return value * self.amount // self.per

    def faults(self, draft: Draft) -> Iterator[Fault]:
        step = effect_steps().get(self.on)
        if step is None:
            cause = f'"{self.on}" is not one of the choices'
            yield Fault(("on",), cause, suggestion(self.on, effect_steps()))
            return
        if unusable := list(scopes.faults_of_use(self.on, step.needs, draft, "on")):
            yield from unusable
            return
        yield from scopes.faults_of_subject(self.on, step.scope, self.scope, draft, "scope")
        if step.read_for == "nation" and any(map(is_local, self.when)):
            yield Fault(
                ("when",), f'"{self.on}" acts on a nation, so it cannot ask of a settlement'
            )
        if step.switch and (self.op != "add" or self.amount < 1):
            cause = f'"{self.on}" is either had or not, so an op or an amount does nothing'
            yield Fault((), cause, "Leave them out, or remove the effect.")
        elif self.amount == (self.per if self.op == "scale" else 0):
            yield Fault(("amount",), "with this amount it does nothing", "Remove the effect.")
        if self.per != 1 and self.op != "scale":
            yield Fault(("per",), 'it does nothing without op = "scale"')
        if step.most and abs(change := self.applied(1) - 1) > step.most:
            cause = f'it changes "{self.on}" by {change}, which is beyond the limit of {step.most}'
            yield Fault(("amount",), cause)


class EffectSource(Rule, frozen=True, kw_only=True):
    """Anything in a ruleset that has effects. It is granted by its path: `nations.england`."""

    name: str
    about: str = ""
    effects: list[Effect] = []

    def holder(self) -> Holder:
        return "nation"

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if self.holder() == "nation":
            return
        local = [on for on, step in effect_steps().items() if step.read_for == "settlement"]
        for place, effect in enumerate(self.effects):
            # Supplies are sent to a nation.
            is_supply = effect.on == LockEffect.UNLOCK and effect.scope in draft.ids("wares")
            if is_supply or effect.on in effect_steps().keys() - local:
                yield Fault(
                    ("effects", place, "on"),
                    f'this "{effect.on}" acts on a whole nation, but is held by one settlement',
                    "Give it to a nation, a father or an advance. "
                    f"Here, use one of: {', '.join(local)}.",
                )


class LocalEffectSource(EffectSource, frozen=True, kw_only=True):
    """One that a single settlement holds."""

    def holder(self) -> Holder:
        return "settlement"


def faults_of_lock(locked: bool, draft: Draft) -> Iterator[Fault]:
    """What a mod adds needs a key. Locking what is there already is a way to take it out."""
    keys = (table for table in draft.every_table() if table.get("on") == LockEffect.UNLOCK)
    is_added = locked and draft.before is None
    if is_added and not any(key.get("scope", "") in ("", draft.id) for key in keys):
        hint = f'Give a nation or an advance the effect {{ on = "unlock", scope = "{draft.id}" }}.'
        yield Fault(("locked",), "nothing unlocks it", hint)


class Effects:
    """All that acts on one nation or settlement, in the order in which it was granted."""

    def __init__(self, effect_sources: Iterable[EffectSource]) -> None:
        self._by_step: dict[str, list[tuple[str, Effect]]] = {}
        for source in effect_sources:
            for effect in source.effects:
                self._by_step.setdefault(effect.on, []).append((source.name, effect))
        self._matches: dict[str, dict[tuple[str, ...], tuple[tuple[str, Effect], ...]]] = {
            step: {} for step in self._by_step
        }

    def on(self, step: On, *scopes: str) -> tuple[tuple[str, Effect], ...]:
        """The effects that match, each with the name of what gives it."""
        if step not in self._by_step:
            return ()
        known = self._matches[step]
        matches = known.get(scopes)
        if matches is None:
            matches = known[scopes] = tuple(
                (source, effect)
                for source, effect in self._by_step[step]
                if not effect.scope or effect.scope in scopes
            )
        return matches

    def has(self, step: On, *scopes: str) -> bool:
        return step in self._by_step and bool(
            self._matches[step].get(scopes) or self.on(step, *scopes)
        )

    def scopes(self, step: On) -> set[str]:
        """Those that its effects on a step name. The empty one stands for all."""
        return {effect.scope for _, effect in self._by_step.get(step, ())}

    def apply(self, step: On, value: int, *scopes: str) -> int:
        if step in self._by_step:
            matches = self._matches[step].get(scopes)
            for _, effect in self.on(step, *scopes) if matches is None else matches:
                value = effect.applied(value)
        return value

    def total(self, step: On, *scopes: str) -> int:
        return self.apply(step, 0, *scopes) if step in self._by_step else 0

    def explain(self, step: On, breakdown: Breakdown, *scopes: str) -> None:
        """Like `apply`, with a line for each source. Flat bonuses come before percentages."""
        matches = self.on(step, *scopes) if step in self._by_step else ()
        for source, effect in matches:
            if effect.op == "add":
                breakdown.add(source, effect.amount)
        for source, effect in matches:
            if effect.op != "add":
                breakdown.become(source, effect.applied(breakdown.total))
