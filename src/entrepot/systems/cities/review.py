"""A city's share of its turn, and what follows for cities from other events."""

from entrepot.core.ids import Seat
from entrepot.kernel import Event, Settlement, World
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.systems.cities.city_states import let_war_lapse, resent_attack
from entrepot.systems.cities.discoveries import find_wonders
from entrepot.systems.cities.districts import finish_district
from entrepot.systems.cities.events import Overpopulation, ReducedToOutpost
from entrepot.systems.cities.happiness import overpopulation
from entrepot.systems.cities.improvements import work_the_land
from entrepot.systems.cities.ruins import build_over_ruin
from entrepot.systems.cities.rules import DISTRICT, CityRules
from entrepot.systems.land.nations import gain
from entrepot.systems.settlements.events import SettlementChangedHands, WorkCompleted
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.settlements.production import Production
from entrepot.systems.settlements.projects import take_next_project
from entrepot.systems.settlements.roster import make_outpost
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.war.events import Battle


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


def react(world: World, event: Event) -> None:
    match event:
        case UnitMoved():
            find_wonders(world, event.seat)
        case Battle():
            resent_attack(world, event)
        case WorkCompleted() if settlement := world.state.settlements.get(event.settlement):
            finish = finish_district if event.work == DISTRICT else build_over_ruin
            finish(world, settlement)
            take_next_project(world, settlement)
        case SettlementChangedHands() if prize := world.state.settlements.get(event.settlement):
            _hold_within_means(world, prize)


def _hold_within_means(world: World, prize: Settlement) -> None:
    """A people thinned by plague can keep a conquest beyond its limit only as an outpost."""
    most = most_colonies(world, prize.seat)
    if prize.kind == "colony" and 0 < most < len(world.colonies_of(prize.seat)):
        make_outpost(world, prize)
        world.emit(ReducedToOutpost(prize.seat, prize.id))
