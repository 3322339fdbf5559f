"""The advisors, who point to what most needs doing. They know only what the seat does."""

from collections.abc import Iterable, Iterator, Set

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import FOOD, HAMMERS, TOOLS, Hitch, Settlement, View, World, name_of
from entrepot.kernel.words import with_article
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.peoples.temper import besiegers_of
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.projects import project_cost
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.units.cargo import is_carrier
from entrepot.systems.units.watch import watched_tiles
from entrepot.views.map import visible_units

# In the order in which they are heard.
_MARSHAL = "The marshal"
_STEWARD = "The steward"
_MERCHANT = "The merchant"
_BUILDER = "The master builder"
_ICONS = {_MARSHAL: "defence", _STEWARD: "governor", _MERCHANT: "trade", _BUILDER: "hammers"}
_MOST_HEARD = 5
_URGENT = ("guard", "food")


class Advice(View):
    id: str
    """The same for as long as the matter stands, so that the player can dismiss it."""
    title: str
    icon: str
    text: str
    screen: str = ""
    settlement: int = 0
    tile: Tile = NOWHERE
    urgent: bool = False
    """Lives are at stake, so it is heard before any lesson."""


def advice_view(world: World, seat: Seat) -> list[Advice]:
    seen = watched_tiles(world, seat)
    warnings = list(_sieges(world, seat))
    advice = [*_stranded(world, seat), *_newcomers(world, seat)]
    rehearsed = rehearsal(world, seat)
    for colony in world.colonies_of(seat):
        outlook = Outlook(world, colony, rehearsed)
        warnings += _spoken(colony, _dangers(world, colony, outlook, seen))
        matters = list(_cargoes(world, colony, outlook))
        if not colony.governor:
            matters += _management(world, colony, outlook)
        matters += _missing_tools(world, colony)
        advice += _spoken(colony, matters)
    # The sort is stable, so each advisor speaks of dangers first, wherever they lie.
    heard = sorted([*warnings, *advice], key=lambda each: list(_ICONS).index(each.title))
    return heard[:_MOST_HEARD]


def _spoken(colony: Settlement, matters: Iterable[tuple[str, str, str]]) -> list[Advice]:
    return [
        Advice(
            f"{matter} {colony.id}",
            advisor,
            _ICONS[advisor],
            text,
            "colony",
            colony.id,
            urgent=matter in _URGENT,
        )
        for advisor, matter, text in matters
    ]


def _stranded(world: World, seat: Seat) -> Iterator[Advice]:
    units = world.units_of(seat)
    if any(unit.automation == "ship" for unit in units):
        return
    for unit in units:
        if Hitch("awaits_ship") in unit.hitches:
            who = world.type_of(unit).name.lower()
            text = f"Your {who} waits for a ship. Automate one, and it will be fetched."
            yield Advice(f"ferry {unit.id}", _MERCHANT, _ICONS[_MERCHANT], text, tile=unit.tile)


def _sieges(world: World, seat: Seat) -> Iterator[Advice]:
    """No alarm shows that a village will strike, as it does so whatever its nation's mood."""
    for village in world.state.villages.values():
        if world.at_peace(seat, village.seat) and seat in besiegers_of(world, village):
            text = (
                f"The {world.nation(village.seat).name} take your troops at their gates for a "
                "siege, and will attack in spite of the peace. Draw some back."
            )
            matter, icon = f"siege {village.id}", _ICONS[_MARSHAL]
            yield Advice(matter, _MARSHAL, icon, text, tile=village.tile, urgent=True)


def _newcomers(world: World, seat: Seat) -> Iterator[Advice]:
    """They are out of sight, and easily forgotten."""
    if not has_port(world, seat) or not on_docks(world, seat):
        return
    ships = [unit for unit in world.units_of(seat) if is_carrier(world, unit)]
    if port_of(world, seat).city:
        text = "People wait on the docks. Bring them into the city, or equip them there first."
    elif any(ship.automation or ship.place in ("port", "to_port") for ship in ships):
        return
    else:
        text = "People wait on the docks, which puts others off emigrating. Send a ship to port."
    yield Advice("docks", _STEWARD, _ICONS[_STEWARD], text, "port")


