"""Colonies that raise their own army, whatever the tax: what they build, make and keep."""

from collections.abc import Iterator

from entrepot.kernel import BELLS, FOOD, HAMMERS, HORSES, MUSKETS, TOOLS, Settlement
from entrepot.kernel.settlements import TEACHER, Building
from entrepot.rivals.economy.heartland import heartland, ore_of
from entrepot.rivals.war.revolution import is_preparing, is_rebelling, seeks_independence
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.settlements.play.fields import open_tiles
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import check_project, next_buildings, still_needed
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import troops_at

_WORKS = (
    (SettlementEffect.FISHING, 1),
    (HAMMERS, 2),
    (LandEffect.WALLS, 1),
    (SettlementEffect.PRESS, 1),
    (TEACHER, 1),
    (SettlementEffect.PRESS, 2),
    (TOOLS, 2),
    (MUSKETS, 1),
    (SettlementEffect.BREEDING, 1),
    (SettlementEffect.STORAGE, 1),
    (LandEffect.WALLS, 2),
    (SettlementEffect.STORAGE, 2),
    (LandEffect.WALLS, 3),
)
"""In order, each by what it does and its tier. Guns come after."""
_TROOPS_WORTH_WALLS = {2: 2, 3: 5}
_NEXT_WORK = 400
_HAMLET, _WORKSHOP_TOWN, _DEPOT = 4, 6, 11
_BREEDING_STOCK = 10
_KIT = 50
_FOOD_WORTH, _HAMLETS_FOOD_WORTH = 6.5, 3.0
_HAMMER_WORTH, _HAMLETS_HAMMER_WORTH = 12.0, 6.0
_FIRST_HAMMERS_WORTH = 26.0
_BELL_WORTH = 5.0
_TOOL_WORTH, _VITAL_TOOL_WORTH, _MUSKET_WORTH = 9, 24, 16
_MUSKETS_IN_STORE = 150
_BELLS_PER_HEAD, _BELLS_TO_WIN_OVER = 2, 3


