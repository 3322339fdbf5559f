"""Puts a game's facts into words, from the catalogues.

A line names a fact with a function: `NATION($other)`, `ADJECTIVE($other)`,
`SETTLEMENT($settlement)`, `UNIT($unit)`, `NAME($good)` for any id in the ruleset, `TERM($name)` for
any of its English texts, `WORDS($cause)`, `STOCK($goods)` and `HITCH($hitch)`. A list is named item
by item. A name can be asked for in a form, as in `NAME($type, form: "a")`.
`COUNT($turns, of: "turn")` gives a number with its noun, and `LIST($names)` joins texts.
"""

from collections.abc import Mapping
from typing import Any

import msgspec

from entrepot.core.ids import Seat
from entrepot.core.texts import capitalised, format_line, listed, word
from entrepot.kernel.base import Event, Refusal, tag_of
from entrepot.kernel.descriptions import translated
from entrepot.kernel.glossary import as_common_noun, name_in
from entrepot.kernel.hitches import Hitch
from entrepot.kernel.ruleset import Ruleset
from entrepot.kernel.world import World


def say(world: World, key: str, /, **facts: object) -> str:
    """A line that stands alone, and so begins with a capital."""
    return Wording(world).sentence(key, facts)


def phrase(world: World, key: str, /, **facts: object) -> str:
    """A part of another line."""
    return Wording(world).phrase(key, facts)


def name_of(world: World, rule_id: str) -> str:
    return name_in(world.rules, rule_id)


def nation_name(world: World, seat: Seat) -> str:
    return translated(world.rules, world.nation(seat).name)


def in_a_sentence(rules: Ruleset, rule_id: str, form: str = "") -> str:
    """Goods, units, trades and buildings are common nouns; creeds, lands and advances are not."""
    name = name_in(rules, rule_id, form)
    common = (rules.goods, rules.unit_types, rules.professions, rules.buildings)
    return as_common_noun(name) if any(rule_id in each for each in common) else name


def resident(world: World) -> str:
    """The id of one who lives in a settlement. Where there are cities, a colonist is a unit."""
    return "citizen" if world.uses("cities") else "colonist"


def tons_of(world: World, tons: int, good: str) -> str:
    return phrase(world, "tons-of", tons=tons, good=good)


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
        return capitalised(self.phrase(key, facts))

    def phrase(self, key: str, facts: Mapping[str, object]) -> str:
        return format_line(key, facts, self._name)

    def _name(self, function: str, fact: Any, form: str) -> str:
        world, rules = self._world, self._world.rules
        if isinstance(fact, list | tuple):
            return listed(self._name(function, item, form) for item in fact)
        match function:
            case "NATION":
                return translated(rules, world.nation(fact).name, form)
            case "ADJECTIVE":
                return translated(rules, world.nation(fact).adjective, form or "adjective")
            case "SETTLEMENT":
                settlement = world.state.settlements.get(fact)
                return self._kept(fact, settlement.name if settlement else "") or word("a_place")
            case "UNIT":
                unit = world.state.units.get(fact)
                kind = self._kept(fact, unit.type if unit else "")
                name = rules.names.get(kind, "Unit")  # not shown
                return as_common_noun(translated(rules, name, form))
            case "NAME":
                return in_a_sentence(rules, fact, form)
            case "HITCH":
                return self.sentence(f"hitch-{fact['why']}", fact)
            case "STOCK":
                return listed(tons_of(world, tons, good) for good, tons in fact.items())
        return translated(rules, fact, form)

    def _kept(self, id: int, name: str) -> str:
        return self.names.setdefault(int(id), name or self._world.former_names.get(id, ""))
