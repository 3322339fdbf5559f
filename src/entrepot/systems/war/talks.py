"""Talks between a human and a rival, who goes through its agenda one question at a time."""

from typing import get_args

from entrepot.kernel import (
    Answer,
    Command,
    NotAsked,
    Refusal,
    Seat,
    Tile,
    Unit,
    UnitId,
    World,
    check_gold,
)
from entrepot.systems.europe.market import is_open
from entrepot.systems.europe.ports import coastal_colonies
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.units.checks import check_beside
from entrepot.systems.units.roster import give_orders, place_unit, take_off_map
from entrepot.systems.war import stances
from entrepot.systems.war.events import ForcesWithdrawn, RivalPaidOff, TalksHeld
from entrepot.systems.war.forces import is_privateer, is_ship
from entrepot.systems.war.rivalry import review_pair
from entrepot.systems.war.rules import Topic, TreatyRules
from entrepot.systems.war.standing import is_hostile, tribute, troops_beside
from entrepot.systems.war.state import EnvoyWaiting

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
            return NoTalks("Only a scout ashore can ask for talks.")
        colony = world.settlement_at.get(self.tile)
        if colony is None or colony.kind != "colony":
            return NoTalks("Talks are held in a foreign colony.")
        if not may_talk(world, seat, colony.seat):
            return NoTalks("Nobody there will treat with you.")
        return None

    def apply(self, world: World, seat: Seat) -> None:
        world.state.units[self.unit].moves = 0
        _open_talks(world, seat, world.settlement_at[self.tile].seat)


class AnswerEnvoy(Answer, frozen=True):
    """Grant or refuse what a rival's envoy asks."""

    accept: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        question = world.asked(seat, EnvoyWaiting)
        if question is None:
            return NotAsked()
        return check_gold(world.nation(seat).gold, question.gold) if self.accept else None

    def apply(self, world: World, seat: Seat) -> None:
        question = world.answered(seat, EnvoyWaiting)
        if not may_talk(world, seat, question.other):
            return
        goes_on = _grant(world, question) if self.accept else _refuse(world, question)
        if goes_on:
            _go_on(world, seat, question.other, AGENDA[AGENDA.index(question.topic) + 1 :])


def may_talk(world: World, seat: Seat, other: Seat) -> bool:
    both = (world.nation(seat), world.nation(other))
    if seat == other or any(nation.kind != "power" or nation.out for nation in both):
        return False
    return not any(war_of(world, nation.seat) for nation in both)


def notice_neighbours(world: World, unit_id: UnitId) -> None:
    """Talks open when a unit comes to stand on land beside another power's people."""
    unit = world.state.units.get(unit_id)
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
            dealings.next_talks, world.turn + world.rules.of(TreatyRules).talks_every
        )
    humans = [each for each in (seat, other) if world.nation(each).unaided]
    if len(humans) == 1:
        _go_on(world, humans[0], other if humans[0] == seat else seat, AGENDA)
    elif humans and not world.at_peace(seat, other):
        world.ask(EnvoyWaiting(seat, other, "treaty"))
    elif not humans and were_strangers:
        review_pair(world, seat, other)


def _go_on(world: World, seat: Seat, rival: Seat, topics: tuple[Topic, ...]) -> None:
    for topic in topics:
        if _is_raised(world, seat, rival, topic):
            gold = tribute(world, rival, seat) if topic == "tribute" else 0
            world.ask(EnvoyWaiting(seat, rival, topic, gold))
            return
    if world.at_peace(seat, rival):
        stances.begin_truce(world, seat, rival)
        stances.record(world, rival, seat).listens_until = world.turn + 2
        world.emit(TalksHeld(seat, rival))


def _is_raised(world: World, seat: Seat, rival: Seat, topic: Topic) -> bool:
    match topic:
        case "recall_privateers":
            return stances.dealings(world, rival, seat).raided
        case "withdraw":
            return bool(troops_beside(world, seat, rival))
        case "tribute":
            return is_hostile(world, rival, seat)
        case "treaty":
            return not world.at_peace(seat, rival)


def _grant(world: World, question: EnvoyWaiting) -> bool:
    """Like `_refuse`, this says whether the talks go on."""
    seat, rival = question.seat, question.other
    match question.topic:
        case "recall_privateers":
            stances.record(world, rival, seat).raided = False
            at_sea = [
                u for u in world.units_of(seat) if is_privateer(world, u) and u.place == "map"
            ]
            send_home(world, seat, rival, at_sea)
        case "withdraw":
            send_home(world, seat, rival, troops_beside(world, seat, rival))
        case "tribute":
            pay(world, seat, rival, question.gold)
            stances.drop_grievance(world, rival, seat)
        case "treaty" if world.nation(rival).unaided:
            if question.agreed:
                stances.make_peace(world, seat, rival)
            else:
                world.ask(EnvoyWaiting(rival, seat, "treaty", agreed=True))
            return False
        case "treaty":
            stances.make_peace(world, seat, rival)
    return True


def _refuse(world: World, question: EnvoyWaiting) -> bool:
    seat, rival = question.seat, question.other
    if question.topic == "tribute":
        stances.declare_war(world, rival, seat)
    if question.topic in ("tribute", "treaty"):
        return False
    stances.record(world, rival, seat).raided = False
    if not stances.has_peacemaker(world, seat, rival):
        stances.add_grievance(world, rival, seat)
    return True


def send_home(world: World, seat: Seat, asker: Seat, units: list[Unit]) -> None:
    for unit in units:
        if is_open(world, seat):
            take_off_map(world, unit, "port")
        else:
            _fall_back(world, unit)
    world.emit(ForcesWithdrawn(seat, asker, len(units)))


def _fall_back(world: World, unit: Unit) -> None:
    """To the nearest colony, since nobody would come back from a closed port."""
    seat = unit.seat
    havens = coastal_colonies(world, seat) if is_ship(world, unit) else world.colonies_of(seat)
    if havens:
        nearest = min(havens, key=lambda haven: world.grid.distance(haven.tile, unit.tile))
        give_orders(unit, "")
        place_unit(world, unit, nearest.tile)


def pay(world: World, seat: Seat, other: Seat, gold: int) -> None:
    world.nation(seat).gold -= gold
    world.nation(other).gold += gold
    world.emit(RivalPaidOff(seat, other, gold))
