"""Runs a colony: its project, and its people's jobs."""

from collections import Counter

from entrepot.kernel import FOOD, HAMMERS, LUMBER, TOOLS, Settlement
from entrepot.rivals.economy.worth import output_worths
from entrepot.rivals.war.arsenal import bells_wanted, staple_worths
from entrepot.rivals.war.revolution import seeks_independence
from entrepot.systems.cities.happiness import housing
from entrepot.systems.settlements.buildings import is_town
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.food import food_for_birth
from entrepot.systems.settlements.play.building import building_requests
from entrepot.systems.settlements.play.fields import has_timber
from entrepot.systems.settlements.play.requests import (
    OUTPUT_REQUESTS,
    PROJECT_REQUESTS,
    STOCK_REQUESTS,
    ProjectRequest,
)
from entrepot.systems.settlements.play.staffing import Brief, staff
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import (
    SetProject,
    all_projects,
    check_project,
    project_cost,
    still_needed,
)
from entrepot.systems.towns.life import town_of
from entrepot.systems.units.play.player import Player

_REVIEW_TURNS, _ARSENAL_REVIEW_TURNS, _AIDED_REVIEW_TURNS = 9, 5, 12
_CHECK_TURNS = 3
_LONG_PROJECT = 300
_LOW_LUMBER = 20
_WORTH_SHIPPING_TIMBER = 3
_TOOL_WORTH = 9.0
_SPARE_FOOD_WORTH = 0.01
_PRESSING = 75


def govern(player: Player) -> None:
    for colony in player.world.colonies_of(player.seat):
        if not (player.in_charge or colony.governor):
            continue
        due = is_due(player, colony)
        had_project = bool(colony.project)
        repeating = had_project and colony.project not in player.rules.buildings
        is_open = due or (not colony.hammers and (repeating or not had_project))
        if is_open and not is_town(player.world, colony):
            _choose_project(player, colony)
        if due or had_project != bool(colony.project) or _in_trouble(player, colony):
            staff(player, colony, _brief(player, colony))


def _in_trouble(player: Player, colony: Settlement) -> bool:
    town = town_of(player.world, colony)
    if town and town.chosen == player.turn:
        return True
    if not town and any(not colonist.job for colonist in colony.colonists):
        return True
    turns = _CHECK_TURNS if player.nation.unaided else 2 * _CHECK_TURNS
    if not (player.every(turns, colony.id) or _is_full(player, colony)):
        return False
    made = production(player.world, colony)
    hungry = colony.stock.get(FOOD, 0) + 2 * _CHECK_TURNS * made.net(FOOD) < 0
    return (
        hungry
        or _would_outgrow(player, colony, made.net(FOOD))
        or any(lost > made.output(good) for good, lost in made.forgone.items())
    )


def _is_full(player: Player, colony: Settlement) -> bool:
    """The computer ships spare citizens out as colonists, which a person's governor may not."""
    if player.in_charge or not player.world.uses("cities") or is_town(player.world, colony):
        return False
    return colony.population >= housing(player.world, colony).total


def _would_outgrow(player: Player, colony: Settlement, surplus: int) -> bool:
    soon = colony.stock.get(FOOD, 0) + 2 * _CHECK_TURNS * surplus
    return _is_full(player, colony) and soon >= food_for_birth(player.world, colony)


def _brief(player: Player, colony: Settlement) -> Brief:
    if seeks_independence(player):
        worths = output_worths(player, colony) | staple_worths(player, colony)
        return Brief(_with_requests(player, colony, worths), bells=bells_wanted(player, colony))
    worths, is_full = _worths(player, colony), _is_full(player, colony)
    if is_full:
        worths[FOOD] = _SPARE_FOOD_WORTH
    # The computer can hurry a project with gold. A person's governor has only its people.
    must_build = False
    if not player.in_charge and colony.project and still_needed(player.world, colony).hammers:
        request = best_project(player, colony)
        must_build = is_full or (request is not None and request.worth >= _PRESSING)
    return Brief(worths, must_build, must_not_grow=is_full)


