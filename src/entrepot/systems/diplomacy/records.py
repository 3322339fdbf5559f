"""What two civilizations have agreed, remember and must wait for."""

from entrepot.core.ids import Seat
from entrepot.model.base import Refusal
from entrepot.model.diplomacy import Memory, Pact, Wait
from entrepot.model.refusals import Unknown
from entrepot.model.world import World


class TooSoon(Refusal, frozen=True):
    turns: int

    text = "They will not hear of this again for {turns:turns}."


class OfferLapsed(Refusal, frozen=True):
    text = "Things have changed since the offer was made, and it can no longer be kept."


def partners(world: World, seat: Seat) -> list[Seat]:
    """The other players that the seat has met."""
    return [n.seat for n in world.powers() if n.seat != seat and world.has_met(seat, n.seat)]


def check_partner(world: World, seat: Seat, other: Seat) -> Refusal | None:
    if other in partners(world, seat):
        return None
    return Unknown("civilization that you have met", str(other))


def pacts_between(world: World, seat: Seat, other: Seat) -> list[Pact]:
    return [
        pact
        for pact in world.state.diplomacy.pacts
        if (pact.seat, pact.other) in ((seat, other), (other, seat))
    ]


def has_open_borders(world: World, seat: Seat, other: Seat) -> bool:
    endeavours = world.rules.diplomacy.endeavours
    return any(endeavours[p.endeavour].opens_borders for p in pacts_between(world, seat, other))


def remember(world: World, seat: Seat, other: Seat, deed: str) -> None:
    """A deed that is done again is remembered afresh, not twice."""
    state = world.state.diplomacy
    state.memories = [m for m in state.memories if (m.seat, m.other, m.deed) != (seat, other, deed)]
    if deed in world.rules.diplomacy.deeds:
        state.memories.append(Memory(seat, other, deed, world.turn))


def make_wait(world: World, seat: Seat, other: Seat, matter: str, turns: int) -> None:
    world.state.diplomacy.waits.append(Wait(seat, other, matter, world.turn + turns))


def check_wait(world: World, seat: Seat, other: Seat, matter: str) -> Refusal | None:
    for wait in world.state.diplomacy.waits:
        if (wait.seat, wait.other, wait.matter) == (
            seat,
            other,
            matter,
        ) and wait.until > world.turn:
            return TooSoon(wait.until - world.turn)
    return None


def forget_the_past(world: World) -> None:
    state, deeds = world.state.diplomacy, world.rules.diplomacy.deeds
    state.waits = [wait for wait in state.waits if wait.until > world.turn]
    state.memories = [m for m in state.memories if m.turn + deeds[m.deed].turns > world.turn]
