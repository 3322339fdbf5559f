"""Starting a game."""

from copy import deepcopy

from entrepot.core.dice import Dice
from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.game import scenario_start
from entrepot.game.homeland_start import homes_for, settle_homelands
from entrepot.game.lineup import draw_lineup
from entrepot.game.setup import Setup
from entrepot.game.steps import advance
from entrepot.kernel import Nation, Ruleset, World, translated
from entrepot.kernel.hooks import OPENINGS
from entrepot.kernel.land import Map
from entrepot.kernel.state import saved_state
from entrepot.kernel.worldgen import ThreeLands
from entrepot.systems.crises.state import Crisis
from entrepot.systems.land.nations import add_power
from entrepot.systems.land.tiles import place_resources
from entrepot.systems.peoples.placement import people_the_map
from entrepot.systems.scenarios import drawing
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.units.roster import create_unit, embark
from entrepot.worldgen import new_world, three_lands


def new_game(rules: Ruleset, setup: Setup, drawn_map: Map | None = None) -> World:
    """A game that waits for its first seat's orders, on a generated map unless one is given."""
    plan, scenario = rules.worldgen.three_lands, rules.of(ScenarioRules)
    if drawn_map and (plan or scenario.map):
        raise BadInput(
            text("start-drawn-map", ruleset=translated(rules, scenario.name or rules.name))
        )
    setup = scenario_start.seating(scenario, setup)
    if scenario.map:
        world = empty_world(rules, setup, drawing.drawn_map(scenario, rules))
        scenario_start.seat_on_drawn_map(world, setup)
    elif plan:
        world = _start_at_home(rules, setup, plan)
    else:
        world = _start_at_sea(rules, setup, drawn_map)
    scenario_start.place_units(world)
    if world.uses("peoples") and (scenario.natives or not scenario.map):
        people_the_map(world)
    world.of(Crisis).kind = setup.crisis
    open_systems(world)
    scenario_start.endow(world)
    advance(world)
    return world


def open_systems(world: World) -> None:
    """Give each system its first state, once the nations are seated. This places nothing."""
    for opening in world.added(OPENINGS):
        opening(world)


def empty_world(rules: Ruleset, setup: Setup, world_map: Map) -> World:
    state = saved_state()(setup.seed, setup.difficulty, world_map, deepcopy(setup.options))
    # An equal copy of the default would be written out, and so change the digest.
    if (setup.handicap or rules.computer.handicap) == "none":
        state.handicap = "none"
    world = World(state, rules)
    # The pattern of resources repeats after 16 seeds.
    world_map.resource_seed = world.dice("land").roll(0, 15)
    place_resources(world)
    return world


def _start_at_home(rules: Ruleset, setup: Setup, plan: ThreeLands) -> World:
    lineup = draw_lineup(rules, setup)
    dice = Dice(setup.seed, "worldgen")
    layout = three_lands.generate(rules, dice, plan, setup.size, homes_for(rules, lineup))
    world = empty_world(rules, setup, layout.map)
    settle_homelands(world, lineup, layout)
    # The cities were raised before the game began, so nothing follows from it.
    world.events.clear()
    return world


def _start_at_sea(rules: Ruleset, setup: Setup, drawn_map: Map | None) -> World:
    dice = Dice(setup.seed, "worldgen")
    world_map = drawn_map or new_world.generate(
        rules, dice, setup.land_mass, setup.land_form, setup.temperature, setup.climate, setup.size
    )
    world = empty_world(rules, setup, world_map)
    humans = list(rules.nations)[:1] if setup.humans is None else setup.humans
    nations = [add_power(world, nation_id, nation_id in humans) for nation_id in rules.nations]
    starts = new_world.start_squares(rules, world_map, dice, [nation.unaided for nation in nations])
    for nation, start in zip(nations, starts, strict=True):
        nation.start = start
        nation.gold = world.difficulty.gold if nation.unaided else 0
        _launch_expedition(world, nation)
    return world


def _launch_expedition(world: World, nation: Nation) -> None:
    vessel, *party = world.rules.nations[nation.id].units
    ship = create_unit(world, nation.seat, vessel.type, nation.start)
    favours = world.difficulty.start_professions if nation.unaided else {}
    for member in party:
        profession = favours.get(member.type, member.profession)
        embark(world, create_unit(world, nation.seat, member.type, profession=profession), ship)
