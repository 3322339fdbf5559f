"""The order of a turn. The state names the next step, so a question can pause it across a save."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from entrepot.core.allowance import Allowance
from entrepot.core.ids import NOBODY, Seat
from entrepot.game.chronicle import record_turn
from entrepot.game.colony_turn import run_settlements
from entrepot.game.cursor import AFTER_ORDERS, ORDERS, awaited
from entrepot.game.reactions import react
from entrepot.game.victory import close_the_age, drop_the_fallen
from entrepot.model.nations import NationKind
from entrepot.model.state import Cursor, Ending
from entrepot.model.world import World
from entrepot.systems.advances.study import make_advances
from entrepot.systems.cities.discoveries import uncover_deposits
from entrepot.systems.cities.turn import review_cities
from entrepot.systems.colonial_war.course import muster, settle_wars
from entrepot.systems.colonial_war.outbreak import break_out
from entrepot.systems.congress.elections import nominate
from entrepot.systems.crises.revolution import move_revolution
from entrepot.systems.crises.turn import run_crisis
from entrepot.systems.demand.market_day import hold_market_day
from entrepot.systems.demand.turn import run_supply_lines
from entrepot.systems.diplomacy.steps import diplomacy_step
from entrepot.systems.europe.crossing import advance_crossings
from entrepot.systems.europe.routes import run_routes
from entrepot.systems.europe.turn import europe_step, make_offers
from entrepot.systems.faith.steps import faith_step
from entrepot.systems.independence.endings import check_endings, end_game
from entrepot.systems.independence.rivals import watch_sentiment
from entrepot.systems.independence.turn import move_crown, rally_rebels
from entrepot.systems.outposts.surveys import continue_surveys
from entrepot.systems.outposts.visits import pay_visits
from entrepot.systems.peoples.turn import run_peoples
from entrepot.systems.settlements.liberty import count_rebels
from entrepot.systems.settlements.subsidy import pay_subsidy
from entrepot.systems.units.journeys import travel
from entrepot.systems.units.turn import continue_work, refresh_units
from entrepot.systems.units.watch import halt_the_unarmed, rouse_sentries
from entrepot.systems.unrest.turn import run_unrest
from entrepot.systems.war.coast import fire_forts
from entrepot.systems.war.repairs import repair_ships
from entrepot.systems.war.rivalry import review_treaties
from entrepot.systems.warehouses import turn as warehouses


class SeatStep(NamedTuple):
    name: str
    system: str
    """The step is left out of a ruleset that does not list this; empty for all."""
    run: Callable[[World, Seat], None] | None = None
    kinds: tuple[NationKind, ...] = ("power",)


class RoundStep(NamedTuple):
    name: str
    system: str
    run: Callable[[World], None]


def _continue_journeys(world: World, seat: Seat) -> None:
    for unit in list(world.units_of(seat)):
        if unit.path and unit.id in world.state.units:
            travel(world, unit)
            react(world)


def _next_turn(world: World) -> None:
    if not world.powers():
        end_game(world, Ending("defeat", cause="Every nation has left the game."))
    world.state.turn += 1


# Saves hold these names, so a step is never renamed.
SEAT_STEPS = (
    SeatStep("repairs", "war", repair_ships, ("power", "crown", "faction")),
    SeatStep("units", "units", refresh_units, ("power", "crown", "faction")),
    SeatStep("europe", "europe", europe_step),
    SeatStep("offers", "europe", make_offers),
    SeatStep("crossings", "europe", advance_crossings),
    SeatStep("subsidy", "settlements", pay_subsidy),
    SeatStep("forts", "war", fire_forts, ("power", "crown", "faction")),
    SeatStep("settlements", "settlements", run_settlements, ("power", "crown", "faction")),
    SeatStep("warehouses", "warehouses", warehouses.tend_warehouses),
    SeatStep("cities", "cities", review_cities),
    SeatStep("advances", "advances", make_advances),
    SeatStep("congress", "congress", nominate),
    SeatStep("rebels", "settlements", count_rebels),
    SeatStep("sentiment", "independence", watch_sentiment),
    SeatStep("colonial_war", "colonial_war", break_out),
    SeatStep("muster", "colonial_war", muster),
    SeatStep("rally", "independence", rally_rebels),
    SeatStep("crown", "independence", move_crown, ("crown",)),
    SeatStep("revolution", "crises", move_revolution, ("faction",)),
    SeatStep("treaties", "war", review_treaties),
    SeatStep("caution", "units", halt_the_unarmed),
    SeatStep("work", "units", continue_work),
    SeatStep("surveys", "outposts", continue_surveys),
    SeatStep("routes", "europe", run_routes),
    SeatStep("journeys", "units", _continue_journeys),
    SeatStep("convoys", "warehouses", warehouses.tend_convoys),
    SeatStep("supply_lines", "demand", run_supply_lines),
    SeatStep("launches", "warehouses", warehouses.launch_ready_loads),
    SeatStep("sentries", "units", rouse_sentries),
    SeatStep(ORDERS, ""),
    SeatStep(AFTER_ORDERS, ""),
)
ROUND_STEPS = (
    RoundStep("peoples", "peoples", run_peoples),
    RoundStep("visits", "outposts", pay_visits),
    RoundStep("demand", "demand", hold_market_day),
    RoundStep("supply_ships", "warehouses", warehouses.end_round),
    RoundStep("faith", "faith", faith_step),
    RoundStep("diplomacy", "diplomacy", diplomacy_step),
    RoundStep("unrest", "unrest", run_unrest),
    RoundStep("crisis", "crises", run_crisis),
    RoundStep("colonial_wars", "colonial_war", settle_wars),
    RoundStep("endings", "independence", check_endings),
    RoundStep("deposits", "cities", uncover_deposits),
    RoundStep("fallen", "cities", drop_the_fallen),
    RoundStep("chronicle", "", record_turn),
    RoundStep("next_turn", "", _next_turn),
    RoundStep("age", "cities", close_the_age),
)

_STEPPED_KINDS = {kind for step in SEAT_STEPS for kind in step.kinds}


def advance(world: World) -> None:
    """Run steps until a seat must act or the game is over."""
    nations = world.state.nations
    # Within a round somebody must act, once all have entered the game. The rest is a margin.
    rounds = 3 + max(0, *(nation.first_turn - world.turn for nation in nations))
    steps = Allowance(2 * rounds * (len(nations) * len(SEAT_STEPS) + len(ROUND_STEPS)))
    while world.state.ending is None and awaited(world) == NOBODY:
        steps.spend(world.state.cursor)
        if world.state.cursor.seat == NOBODY:
            _run_round_step(world)
        else:
            _run_seat_step(world, world.state.cursor.seat)
        react(world)
    if world.state.ending:
        world.state.questions.clear()


def _run_seat_step(world: World, seat: Seat) -> None:
    nation = world.nation(seat)
    position = _position(world, SEAT_STEPS)
    step = SEAT_STEPS[position]
    plays = not nation.out and nation.kind in _STEPPED_KINDS and world.turn >= nation.first_turn
    if plays and step.run and nation.kind in step.kinds and _in_use(world, step):
        step.run(world, seat)
        react(world)
    if plays and position + 1 < len(SEAT_STEPS):
        world.state.cursor = Cursor(seat, SEAT_STEPS[position + 1].name)
    else:
        # Whatever a seat could not be asked is dropped.
        if nation.out or nation.kind != "power":
            world.state.questions = [q for q in world.state.questions if q.seat != seat]
        world.state.cursor = Cursor(seat + 1 if seat + 1 < len(world.state.nations) else NOBODY)


def _run_round_step(world: World) -> None:
    position = _position(world, ROUND_STEPS)
    step = ROUND_STEPS[position]
    if _in_use(world, step):
        step.run(world)
    last = position + 1 == len(ROUND_STEPS)
    world.state.cursor = Cursor(0) if last else Cursor(NOBODY, ROUND_STEPS[position + 1].name)


def _position(world: World, steps: Sequence[SeatStep | RoundStep]) -> int:
    name = world.state.cursor.step
    return [step.name for step in steps].index(name) if name else 0


def _in_use(world: World, step: SeatStep | RoundStep) -> bool:
    return not step.system or world.uses(step.system)
