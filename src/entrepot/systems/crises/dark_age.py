"""The revanchist dark age: a civilization all but overrun gives up its legacies for revenge."""

from entrepot.core.ids import Seat
from entrepot.model.base import Answer, Command, Refusal
from entrepot.model.crises import DarkAgeChosen, DarkAgeOffer
from entrepot.model.refusals import NoChange, NotAsked
from entrepot.model.settlements import SettlementChangedHands
from entrepot.model.war import Advantage
from entrepot.model.world import World
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.advantages import grant_advantage, revoke_advantages

REVANCHISM = "Revanchism"


class NotOverrun(Refusal, frozen=True):
    text = "This is only for a civilization that the revolution has left with one settlement."


def _check_dark_age(world: World, seat: Seat) -> Refusal | None:
    crisis = world.state.crisis
    if seat in crisis.revanchists:
        return NoChange()
    return None if seat in crisis.overrun and len(world.colonies_of(seat)) == 1 else NotOverrun()


def note_loss(world: World, change: SettlementChangedHands) -> None:
    crisis, loser = world.state.crisis, change.other
    if world.nation(loser).kind == "power":
        lost = crisis.lost.setdefault(loser, [])
        if change.settlement not in lost:
            lost.append(change.settlement)
        if change.seat == crisis.faction and loser not in crisis.overrun:
            crisis.overrun.append(loser)
        offer_dark_age(world, loser)
    for seat in crisis.revanchists:
        _aim_revenge(world, seat)


def offer_dark_age(world: World, seat: Seat) -> None:
    offered = world.state.crisis.offered_dark_age
    if seat not in offered and not _check_dark_age(world, seat):
        offered.append(seat)
        world.ask(DarkAgeOffer(seat))


def _usurpers(world: World, seat: Seat) -> list[Seat]:
    """Whoever holds a settlement that was once the seat's."""
    former = (world.state.settlements.get(each) for each in world.state.crisis.lost.get(seat, ()))
    return sorted({settlement.seat for settlement in former if settlement} - {seat})


def _aim_revenge(world: World, seat: Seat) -> None:
    revoke_advantages(world, seat, REVANCHISM)
    if against := _usurpers(world, seat):
        percent = world.rules.crises.bourgeois_revolution.revanchist_percent
        grant_advantage(world, Advantage(seat, REVANCHISM, percent, against=against))


def _enter_dark_age(world: World, seat: Seat) -> None:
    rules = world.rules.crises.bourgeois_revolution
    world.state.crisis.revanchists.append(seat)
    world.nation(seat).legacies.clear()
    refuge = world.colonies_of(seat)[0]
    for type_id in rules.revanchist_units:
        create_unit(world, seat, type_id, refuge.tile, rules.revanchist_profession)
    _aim_revenge(world, seat)
    world.emit(DarkAgeChosen(seat))


class TurnRevanchist(Command, frozen=True):
    """Choose the dark age after all, while still down to one settlement."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_dark_age(world, seat)

    def apply(self, world: World, seat: Seat) -> None:
        _enter_dark_age(world, seat)


class AnswerDarkAge(Answer, frozen=True):
    """Choose the revanchist dark age, or keep the legacies for now."""

    accept: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not world.asked(seat, DarkAgeOffer):
            return NotAsked()
        return _check_dark_age(world, seat) if self.accept else None

    def apply(self, world: World, seat: Seat) -> None:
        world.answered(seat, DarkAgeOffer)
        if self.accept:
            _enter_dark_age(world, seat)
