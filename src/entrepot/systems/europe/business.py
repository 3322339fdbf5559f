"""The port's part in a nation's turn."""

from entrepot.core.ids import Seat
from entrepot.kernel import Event, Rank, World
from entrepot.systems.europe import frigate, kings_wars, market, mercenaries, treasure
from entrepot.systems.europe.immigration import attract_immigrant
from entrepot.systems.europe.ports import find_port_a_city
from entrepot.systems.europe.rehearsal import wait_a_turn
from entrepot.systems.europe.royal_force import fill_war_chest
from entrepot.systems.europe.state import Europe
from entrepot.systems.europe.taxes import review_taxes
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.settlements.rehearsal import Rehearsal
from entrepot.systems.units.events import UnitLost


def europe_step(world: World, seat: Seat) -> None:
    find_port_a_city(world, seat)
    if not market.is_open(world, seat):
        return
    market.update_port(world, seat)
    attract_immigrant(world, seat)
    if not review_taxes(world, seat):
        kings_wars.consider_war(world, seat)
    fill_war_chest(world, seat)


def make_offers(world: World, seat: Seat) -> None:
    """A step of its own, so that any raise has been answered first."""
    if market.is_open(world, seat):
        frigate.offer_frigate(world, seat)
    if market.has_port(world, seat):
        mercenaries.offer_mercenaries(world, seat)


def forget_unit(world: World, lost: UnitLost) -> None:
    europe = world.of(Europe)
    europe.left_from.pop(lost.unit, None)
    europe.bound_for_port.pop(lost.unit, None)
    frigate.mourn_frigate(world, lost)


def cash_rebels_treasure(world: World, event: Event) -> None:
    if event.rank > Rank.SILENT and world.nation(event.seat).has_declared:
        treasure.cash_treasure_in_port(world, event.seat)


def move_port(world: World, event: SettlementChangedHands | SettlementRemoved) -> None:
    if not (isinstance(event, SettlementChangedHands) and event.inherited):
        world.of(Europe).exports.pop(event.settlement, None)
    if isinstance(event, SettlementChangedHands):
        find_port_a_city(world, event.other)
    find_port_a_city(world, event.seat)


def rehearse_next_turn(rehearsal: Rehearsal) -> None:
    """Prices move by hidden counters, which only open books may tell of."""
    stage = rehearsal.after
    if stage.state.options.open_books and market.has_port(stage, rehearsal.seat):
        wait_a_turn(stage, rehearsal.seat)
    else:
        stage.state.turn += 1


def rehearse_port(rehearsal: Rehearsal) -> None:
    find_port_a_city(rehearsal.after, rehearsal.seat)
    if market.is_open(rehearsal.after, rehearsal.seat):
        attract_immigrant(rehearsal.after, rehearsal.seat)
