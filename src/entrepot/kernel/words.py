"""Puts refusals, events and hitches into words, from the catalogues.

A template names a fact with a function: `NATION($other)`, `ADJECTIVE($other)`,
`SETTLEMENT($settlement)`, `UNIT($unit)`, `NAME($good)` for any id in the ruleset, `A_NAME($type)`
with its article, `WORDS($cause)`, `STOCK($goods)` and `HITCH($hitch)`. A list is named item by
item. `COUNT($turns, of: "turn")` gives a number with its noun.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from entrepot.kernel.base import Event, Refusal, tag_of
from entrepot.kernel.hitches import Hitch
from entrepot.kernel.texts import counted, text
from entrepot.kernel.world import World


def name_of(world: World, rule_id: str) -> str:
    return world.rules.names.get(rule_id) or rule_id.replace("_", " ").capitalize()


def _in_a_sentence(world: World, rule_id: str) -> str:
    """Goods, units and buildings are common nouns; creeds, lands and advances are not."""
    rules, name = world.rules, name_of(world, rule_id)
    is_common = any(rule_id in each for each in (rules.goods, rules.unit_types, rules.buildings))
    return name.lower() if is_common else name


def resident(world: World) -> str:
    """Someone who lives in a settlement. Where there are cities, a colonist is only a unit."""
    return "citizen" if world.uses("cities") else "colonist"


def listed(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def turns_in_words(turns: int) -> str:
    return counted(turns, "turn")


def tons_of(world: World, tons: int, good: str) -> str:
    return Wording(world).say("tons-of", {"tons": tons, "good": good})


def with_article(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def words(world: World, fact: Event | Refusal | Hitch) -> str:
    if isinstance(fact, Hitch):
        key = f"hitch-{fact.why}"
    else:
        key = f"{'news' if isinstance(fact, Event) else 'why'}-{tag_of(fact)}"
    return Wording(world).sentence(key, msgspec.to_builtins(fact))


class Wording:
    """`names` keeps each settlement's name and each unit's type, which may not outlast the news."""

    def __init__(self, world: World, names: dict[int, str] | None = None) -> None:
        self._world = world
        self.names = {} if names is None else names

    def sentence(self, key: str, facts: Mapping[str, object]) -> str:
        said = self.say(key, facts)
        return said[:1].upper() + said[1:]

    def say(self, key: str, facts: Mapping[str, object]) -> str:
        return text(key, facts, self._name)

    def _name(self, function: str, fact: Any) -> str:
        world = self._world
        if isinstance(fact, list | tuple):
            return listed([self._name(function, item) for item in fact])
        match function:
            case "NATION":
                return world.nation(fact).name
            case "ADJECTIVE":
                return world.nation(fact).adjective
            case "SETTLEMENT":
                settlement = world.state.settlements.get(fact)
                return self._kept(fact, settlement.name if settlement else "") or "a place"
            case "UNIT":
                unit = world.state.units.get(fact)
                return name_of(world, self._kept(fact, unit.type if unit else "") or "unit").lower()
            case "NAME":
                return _in_a_sentence(world, fact)
            case "A_NAME":
                return with_article(_in_a_sentence(world, fact))
            case "HITCH":
                return self.sentence(f"hitch-{fact['why']}", fact)
            case "STOCK":
                lots = ({"tons": tons, "good": good} for good, tons in fact.items())
                return listed([self.say("tons-of", lot) for lot in lots])
        return str(fact).replace("_", " ")

    def _kept(self, id: int, name: str) -> str:
        return self.names.setdefault(int(id), name or self._world.former_names.get(id, ""))
