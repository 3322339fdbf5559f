"""Puts refusals and events into words, from the `text` template that each declares.

A field's format names it: `{other:seat}`, `{other:adjective}`, `{settlement:settlement}`,
`{unit:unit}`, `{good:name}` for any id in the ruleset, `{cause:words}`, `{goods:stock}`,
`{turns:turns}`, `{tons:tons}`, `{units:units}`, `{type:a_name}` with its article, and
`{hitch:fact}` for a fact with a template of its own.
A list is named item by item.
"""

from collections.abc import Sequence
from string import Formatter
from typing import Any

import msgspec

from entrepot.model.base import Event, Refusal
from entrepot.model.hitches import Hitch
from entrepot.model.world import World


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


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def turns_in_words(turns: int) -> str:
    return _counted(turns, "turn")


def tons_of(world: World, tons: int, good: str) -> str:
    return f"{_counted(tons, 'ton')} of {_in_a_sentence(world, good)}"


def with_article(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def words(world: World, fact: Event | Refusal | Hitch) -> str:
    text = _Namer(world).format(fact.text, **msgspec.structs.asdict(fact))
    return text[:1].upper() + text[1:]


class _Namer(Formatter):
    def __init__(self, world: World) -> None:
        self._world = world

    def format_field(self, value: Any, format_spec: str) -> str:
        world = self._world
        if isinstance(value, list | tuple):
            return listed([self.format_field(item, format_spec) for item in value])
        match format_spec:
            case "seat":
                return world.nation(value).name
            case "adjective":
                return world.nation(value).adjective
            case "settlement":
                settlement = world.state.settlements.get(value)
                return settlement.name if settlement else world.former_names.get(value, "a place")
            case "unit":
                unit = world.state.units.get(value)
                name = world.type_of(unit).name if unit else world.former_names.get(value, "unit")
                return name.lower()
            case "name":
                return _in_a_sentence(world, value)
            case "a_name":
                return with_article(_in_a_sentence(world, value))
            case "turns" | "tons" | "units":
                return _counted(value, format_spec.removesuffix("s"))
            case "fact":
                return words(world, value)
            case "words":
                return str(value).replace("_", " ")
            case "stock":
                return listed([tons_of(world, tons, good) for good, tons in value.items()])
        return format(value, format_spec)