def _worths(player: Player, colony: Settlement) -> dict[str, float]:
    world = player.world
    worths = output_worths(player, colony)
    if not colony.project or not still_needed(world, colony).hammers:
        worths[HAMMERS] = 1.0
    elif request := best_project(player, colony):
        # Hammers are worth what they build, and a young nation needs gold more.
        people = player.once("population", lambda: population(world, player.seat))
        growth = min(1.0, 0.4 + people / 30)
        worths[HAMMERS] *= growth * min(1.6, 0.4 + request.worth / 60)
    if player.nation.unaided and colony.stock.get(TOOLS, 0) < stock_to_keep(player, colony)[TOOLS]:
        worths[TOOLS] = max(worths[TOOLS], _TOOL_WORTH)
    return _with_requests(player, colony, worths)


def _with_requests(
    player: Player, colony: Settlement, worths: dict[str, float]
) -> dict[str, float]:
    for more in player.world.added(OUTPUT_REQUESTS):
        for made, gold in more(player, colony).items():
            worths[made] = worths.get(made, 0) + gold
    return worths


def best_project(player: Player, colony: Settlement) -> ProjectRequest | None:
    return player.once(("project", colony.id), lambda: _weigh_projects(player, colony))


def _weigh_projects(player: Player, colony: Settlement) -> ProjectRequest | None:
    world = player.world
    wanted = list(building_requests(player, colony))
    for more in player.world.added(PROJECT_REQUESTS):
        wanted.extend(more(player, colony))

    def merit(request: ProjectRequest) -> float:
        cost = project_cost(world, colony, request.project)
        lacks_tools = player.nation.unaided and cost.tools > colony.stock.get(TOOLS, 0)
        # A person's governor cannot send for tools, so it shuns what would stall from the start.
        stalled = lacks_tools and (colony.hammers >= cost.hammers or not player.in_charge)
        # Hammers carry over, so only a tie keeps the present project.
        present = (request.project == colony.project) / 2
        effort = 1 + max(0, cost.hammers - colony.hammers) / _LONG_PROJECT
        return request.worth / effort / (2 if stalled else 1) + present

    projects = all_projects(world)
    known = [
        request
        for request in wanted
        if request.worth > 0
        and request.project in projects
        and request.project not in colony.buildings
    ]
    best, most = None, 0.0
    # Merit is never above worth, so the lesser requests need no costing.
    for request in sorted(known, key=lambda each: -each.worth):
        if request.worth + 1 <= most:
            break
        if (found := merit(request)) > most and not check_project(world, colony, request.project):
            best, most = request, found
    return best


def _choose_project(player: Player, colony: Settlement) -> None:
    """A person's own choice of a building is left to be finished."""
    repeating = colony.project in player.rules.unit_types and not colony.hammers
    if not player.in_charge and (colony.queue or (colony.project and not repeating)):
        return
    best = best_project(player, colony)
    project = best.project if best else ""
    if project != colony.project:
        player.do(SetProject(colony.id, project))


def is_due(player: Player, colony: Settlement) -> bool:
    turns = _ARSENAL_REVIEW_TURNS if seeks_independence(player) else _REVIEW_TURNS
    if not player.nation.unaided:
        # Its workshops never want for input, so less goes amiss between reviews.
        turns = _AIDED_REVIEW_TURNS
    return player.every(turns, colony.id) or colony.id in player.to_review


def stock_to_keep(player: Player, colony: Settlement) -> Counter[str]:
    """Tons that the colony wants for itself."""

    def gather() -> Counter[str]:
        keep: Counter[str] = Counter()
        if player.nation.unaided and colony.project:
            keep[TOOLS] = project_cost(player.world, colony, colony.project).tools
            is_short = colony.stock.get(LUMBER, 0) < _LOW_LUMBER and not has_timber(player, colony)
            if is_short and (colony.population >= _WORTH_SHIPPING_TIMBER or not player.in_charge):
                keep[LUMBER] = player.rules.units.hold_tons
        for more in player.world.added(STOCK_REQUESTS):
            keep.update(more(player, colony))
        return keep

    return player.once(("stock_to_keep", colony.id), gather)
