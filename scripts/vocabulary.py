"""The manual's page of facts, deeds and effects, which regenerate.py writes."""

from entrepot.kernel.conditions import facts
from entrepot.kernel.effect_words import fact_words
from entrepot.kernel.effects import effect_steps
from entrepot.kernel.scopes import Scope
from entrepot.systems.stories.rules import DEEDS


def _subject(scope: Scope | None) -> str:
    return f"{scope.what}{'' if scope.required else ', or none'}" if scope else ""


def _table(title: str, head: str, rows: list[tuple[str, ...]]) -> str:
    cells = "".join(f"| `{name}` | {' | '.join(rest)} |\n" for name, *rest in rows)
    return f"\n## {title}\n\n| {head} |\n|{'---|' * len(rows[0])}\n{cells}"


def vocabulary() -> str:
    known = [
        (
            id,
            fact_words(id, "`of`") + " (1 or 0)" * fact.is_switch,
            "settlement" if fact.is_local else "nation",
            _subject(fact.scope),
            fact.needs,
        )
        for id, fact in sorted(facts().items(), key=lambda each: each[1].is_local)
    ]
    deeds = [
        (
            id,
            kind.about + ", in its settlement" * kind.is_local,
            _subject(kind.scope),
            f"{-kind.most if kind.can_take else 1:,} to {kind.most:,}" * bool(kind.most),
            "yes" * kind.lasts,
            kind.needs,
        )
        for id, kind in DEEDS.items()
    ]
    steps = [
        (id, step.read_for, _subject(step.scope), "yes" * step.switch, step.needs)
        for id, step in effect_steps().items()
    ]
    return (
        "# The vocabulary of mods\n\nGenerated from the code by `scripts/regenerate.py`. "
        "[Modding](modding.md) says how to use it.\n"
        "A word whose system a ruleset does not list is refused there.\n"
        + _table("Facts", "`fact` | is | of a | `of` | system", known)
        + _table("Deeds", "`do` | does | `of` | `amount` | `turns` | system", deeds)
        + _table("Effects", "`on` | read for a | `scope` | a switch | system", steps)
    )
