"""The revanchist dark age: a civilization all but overrun gives up its legacies for revenge."""

from collections.abc import Iterator

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Answer, Command, EffectSource, Refusal, World
from entrepot.kernel.refusals import NoChange
from entrepot.systems.crises.events import DarkAgeChosen
from entrepot.systems.crises.rules import CrisisRules
from entrepot.systems.crises.state import Crisis, DarkAgeOffer
from entrepot.systems.settlements.events import SettlementChangedHands
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.odds import in_battle


class NotOverrun(Refusal, frozen=True): ...


def check_dark_age(world: World, seat: Seat) -> Refusal | None:
    crisis = world.of(Crisis)
    if seat in crisis.revanchists:
        return NoChange()
    return None if seat in crisis.overrun and len(world.colonies_of(seat)) == 1 else NotOverrun()


def note_loss(world: World, change: SettlementChangedHands) -> None:
    crisis, loser = world.of(Crisis), change.other
    if world.nation(loser).kind == "power":
        lost = crisis.lost.setdefault(loser, [])
        if change.settlement not in lost:
            lost.append(change.settlement)
        if change.seat == crisis.faction and loser not in crisis.overrun:
            crisis.overrun.append(loser)
        offer_dark_age(world, loser)


def offer_dark_age(world: World, seat: Seat) -> None:
    offered = world.of(Crisis).offered_dark_age
    if seat not in offered and not check_dark_age(world, seat):
        offered.append(seat)
        world.ask(DarkAgeOffer(seat))


def _usurpers(world: World, seat: Seat) -> list[Seat]:
    """Whoever holds a settlement that was once the seat's."""
    former = (world.state.settlements.get(each) for each in world.of(Crisis).lost.get(seat, ()))
    return sorted({settlement.seat for settlement in former if settlement} - {seat})


def revenge(world: World, seat: Seat, tile: Tile, enemy: Seat) -> Iterator[EffectSource]:
    if is_revanchist(world, seat) and enemy in _usurpers(world, seat):
        yield in_battle("revanchism", world.of(CrisisRules).bourgeois_revolution.revanchist_percent)


def is_revanchist(world: World, seat: Seat) -> bool:
    return seat in world.of(Crisis).revanchists


def _enter_dark_age(world: World, seat: Seat) -> None:
    rules = world.of(CrisisRules).bourgeois_revolution
    world.of(Crisis).revanchists.append(seat)
    world.nation(seat).legacies.clear()
    refuge = world.colonies_of(seat)[0]
    for type_id in rules.revanchist_units:
        create_unit(world, seat, type_id, refuge.tile, rules.revanchist_profession)
    world.emit(DarkAgeChosen(seat))


class TurnRevanchist(Command, frozen=True):
    """Choose the dark age after all, while still down to one settlement."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_dark_age(world, seat)

    def apply(self, world: World, seat: Seat) -> None:
        _enter_dark_age(world, seat)


class AnswerDarkAge(Answer[DarkAgeOffer], frozen=True):
    """Choose the revanchist dark age, or keep the legacies for now."""

    accept: bool

    def objection(self, world: World, seat: Seat, _: DarkAgeOffer) -> Refusal | None:
        return check_dark_age(world, seat) if self.accept else None

    def settle(self, world: World, seat: Seat, _: DarkAgeOffer) -> None:
        if self.accept:
            _enter_dark_age(world, seat)
