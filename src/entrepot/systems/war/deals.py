"""The one negotiation: whether a deal can be kept, and carrying it out."""

from collections.abc import Callable, Sequence
from itertools import product

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import Gathering, Hook, Query, Refusal, Settlement, Unit, World
from entrepot.kernel.refusals import Unknown, check_gold
from entrepot.systems.europe.market import is_open
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import give_orders, place_unit, take_off_map, transfer_unit
from entrepot.systems.war import stances
from entrepot.systems.war.events import ForcesWithdrawn, RivalPaidOff
from entrepot.systems.war.forces import is_privateer, is_ship
from entrepot.systems.war.standing import troops_beside
from entrepot.systems.war.state import Deal, Terms


class NamedTwice(Refusal, frozen=True): ...


class OfferLapsed(Refusal, frozen=True): ...


relics_held = Gathering[[Seat], str]()
RELIC_HANDOVERS = Hook[Callable[[World, str, Seat], None]]()
check_further = Query[[Seat, Seat, Seat, Terms], Refusal]()
"""What higher systems add to `check_terms`."""
HANDOVERS = Hook[Callable[[World, Seat, Seat, Terms], None]]()
"""Theirs to carry out, from giver to taker, before any settlement changes hands."""


def _charted_settlements(world: World, seat: Seat, owner: Seat) -> list[SettlementId]:
    """The owner's settlements, as far as the seat knows."""
    if seat == owner:
        return [settlement.id for settlement in world.settlements_of(seat)]
    return [site.id for site in world.nation(seat).chart.sites.values() if site.seat == owner]


def check_terms(world: World, seat: Seat, giver: Seat, taker: Seat, terms: Terms) -> Refusal | None:
    """Whether the giver can keep them, by what `seat` knows. Only its own gold is known to it."""
    if any(len(set(named)) < len(named) for named in (terms.settlements, terms.relics)):
        return NamedTwice()
    for settlement in terms.settlements:
        if settlement not in _charted_settlements(world, seat, giver):
            return Unknown("settlement_to_hand_over", str(settlement))
    for relic in terms.relics:
        if relic not in relics_held(world, giver):
            return Unknown("relic_to_hand_over", relic)
    if seat == giver and terms.gold and (lack := check_gold(world.nation(seat).gold, terms.gold)):
        return lack
    return check_further(world, seat, giver, taker, terms)


def check_deal(world: World, deal: Deal) -> Refusal | None:
    """When it is answered, which may be long after it was put."""
    seat, other = deal.seat, deal.other
    has_changed = world.nation(other).out or deal.peace != world.at_war(seat, other)
    if (
        (deal.topic is None and has_changed)
        or check_terms(world, other, other, seat, deal.offered)
        or check_further(world, other, seat, other, deal.demanded)
    ):
        return OfferLapsed()
    own = check_terms(world, seat, seat, other, deal.demanded)
    return own or check_further(world, seat, other, seat, deal.offered)


def strike(world: World, deal: Deal) -> None:
    seat, other = deal.seat, deal.other
    if deal.peace:
        stances.make_peace(world, seat, other)
    _hand_over(world, other, seat, deal.offered)
    _hand_over(world, seat, other, deal.demanded)
    if deal.recall == "troops":
        send_home(world, seat, other, troops_beside(world, seat, other))
    elif deal.recall == "privateers":
        stances.record(world, other, seat).raided = False
        at_sea = [u for u in world.units_of(seat) if is_privateer(world, u) and u.place == "map"]
        send_home(world, seat, other, at_sea)


def _hand_over(world: World, giver: Seat, taker: Seat, terms: Terms) -> None:
    if terms.gold:
        world.nation(giver).gold -= terms.gold
        world.nation(taker).gold += terms.gold
        world.emit(RivalPaidOff(giver, taker, terms.gold))
    for relic, hand_over in product(terms.relics, world.added(RELIC_HANDOVERS)):
        hand_over(world, relic, taker)
    for further in world.added(HANDOVERS):
        further(world, giver, taker, terms)
    if terms.war_on != NOBODY:
        stances.declare_war(world, giver, terms.war_on, "bargain")
    kept = [each for each in world.settlements_of(giver) if each.id not in terms.settlements]
    for ceded in terms.settlements:
        settlement = world.state.settlements[ceded]
        for unit in [unit for unit in world.units_at(settlement.tile) if not unit.carrier]:
            if not _fall_back(world, unit, kept):
                transfer_unit(world, unit, taker)
        transfer_settlement(world, settlement, taker)


def send_home(world: World, seat: Seat, asker: Seat, units: list[Unit]) -> None:
    """Nobody would come back from a closed port, so then they go to a colony."""
    for unit in units:
        if is_open(world, seat):
            take_off_map(world, unit, "port")
        else:
            _fall_back(world, unit, world.colonies_of(seat))
    world.emit(ForcesWithdrawn(seat, asker, len(units)))


def _fall_back(world: World, unit: Unit, sites: Sequence[Settlement]) -> bool:
    """To the nearest that can take it, if one can."""
    havens = [each.tile for each in sites if not is_ship(world, unit) or is_port(world, each.tile)]
    if havens:
        give_orders(unit, "")
        place_unit(world, unit, min(havens, key=lambda tile: world.grid.distance(tile, unit.tile)))
    return bool(havens)