def arsenal_projects(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    """The next work in order. While that waits for tools, the hammers go to a later one."""
    if not seeks_independence(player):
        return
    for project, hammers, tools in _works(player, colony):
        if colony.hammers < hammers or colony.stock.get(TOOLS, 0) >= tools:
            yield ProjectRequest(project, _NEXT_WORK)
            return


def _works(player: Player, colony: Settlement) -> Iterator[tuple[str, int, int]]:
    """Each with its hammers and tools."""
    world = player.world
    offered = {
        (_use_of(player, building), _tier(player, building)): (name, building)
        for name, building in next_buildings(world, colony).items()
    }
    for work in _WORKS:
        if work in offered and _is_of_use(player, colony, *work):
            name, building = offered[work]
            if not check_project(world, colony, name):
                yield name, building.hammers, building.tools
    for name, kind in player.rules.unit_types.items():
        if kind.artillery and kind.hammers and not check_project(world, colony, name):
            yield name, kind.hammers, kind.tools


def _use_of(player: Player, building: Building) -> str:
    if building.job:
        return player.rules.jobs[building.job].makes or building.job
    return next((effect.on for effect in building.effects), "")


def _tier(player: Player, building: Building) -> int:
    below = player.rules.buildings.get(building.upgrades)
    return 1 + _tier(player, below) if below else 1


def _is_of_use(player: Player, colony: Settlement, use: str, tier: int) -> bool:
    if use == LandEffect.WALLS:
        # A colony with walls can never be given up.
        troops = len(troops_at(player.world, colony.tile))
        is_exposed = tier == 1 or is_port(player.world, colony.tile)
        is_manned = troops >= _TROOPS_WORTH_WALLS.get(tier, 0)
        return is_exposed and is_manned and colony in heartland(player)
    if use == TEACHER:
        table = player.rules.professions
        return any(table[each.profession].school == tier for each in colony.colonists)
    if use == TOOLS:
        return _has_ore(player, colony)
    if use == SettlementEffect.BREEDING:
        return HORSES in colony.stock
    if use == SettlementEffect.STORAGE:
        return min(free_storage(player.world, colony, good) for good in (HORSES, TOOLS)) < _KIT
    return True


def _has_ore(player: Player, colony: Settlement) -> bool:
    tiles = [colony.tile, *open_tiles(player, colony)]
    return any(ore_of(player) in player.world.terrain(tile).yields for tile in tiles)


def _tools_needed(player: Player, colony: Settlement) -> int:
    """For the first work that takes any."""

    def find() -> int:
        return next((tools for _, _, tools in _works(player, colony) if tools), 0)

    return player.once(("tools_needed", colony.id), find)


def _is_hamlet(player: Player, colony: Settlement) -> bool:
    is_trading = is_port(player.world, colony.tile) and not is_preparing(player)
    return colony.population < (_HAMLET if is_trading else _HAMLET - 1)


def staple_worths(player: Player, colony: Settlement) -> dict[str, float]:
    """A hamlet works for gold, which brings people. A town works for the war."""
    world = player.world
    bells = _BELL_WORTH * _bell_percent(player, colony) / 100
    if not colony.project or not still_needed(world, colony).hammers:
        hammers = 1.0
    elif _is_hamlet(player, colony):
        hammers = _HAMLETS_HAMMER_WORTH
    else:
        has_mill = world.effects_at(colony).has(SettlementEffect.SAWMILL)
        hammers = _HAMMER_WORTH if has_mill else _FIRST_HAMMERS_WORTH
    food = _HAMLETS_FOOD_WORTH if _is_hamlet(player, colony) else _FOOD_WORTH
    return {FOOD: food, HAMMERS: hammers, BELLS: bells}


def arsenal_outputs(player: Player, colony: Settlement) -> dict[str, int]:
    """Tools go to the works first, and only then into muskets."""
    if not seeks_independence(player) or _is_hamlet(player, colony):
        return {}
    world = player.world
    spare_tools = colony.stock.get(TOOLS, 0) - _tools_needed(player, colony)
    if spare_tools < 0:
        return {TOOLS: _VITAL_TOOL_WORTH}
    if colony.population < _WORKSHOP_TOWN:
        return {}
    worths = {TOOLS: _TOOL_WORTH if spare_tools < 2 * _KIT else 0}
    if spare_tools >= _KIT // 3 and colony.stock.get(MUSKETS, 0) < _MUSKETS_IN_STORE:
        worths[MUSKETS] = worths[TOOLS] + _MUSKET_WORTH
    return {good: gold for good, gold in worths.items() if free_storage(world, colony, good)}


def _bell_percent(player: Player, colony: Settlement) -> int:
    """What presses and founding fathers make of a hundred bells."""
    effects = player.world.effects_at(colony)
    percent = effects.apply(SettlementEffect.YIELD, 100, BELLS)
    if effects.has(SettlementEffect.BELLS_FROM_TAX):
        percent += percent * player.nation.tax // 100
    return percent + percent * effects.total(SettlementEffect.PRESS) // 100


def bells_wanted(player: Player, colony: Settlement) -> int:
    """From its statesmen. A colony that is all rebel works better and is harder to take."""
    if colony.population == 1:
        return 0
    is_won_over = rebel_percent(player.world, colony) == 100 and not is_rebelling(player)
    each = _BELLS_PER_HEAD if is_won_over else _BELLS_TO_WIN_OVER
    return each * colony.population * 100 // _bell_percent(player, colony) - 1


def arsenal_stock(player: Player, colony: Settlement) -> dict[str, int]:
    if not seeks_independence(player) or _is_hamlet(player, colony):
        return {}
    keep = {}
    if any(player.rules.buildings[each].hammers for each in colony.buildings):
        keep[TOOLS] = max(_tools_needed(player, colony), _KIT)
    if colony.population >= _WORKSHOP_TOWN:
        keep |= {HORSES: _BREEDING_STOCK, ore_of(player): _KIT}
    if colony.population >= _DEPOT:
        keep[MUSKETS] = _KIT
    return keep
