"""What can narrow an effect, for each kind of step."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from entrepot.core.checks import Draft
from entrepot.core.files import suggestion
from entrepot.core.validation import Fault


class Scope(NamedTuple):
    what: str
    choices: Callable[[Draft], list[str]]
    required: bool = False


def faults_of_use(name: str, system: str, draft: Draft, key: str) -> Iterator[Fault]:
    if system and system not in draft.ids("systems"):
        yield Fault((key,), f'"{name}" belongs to "{system}", which is not a system of these rules')


def faults_of_subject(
    name: str, scope: Scope | None, subject: str, draft: Draft, key: str
) -> Iterator[Fault]:
    if scope is None:
        if subject:
            yield Fault((key,), f'"{name}" takes no scope', "Leave it out.")
    elif (subject or scope.required) and subject not in (known := scope.choices(draft)):
        cause = f'the scope of "{name}" is {scope.what}, and "{subject}" is not one'
        yield Fault((key,), cause, suggestion(subject, known))


def entries_of(what: str, table: str, required: bool = True) -> Scope:
    return Scope(what, _ids(table), required)


def _ids(table: str, *also: str) -> Callable[[Draft], list[str]]:
    return lambda draft: [*also, *draft.ids(table)]


def _those(draft: Draft, table: str, flag: str, is_set: bool = True) -> list[str]:
    flags = zip(draft.ids(table), draft.column(table, flag), strict=True)
    return [name for name, value in flags if bool(value) == is_set]


def _products(draft: Draft) -> list[str]:
    return list(dict.fromkeys(str(made) for made in draft.column("jobs", "makes") if made))


def _deposits(draft: Draft) -> list[str]:
    found_late = [
        good for good in draft.ids("colonial_war.prospects") if good in draft.ids("goods")
    ]
    return [*draft.ids("worldgen.three_lands.deposits"), *found_late]


def _locked(draft: Draft) -> list[str]:
    tables = ("buildings", "unit_types", "wares")
    locked = [name for table in tables for name in _those(draft, table, "locked")]
    return locked + draft.ids("warehouses.slot_bonuses")


UNITS = Scope("a unit type", _ids("unit_types"))
UNITS_OR_DOMAIN = Scope('"land", "sea" or a unit type', _ids("unit_types", "land", "sea"))
CONVOYS = Scope("a kind of convoy", lambda _: ["treasure_fleet", "wagon"])
DOMAINS = Scope('"land" or "sea"', lambda _: ["land", "sea"])
COAST = Scope('"coast"', lambda _: ["coast"])
TERRAINS = Scope("a terrain", _ids("terrains"), required=True)
LEVELS = Scope("a level of village", _ids("peoples.levels"))
BUILDINGS = Scope("a building", _ids("buildings"))
LOCKED = Scope("something that has locked = true", _locked)
OUTDOOR_JOBS = Scope("an outdoor job", lambda draft: _those(draft, "jobs", "outdoors"))
INDOOR_JOBS = Scope("an indoor job", lambda draft: _those(draft, "jobs", "outdoors", False))
PRODUCTS = Scope("something that a job makes", _products)
GOODS = Scope("a good", _ids("goods"))
WARES = Scope("a ware", _ids("wares"))
DEPOSITS = Scope("a good that has deposits", _deposits)