Matters = Iterator[tuple[str, str, str]]
"""Who speaks, of what, and what they say."""


def _dangers(world: World, colony: Settlement, outlook: Outlook, seen: Set[Tile]) -> Matters:
    seat, name = colony.seat, colony.name
    enemy_near = any(
        world.at_war(seat, unit.seat) and world.type_of(unit).attack
        for tile in seen & set(world.grid.square(colony.tile, 3))
        for unit in visible_units(world, seat, tile)
    )
    if enemy_near and not any(world.type_of(unit).attack for unit in world.units_at(colony.tile)):
        yield _MARSHAL, "guard", f"Enemies are near {name}, and it has no guard. Arm a colonist."
    if (shortfall := -outlook.produced.net(FOOD)) > 0:
        turns = colony.stock.get(FOOD, 0) // shortfall
        if turns <= 2 * world.rules.settlements.hunger_warning_turns:
            remedy = "Add a farmer."
            if colony.governor:
                remedy = "Send someone elsewhere, ship food in, or give the governor better fields."
            text = f"{name} eats {shortfall} more food a turn than it grows. {remedy}"
            yield _STEWARD, "food", text
    if world.uses("cities") and (mood := happiness(world, colony)).total < 0:
        worst = min(mood.parts, key=mood.parts.__getitem__).lower()
        yield _STEWARD, "mood", f"{name} is unhappy ({worst}). Build a tavern, garden or district."
    if morale(world, colony).total < 0:
        yield _STEWARD, "tories", f"Tories are slowing every worker in {name}. It needs bells."


def _cargoes(world: World, colony: Settlement, outlook: Outlook) -> Matters:
    for good in world.rules.goods:
        if outlook.spoils(good):
            tons, what = colony.stock.get(good, 0), name_of(world, good).lower()
            value = worth(world, colony.seat, good, tons) if has_port(world, colony.seat) else 0
            remedy = f"Ship it: it is worth about {value:,} gold." if value else "Move a worker."
            yield _MERCHANT, f"full {good}", f"{colony.name} has no room for more {what}. {remedy}"


def _management(world: World, colony: Settlement, outlook: Outlook) -> Matters:
    name = colony.name
    for job_id, job in world.rules.jobs.items():
        if job.uses and outlook.produced.forgone.get(job.makes):
            text = (
                f"The {job.name.lower()} of {name} is short of {name_of(world, job.uses).lower()}."
            )
            yield _BUILDER, f"short {job_id}", text
        misplaced = any(c.profession == job.expert and c.job != job_id for c in colony.colonists)
        if misplaced and job_id in workplaces(world, colony):
            expert = name_of(world, job.expert).lower()
            text = f"The {expert} of {name} would make more as {with_article(job.name.lower())}."
            yield _STEWARD, job.expert, text
    if not colony.project:
        return
    project = name_of(world, colony.project).lower()
    could_staff = colony.population > 1 and HAMMERS not in outlook.produced.forgone
    if could_staff and outlook.turns_to_build(colony.project) is None:
        yield _BUILDER, "carpenter", f"{name} needs a carpenter to build its {project}."


def _missing_tools(world: World, colony: Settlement) -> Matters:
    """Not even a governor can buy them."""
    if not colony.project:
        return
    name, project = colony.name, name_of(world, colony.project).lower()
    cost = project_cost(world, colony, colony.project)
    if colony.hammers >= cost.hammers and (missing := cost.tools - colony.stock.get(TOOLS, 0)) > 0:
        text = (
            f"{name} needs {missing} more tools for its {project}. Forge them, bring them from "
            "port, or press Buy under the project."
        )
        yield _BUILDER, "tools", text
