"""Effects in words, so that no text need repeat their figures."""

from collections.abc import Iterable, Mapping

from entrepot.core.texts import text
from entrepot.kernel.conditions import condition_words
from entrepot.kernel.effects import Effect

# A catalogue has each as `effect-STEP`. `$change` is "+2", "+50%" or "×2/3", and `$count` decides
# the plural. `$scope` names the scope, `$of` does so after "for", and `$amount` is the bare figure.
_DOMAINS = {"land": "land units", "sea": "ships", "coast": "coastal water"}
_PLACES = {"land": " on land", "sea": " at sea"}


def effect_words(effect: Effect, names: Mapping[str, str]) -> str:
    """A phrase, with no capital and no full stop."""
    scope = _DOMAINS.get(effect.scope) or names.get(effect.scope, effect.scope)
    scope = scope.replace("_", " ").lower()
    facts = {
        "change": _change(effect),
        "amount": effect.applied(0),
        "count": abs(effect.amount) if effect.op == "add" else 0,
        "scope": scope or "everything",
        "of": scope and f" for {scope}",
        "at": _PLACES.get(effect.scope, ""),
    }
    conditions = "; ".join(condition_words(each, names) for each in effect.when)
    return text(f"effect-{effect.on}", **facts) + (conditions and f" (while {conditions})")


def effects_words(effects: Iterable[Effect], names: Mapping[str, str]) -> str:
    return ", ".join(effect_words(effect, names) for effect in effects) or "nothing"


def _change(effect: Effect) -> str:
    if effect.op == "scale":
        return f"×{effect.amount}" + (f"/{effect.per}" if effect.per > 1 else "")
    return f"{effect.amount:+}" + ("%" if effect.op == "percent" else "")
