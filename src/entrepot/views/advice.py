"""The advisors, who point to what most needs doing. They know only what the seat does."""

from collections.abc import Iterable, Iterator, Set

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import (
    FOOD,
    HAMMERS,
    TOOLS,
    Hitch,
    Settlement,
    View,
    World,
    name_of,
    say,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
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
_MARSHAL = "marshal"
_STEWARD = "steward"
_MERCHANT = "merchant"
_BUILDER = "builder"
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
    heard = sorted([*warnings, *advice], key=lambda each: [*_ICONS.values()].index(each.icon))
    return heard[:_MOST_HEARD]


def _title(advisor: str) -> str:
    return text(f"advice-{advisor}")


def _spoken(colony: Settlement, matters: Iterable[tuple[str, str, str]]) -> list[Advice]:
    return [
        Advice(
            f"{matter} {colony.id}",
            _title(advisor),
            _ICONS[advisor],
            said,
            "colony",
            colony.id,
            urgent=matter in _URGENT,
        )
        for advisor, matter, said in matters
    ]


def _stranded(world: World, seat: Seat) -> Iterator[Advice]:
    units = world.units_of(seat)
    if any(unit.automation == "ship" for unit in units):
        return
    for unit in units:
        if Hitch("awaits_ship") in unit.hitches:
            said = say(world, "advice-stranded", type=unit.type)
            matter = f"ferry {unit.id}"  # not shown
            yield Advice(matter, _title(_MERCHANT), _ICONS[_MERCHANT], said, tile=unit.tile)


def _sieges(world: World, seat: Seat) -> Iterator[Advice]:
    """No alarm shows that a village will strike, as it does so whatever its nation's mood."""
    for village in world.state.villages.values():
        if world.at_peace(seat, village.seat) and seat in besiegers_of(world, village):
            said = say(world, "advice-siege", people=village.seat)
            matter, icon = f"siege {village.id}", _ICONS[_MARSHAL]  # not shown
            yield Advice(matter, _title(_MARSHAL), icon, said, tile=village.tile, urgent=True)


def _newcomers(world: World, seat: Seat) -> Iterator[Advice]:
    """They are out of sight, and easily forgotten."""
    if not has_port(world, seat) or not on_docks(world, seat):
        return
    ships = [unit for unit in world.units_of(seat) if is_carrier(world, unit)]
    if port_of(world, seat).city:
        said = text("advice-docks-in-city")
    elif any(ship.automation or ship.place in ("port", "to_port") for ship in ships):
        return
    else:
        said = text("advice-docks")
    yield Advice("docks", _title(_STEWARD), _ICONS[_STEWARD], said, "port")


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
        yield _MARSHAL, "guard", text("advice-guard", place=name)
    if (shortfall := -outlook.produced.net(FOOD)) > 0:
        turns = colony.stock.get(FOOD, 0) // shortfall
        if turns <= 2 * world.rules.settlements.hunger_warning_turns:
            remedy = text("advice-add-a-farmer")
            if colony.governor:
                remedy = text("advice-help-the-governor")
            said = text("advice-hunger", place=name, food=shortfall, remedy=remedy)
            yield _STEWARD, "food", said
    if world.uses("cities") and (mood := happiness(world, colony)).total < 0:
        cause = min(mood.parts, key=mood.parts.__getitem__)
        worst = as_common_noun(translated(world.rules, name_of(world, cause)))
        yield _STEWARD, "mood", text("advice-unhappy", place=name, cause=worst)
    if morale(world, colony).total < 0:
        yield _STEWARD, "tories", text("advice-tories", place=name)


def _cargoes(world: World, colony: Settlement, outlook: Outlook) -> Matters:
    for good in world.rules.goods:
        if outlook.spoils(good):
            tons = colony.stock.get(good, 0)
            value = worth(world, colony.seat, good, tons) if has_port(world, colony.seat) else 0
            remedy = text("advice-ship-it", gold=value) if value else text("advice-move-a-worker")
            said = say(world, "advice-full", place=colony.name, good=good, remedy=remedy)
            yield _MERCHANT, f"full {good}", said  # not shown


def _management(world: World, colony: Settlement, outlook: Outlook) -> Matters:
    name = colony.name
    for job_id, job in world.rules.jobs.items():
        if job.uses and outlook.produced.forgone.get(job.makes):
            worker = as_common_noun(translated(world.rules, job.name))
            said = say(world, "advice-short", worker=worker, place=name, good=job.uses)
            yield _BUILDER, f"short {job_id}", said  # not shown
        misplaced = any(c.profession == job.expert and c.job != job_id for c in colony.colonists)
        if misplaced and job_id in workplaces(world, colony):
            expert = as_common_noun(name_of(world, job.expert))
            post = as_common_noun(translated(world.rules, job.name, "a"))
            said = text("advice-misplaced", expert=expert, place=name, post=post)
            yield _STEWARD, job.expert, said
    if not colony.project:
        return
    could_staff = colony.population > 1 and HAMMERS not in outlook.produced.forgone
    if could_staff and outlook.turns_to_build(colony.project) is None:
        said = say(world, "advice-carpenter", place=name, project=colony.project)
        yield _BUILDER, "carpenter", said


def _missing_tools(world: World, colony: Settlement) -> Matters:
    """Not even a governor can buy them."""
    if not colony.project:
        return
    cost = project_cost(world, colony, colony.project)
    if colony.hammers >= cost.hammers and (missing := cost.tools - colony.stock.get(TOOLS, 0)) > 0:
        said = say(
            world, "advice-tools", place=colony.name, missing=missing, project=colony.project
        )
        yield _BUILDER, "tools", said
