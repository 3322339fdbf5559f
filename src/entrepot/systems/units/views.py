"""A unit as every screen shows it."""

from entrepot.core.ids import UnitId
from entrepot.kernel import COLONIST, FREE_COLONIST, Unit, View, World, name_of, words
from entrepot.systems.units.journeys import turns_along
from entrepot.systems.units.watch import watched_tiles as watched_tiles

_DOING = {
    "sentry": "On sentry",
    "fortifying": "Digging in",
    "fortified": "Fortified",
    "road": "Building a road",
    "clear": "Clearing the forest",
    "plow": "Plowing",
    "survey": "Surveying",
    "explore": "Exploring",
    "improve": "Improving the land",
    "ship": "Carrying goods and people",
    "preach": "Preaching",
    "prospect": "Seeking sites for outposts",
    "convoy": "Delivering",
    "packet": "Serving the supply lines",
    "route": "On a trade route",
}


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
        profession = name_of(world, unit.profession)
        says_both = name.lower() in profession.lower()  # as "Hardy pioneer" does
        name = profession if says_both else f"{name} ({profession.lower()})"
    sails = world.type_of(unit).domain == "sea"
    doing = _doing(world, unit)
    return UnitCard(unit.id, unit.type, unit.profession, unit_icon(unit), name, doing, sails)


def hitch_words(world: World, unit: Unit) -> str | None:
    return " ".join(words(world, hitch) for hitch in unit.hitches) or None


def _doing(world: World, unit: Unit) -> str:
    if unit.repair:
        return "Under repair"
    if unit.carrier:
        return "Aboard"
    if task := unit.automation or unit.orders:
        return _DOING.get(task, name_of(world, task))
    if unit.path:
        goal = world.nation(unit.seat).chart.sites.get(unit.path[-1])
        journey = f"Bound for {goal.name}" if goal and goal.name else "On a journey"
        turns = max(1, turns_along(world, unit, unit.path)[-1])
        return f"{journey}, {turns} more turn{'s' if turns > 1 else ''}"
    return ""


def role_hint(world: World, role: str) -> str:
    unit_type = world.rules.unit_types[role]
    equipment = unit_type.equipment | ({"gold": unit_type.fee} if unit_type.fee else {})
    needs = " and ".join(f"{tons} {name_of(world, g).lower()}" for g, tons in equipment.items())
    return f"Takes {needs}." if needs else ""


def unit_icon(unit: Unit) -> str:
    return unit.profession if unit.type == COLONIST else unit.type
