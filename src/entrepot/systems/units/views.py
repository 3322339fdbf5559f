"""A unit as every screen shows it."""

from collections.abc import Mapping

from entrepot.core.ids import UnitId
from entrepot.core.texts import has_text
from entrepot.kernel import (
    COLONIST,
    FREE_COLONIST,
    Unit,
    View,
    World,
    listed,
    name_of,
    phrase,
    text,
    words,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.systems.units.cargo import holds_used
from entrepot.systems.units.journeys import turns_along
from entrepot.systems.units.watch import watched_tiles as watched_tiles


class UnitCard(View):
    id: UnitId
    type: str
    profession: str
    icon: str
    name: str
    doing: str
    ship: bool


def unit_card(world: World, unit: Unit) -> UnitCard:
    name = name_of(world, unit_icon(unit))
    if unit.type != COLONIST and unit.profession not in ("", FREE_COLONIST):
        names = world.rules.names  # in the rules' own words, as "Hardy pioneer" holds "Pioneer"
        says_both = names[unit.type].lower() in names[unit.profession].lower()
        profession = name_of(world, unit.profession)
        name = profession if says_both else f"{name} ({as_common_noun(profession)})"
    sails = world.type_of(unit).domain == "sea"
    doing = _doing(world, unit)
    return UnitCard(unit.id, unit.type, unit.profession, unit_icon(unit), name, doing, sails)


def hitch_words(world: World, unit: Unit) -> str | None:
    return " ".join(words(world, hitch) for hitch in unit.hitches) or None


def _doing(world: World, unit: Unit) -> str:
    if unit.repair:
        return text("units-under-repair")
    if unit.carrier:
        return text("units-aboard")
    if task := unit.automation or unit.orders:
        key = f"units-doing-{task}"
        return text(key) if has_text(key) else name_of(world, task)
    if unit.path:
        goal = world.nation(unit.seat).chart.sites.get(unit.path[-1])
        turns = max(1, turns_along(world, unit, unit.path)[-1])
        if goal and goal.name:
            return text("units-bound-for", place=goal.name, turns=turns)
        return text("units-on-a-journey", turns=turns)
    return ""


def role_hint(world: World, role: str) -> str:
    unit_type = world.rules.unit_types[role]
    needs = lots(world, unit_type.equipment)
    if unit_type.fee:
        needs.append(text("units-gold", gold=unit_type.fee))
    return text("units-role-takes", needs=listed(needs)) if needs else ""


def lots(world: World, goods: Mapping[str, int]) -> list[str]:
    return [phrase(world, "units-lot", tons=tons, good=good) for good, tons in goods.items()]


def holds_in_words(world: World, unit: Unit) -> str:
    return text("units-holds-full", used=holds_used(world, unit), holds=world.type_of(unit).holds)


def unit_icon(unit: Unit) -> str:
    return unit.profession if unit.type == COLONIST else unit.type
