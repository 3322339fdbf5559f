"""Effects and conditions in words, so that no text need repeat their figures."""

from collections.abc import Iterable

from entrepot.core.texts import has_text, text
from entrepot.kernel.conditions import Condition, facts
from entrepot.kernel.effects import Effect
from entrepot.kernel.glossary import as_common_noun, name_in
from entrepot.kernel.ruleset import Ruleset

# A catalogue has each as `effect-STEP`. `$change` is "+2", "+50%" or "×2/3", and `$count` decides
# the plural. `$scope` names the scope, `$of` does so after "for", and `$amount` is the bare figure.


def effect_words(effect: Effect, rules: Ruleset) -> str:
    """A phrase, with no capital and no full stop."""
    scope = _scope(effect.scope, rules)
    said = text(
        f"effect-{effect.on}",
        change=_change(effect),
        amount=effect.applied(0),
        count=abs(effect.amount) if effect.op == "add" else 0,
        scope=scope or text("scope-everything"),
        of=scope and " " + text("scope-for", scope=_scope(effect.scope, rules, "plural")),
        at=" " + text(f"scope-at-{effect.scope}") if has_text(f"scope-at-{effect.scope}") else "",
    )
    conditions = "; ".join(condition_words(each, rules) for each in effect.when)
    return text("while-conditions", effect=said, conditions=conditions) if conditions else said


def effects_words(effects: Iterable[Effect], rules: Ruleset) -> str:
    return ", ".join(effect_words(effect, rules) for effect in effects) or text("no-effect")


def condition_words(condition: Condition, rules: Ruleset) -> str:
    """A phrase, with no capital and no full stop."""
    subject = name_in(rules, condition.of) if condition.of else text("scope-any-kind")
    label = fact_words(condition.fact, subject, condition.admits(1))
    if facts()[condition.fact].is_switch:
        return label
    least, most = condition.bounds
    if least == most:
        return text("condition-exactly", fact=label, least=least)
    key = "at-most" if least is None else "at-least" if most is None else "between"
    return text(f"condition-{key}", fact=label, least=least or 0, most=most or 0)


def fact_words(fact: str, subject: str, is_so: bool = True) -> str:
    return text(f"fact-{fact}", of=subject, so=is_so)


def _scope(scope: str, rules: Ruleset, form: str = "") -> str:
    if has_text(f"scope-is-{scope}"):
        return text(f"scope-is-{scope}")
    return scope and as_common_noun(name_in(rules, scope, form))


def _change(effect: Effect) -> str:
    if effect.op == "scale":
        return f"×{effect.amount}" + (f"/{effect.per}" if effect.per > 1 else "")
    return f"{effect.amount:+}" + ("%" if effect.op == "percent" else "")
