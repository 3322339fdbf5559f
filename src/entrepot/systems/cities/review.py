"""A city's share of its turn, and what follows for cities from other events."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.systems.cities.city_states import let_war_lapse
from entrepot.systems.cities.discoveries import find_wonders
from entrepot.systems.cities.districts import finish_district
from entrepot.systems.cities.events import Overpopulation, ReducedToOutpost
from entrepot.systems.cities.happiness import overpopulation
from entrepot.systems.cities.improvements import work_the_land
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.land.nations import gain
from entrepot.systems.settlements.events import SettlementChangedHands, WorkCompleted
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.settlements.production import Production
from entrepot.systems.settlements.projects import take_next_project
from entrepot.systems.settlements.roster import make_outpost
from entrepot.systems.units.events import UnitMoved


def run_city(world: World, settlement: Settlement, produced: Production) -> None:
    for kind in CIVIC_YIELDS:
        gain(world, settlement.seat, kind, produced.output(kind))
    work_the_land(world, settlement)


def review_cities(world: World, seat: Seat) -> None:
    find_wonders(world, seat)
    let_war_lapse(world, seat)
    for settlement in world.colonies_of(seat):
        _report_crowding(world, settlement)


def _report_crowding(world: World, settlement: Settlement) -> None:
    """The owner is told of each new step of overpopulation."""
    steps = overpopulation(world, settlement)
    if steps > settlement.city.overpopulation:
        unhappiness = steps * world.of(CityRules).overpopulation_unhappiness
        world.emit(Overpopulation(settlement.seat, settlement.id, unhappiness))
    settlement.city.overpopulation = steps


def look_for_wonders(world: World, moved: UnitMoved) -> None:
    find_wonders(world, moved.seat)


def finish_work(world: World, done: WorkCompleted) -> None:
    if settlement := world.state.settlements.get(done.settlement):
        finish_district(world, settlement)
        take_next_project(world, settlement)


def hold_within_means(world: World, change: SettlementChangedHands) -> None:
    """A people thinned by plague can keep a conquest beyond its limit only as an outpost."""
    prize, most = world.state.settlements.get(change.settlement), most_colonies(world, change.seat)
    if prize and prize.kind == "colony" and 0 < most < len(world.colonies_of(prize.seat)):
        make_outpost(world, prize)
        world.emit(ReducedToOutpost(prize.seat, prize.id))
