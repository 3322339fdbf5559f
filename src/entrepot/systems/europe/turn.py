"""The port's part in a nation's turn."""

from entrepot.core.ids import Seat
from entrepot.model.base import Event, Rank
from entrepot.model.settlements import SettlementChangedHands, SettlementRemoved, UnitBuilt
from entrepot.model.units import Arrived, UnitLost, UnitMoved
from entrepot.model.world import World
from entrepot.systems.europe import crossing, frigate, kings_wars, market, mercenaries, treasure
from entrepot.systems.europe.immigration import attract_immigrant
from entrepot.systems.europe.ports import find_port_a_city
from entrepot.systems.europe.purchases import match_artillery
from entrepot.systems.europe.royal_force import fill_war_chest
from entrepot.systems.europe.taxes import review_taxes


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


def _forget_unit(world: World, lost: UnitLost) -> None:
    europe = world.state.europe
    europe.left_from.pop(lost.unit, None)
    europe.bound_for_port.pop(lost.unit, None)
    europe.runs.pop(lost.unit, None)
    frigate.mourn_frigate(world, lost)


def react(world: World, event: Event) -> None:
    if event.rank > Rank.SILENT and world.nation(event.seat).has_declared:
        treasure.cash_treasure_in_port(world, event.seat)
    match event:
        case UnitMoved():
            crossing.notice_high_seas(world, event)
            treasure.notice_treasure(world, event)
        case Arrived():
            crossing.cross_on_arrival(world, event)
        case UnitLost():
            _forget_unit(world, event)
        case UnitBuilt():
            match_artillery(world, event)
        case SettlementChangedHands():
            if not event.inherited:
                world.state.europe.exports.pop(event.settlement, None)
            find_port_a_city(world, event.other)
            find_port_a_city(world, event.seat)
        case SettlementRemoved():
            world.state.europe.exports.pop(event.settlement, None)
            find_port_a_city(world, event.seat)
