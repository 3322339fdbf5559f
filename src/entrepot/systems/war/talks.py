"""Talks between a human and a rival, who goes through its agenda one question at a time."""

from functools import partial
from typing import get_args

from entrepot.core.ids import Seat, Tile, UnitId
from entrepot.kernel import Answer, Command, Refusal, World
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.units.checks import check_beside
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.war import stances
from entrepot.systems.war.deals import check_deal, strike
from entrepot.systems.war.events import DealMade, DealRefused, TalksHeld
from entrepot.systems.war.rivalry import review_pair
from entrepot.systems.war.rules import Topic, TreatyRules
from entrepot.systems.war.standing import is_hostile, tribute, troops_beside
from entrepot.systems.war.state import Deal, Terms

AGENDA: tuple[Topic, ...] = get_args(Topic)


class NoTalks(Refusal, frozen=True):
    reason: str


class CallOnRival(Command, frozen=True):
    """A scout asks for talks at a neighbouring foreign colony, which ends its turn."""

    unit: UnitId
    tile: Tile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_beside(world, seat, self.unit, self.tile):
            return refusal
        unit = world.state.units[self.unit]
        if not world.type_of(unit).scout or unit.carrier:
            return NoTalks("talks_need_a_scout")
        colony = world.settlement_at.get(self.tile)
        if colony is None or colony.kind != "colony":
            return NoTalks("talks_need_a_colony")
        if not may_talk(world, seat, colony.seat):
            return NoTalks("nobody_will_treat")
        return None

    def apply(self, world: World, seat: Seat) -> None:
        world.state.units[self.unit].moves = 0
        _open_talks(world, seat, world.settlement_at[self.tile].seat)


class AnswerEnvoy(Answer[Deal], frozen=True):
    """Agree to the deal that a rival puts, or refuse it."""

    accept: bool

    def objection(self, world: World, seat: Seat, deal: Deal) -> Refusal | None:
        return check_deal(world, deal) if self.accept else None

    def settle(self, world: World, seat: Seat, deal: Deal) -> None:
        if deal.topic is None:
            _settle_terms(world, deal, self.accept)
        elif may_talk(world, seat, deal.other) and (_grant if self.accept else _refuse)(
            world, deal
        ):
            _go_on(world, seat, deal.other, AGENDA[AGENDA.index(deal.topic) + 1 :])


class AnswerPeaceDeal(AnswerEnvoy, frozen=True):
    """The same answer, as it is given to terms of peace."""


def may_talk(world: World, seat: Seat, other: Seat) -> bool:
    both = (world.nation(seat), world.nation(other))
    if seat == other or any(nation.kind != "power" or nation.out for nation in both):
        return False
    return not any(war_of(world, nation.seat) for nation in both)


def notice_neighbours(world: World, moved: UnitMoved) -> None:
    """Talks open when a unit comes to stand on land beside another power's people."""
    unit = world.state.units.get(moved.unit)
    if unit is None or unit.place != "map" or world.terrain(unit.tile).water:
        return
    for tile in world.strangers_beside(unit.seat, unit.tile):
        other = world.holder(tile)
        if world.terrain(tile).water:
            continue
        is_due = world.turn >= stances.dealings(world, unit.seat, other).next_talks
        if is_due and may_talk(world, unit.seat, other):
            _open_talks(world, unit.seat, other)


def _open_talks(world: World, seat: Seat, other: Seat) -> None:
    were_strangers = not world.has_met(seat, other)
    stances.meet(world, seat, other)
    for one, two in ((seat, other), (other, seat)):
        dealings = stances.record(world, one, two)
        dealings.next_talks = max(
            dealings.next_talks, world.turn + world.of(TreatyRules).talks_every
        )
    humans = [each for each in (seat, other) if world.nation(each).unaided]
    if len(humans) == 1:
        _go_on(world, humans[0], other if humans[0] == seat else seat, AGENDA)
    elif humans and not world.at_peace(seat, other):
        world.ask(Deal(seat, other, peace=True, topic="treaty"))
    elif not humans and were_strangers:
        review_pair(world, seat, other)


def _go_on(world: World, seat: Seat, rival: Seat, topics: tuple[Topic, ...]) -> None:
    for topic in topics:
        if deal := _raised(world, seat, rival, topic):
            world.ask(deal)
            return
    if world.at_peace(seat, rival):
        stances.begin_truce(world, seat, rival)
        stances.record(world, rival, seat).listens_until = world.turn + 2
        world.emit(TalksHeld(seat, rival))


def _raised(world: World, seat: Seat, rival: Seat, topic: Topic) -> Deal | None:
    deal = partial(Deal, seat, rival, topic=topic)
    match topic:
        case "recall_privateers" if stances.dealings(world, rival, seat).raided:
            return deal(recall="privateers")
        case "withdraw" if troops_beside(world, seat, rival):
            return deal(recall="troops")
        case "tribute" if is_hostile(world, rival, seat):
            return deal(demanded=Terms(tribute(world, rival, seat)))
        case "treaty" if not world.at_peace(seat, rival):
            return deal(peace=True)
    return None


def _grant(world: World, deal: Deal) -> bool:
    """Like `_refuse`, this says whether the talks go on."""
    if deal.peace and world.nation(deal.other).unaided:
        world.ask(Deal(deal.other, deal.seat, peace=True))
        return False
    strike(world, deal)
    if deal.topic == "tribute":
        stances.drop_grievance(world, deal.other, deal.seat)
    return True


def _refuse(world: World, deal: Deal) -> bool:
    seat, rival = deal.seat, deal.other
    if deal.topic == "tribute":
        stances.declare_war(world, rival, seat)
    if deal.recall:
        stances.record(world, rival, seat).raided = False
        if not stances.has_peacemaker(world, seat, rival):
            stances.add_grievance(world, rival, seat)
    return bool(deal.recall)


def _settle_terms(world: World, deal: Deal, is_agreed: bool) -> None:
    if not is_agreed:
        world.emit(DealRefused(deal.other, deal.seat))
        return
    world.emit(DealMade(deal.other, deal.seat, deal.offered, deal.demanded, deal.peace))
    strike(world, deal)
    if deal.peace:
        stances.drop_grievance(world, deal.seat, deal.other)
        stances.drop_grievance(world, deal.other, deal.seat)
