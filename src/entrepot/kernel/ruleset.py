"""A whole ruleset, as the loader builds it from TOML.

The section of a system that a ruleset may leave out has an empty default for every key.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Annotated, Any, TypeVar, cast, get_args

import msgspec

from entrepot.core.checks import AnyCase, Check, Draft, Freeform, Names, NoCircle
from entrepot.core.ids import GoodId
from entrepot.core.validation import Fault, fields_of, unwrapped
from entrepot.kernel.base import Rule
from entrepot.kernel.calendar import Calendar
from entrepot.kernel.difficulty import ComputerRules, Difficulty
from entrepot.kernel.effects import EffectSource
from entrepot.kernel.goods import Good, Ware
from entrepot.kernel.land import Land, Resource, Terrain
from entrepot.kernel.nations import NationType
from entrepot.kernel.settlements import Building, Job, SettlementRules
from entrepot.kernel.systems import installed, manifests
from entrepot.kernel.units import Profession, UnitRules, UnitType
from entrepot.kernel.worldgen import Worldgen

T = TypeVar("T")
Translation = str | dict[str, str]
"""A text, or a name's forms: `name`, `gender`, `plural` and any other that a catalogue asks for."""


class Playable(Check):
    """For the list of systems."""

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if not isinstance(value, list):
            return
        # Only the ruleset's own systems have their figures in it.
        offered = Names("system in these rules", also=tuple(draft.before or value))
        for place, name in enumerate(value):
            yield from (fault._replace(key=(place,)) for fault in offered.faults(name, draft))
        needers = {name: "every game" for name, system in installed().items() if system.essential}
        if draft.at("worldgen.three_lands"):
            needers["cities"] = "a game on the three lands"
        for name, system in installed().items():
            if name in value:
                needers = dict.fromkeys(system.needs, f'"{name}"') | needers
        for name, needer in needers.items():
            if name not in value:
                yield Fault((), f'{needer} needs "{name}", which is not listed')


class Ruleset(Rule, frozen=True, kw_only=True, dict=True):
    """What every game has. `whole_ruleset` adds each system's sections."""

    id: str
    name: str
    about: str
    systems: Annotated[list[str], Playable()]
    mods: list[str] = []
    """The names of those that were laid over it. The loader sets this."""
    calendar: Calendar
    difficulties: dict[str, Difficulty]
    computer: ComputerRules
    nations: dict[str, NationType]
    goods: dict[str, Good]
    terrains: Annotated[dict[str, Terrain], NoCircle("clears_to")]
    resources: dict[str, Resource]
    unit_types: dict[str, UnitType]
    professions: dict[str, Profession]
    units: UnitRules
    jobs: dict[str, Job]
    buildings: Annotated[dict[str, Building], NoCircle("upgrades")]
    settlements: SettlementRules
    worldgen: Worldgen
    lands: dict[str, Land] = {}
    wares: dict[GoodId, Ware] = {}
    translations: dict[Annotated[str, AnyCase], Annotated[dict[str, Translation], Freeform]] = {}
    """Of a mod's names and texts, by language and then by their English."""

    def of(self, kind: type[T]) -> T:
        """A system's section."""
        section: T = self.sections[kind]
        return section

    def table(self, kind: type[T]) -> dict[str, T]:
        """A system's table of entries, by id."""
        entries: dict[str, T] = self.sections[kind]
        return entries

    @cached_property
    def sections(self) -> dict[type, Any]:
        sections = (section for each in manifests() for section in each.rules.items())
        return {_entry_type(schema) or schema: getattr(self, key) for key, schema in sections}

    @cached_property
    def terrain_ids(self) -> list[str]:
        """By the byte in the map's layer, as are the next four."""
        return ["", *self.terrains]

    @cached_property
    def terrain_table(self) -> list[Terrain]:
        return [Terrain("Unexplored"), *self.terrains.values()]  # not shown

    @cached_property
    def resource_ids(self) -> list[str]:
        return ["", *self.resources]

    @cached_property
    def deposit_ids(self) -> list[str]:
        return ["", *self.goods]

    @cached_property
    def land_ids(self) -> list[str]:
        return ["", *self.lands]

    @cached_property
    def tables(self) -> dict[str, Rule]:
        """By path."""
        return dict(_tables("", self))

    @cached_property
    def effect_sources(self) -> dict[str, EffectSource]:
        """Everything that has effects, by its path."""
        return {
            path: table for path, table in self.tables.items() if isinstance(table, EffectSource)
        }

    @cached_property
    def conditional_sources(self) -> dict[str, EffectSource]:
        sources = self.effect_sources.items()
        return {path: each for path, each in sources if any(e.when for e in each.effects)}

    @cached_property
    def descriptions(self) -> dict[tuple[str, str], str]:
        """Those translated so far, by language and English."""
        return {}

    @cached_property
    def names(self) -> dict[str, str]:
        """What players call each id. Where tables share an id, the earlier one names it."""
        names: dict[str, str] = {}
        for path, table in self.tables.items():
            # A job is named for its worker, but its id is that of what it makes.
            if (name := getattr(table, "name", "")) and not isinstance(table, Job):
                names.setdefault(path.rpartition(".")[2], name)
        return names


@cache
def whole_ruleset() -> type[Ruleset]:
    sections = [
        (key, schema, _default(schema))
        for each in manifests()
        for key, schema in each.rules.items()
    ]
    whole = msgspec.defstruct(
        "WholeRuleset", sections, bases=(Ruleset,), kw_only=True, module=__name__
    )
    return cast(type[Ruleset], whole)


def __getattr__(name: str) -> type[Ruleset]:
    """So that pickle, which seeks a class by its name, can take rules to another process."""
    if name != "WholeRuleset":
        raise AttributeError(name)
    return whole_ruleset()


def _entry_type(schema: Any) -> Any:
    arguments = get_args(unwrapped(schema)[0])
    return arguments[1] if arguments else None


def _default(schema: Any) -> Any:
    if _entry_type(schema):
        return {}
    is_required = any(each.required for each in fields_of(schema).values())
    return msgspec.NODEFAULT if is_required else msgspec.field(default_factory=schema)


def _tables(path: str, value: object) -> Iterator[tuple[str, Rule]]:
    if isinstance(value, Rule):
        if path:
            yield path, value
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _tables(f"{path}.{key}" if path else str(key), inner)
