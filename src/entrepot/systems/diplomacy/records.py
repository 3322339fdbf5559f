"""What two civilizations have agreed, remember and must wait for."""

from entrepot.core.ids import Seat
from entrepot.kernel import Refusal, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy, Memory, Pact, Wait
from entrepot.systems.war.stances import partners


class TooSoon(Refusal, frozen=True):
    turns: int


def check_partner(world: World, seat: Seat, other: Seat) -> Refusal | None:
    if other in partners(world, seat):
        return None
    return Unknown("known_civilization", str(other))


def pacts_between(world: World, seat: Seat, other: Seat) -> list[Pact]:
    return [
        pact
        for pact in world.of(Diplomacy).pacts
        if (pact.seat, pact.other) in ((seat, other), (other, seat))
    ]


def has_open_borders(world: World, seat: Seat, other: Seat) -> bool:
    endeavours = world.of(DiplomacyRules).endeavours
    return any(endeavours[p.endeavour].opens_borders for p in pacts_between(world, seat, other))


def remember(world: World, seat: Seat, other: Seat, deed: str) -> None:
    """A deed that is done again is remembered afresh, not twice."""
    state = world.of(Diplomacy)
    state.memories = [m for m in state.memories if (m.seat, m.other, m.deed) != (seat, other, deed)]
    if deed in world.of(DiplomacyRules).deeds:
        state.memories.append(Memory(seat, other, deed, world.turn))


def remembers(world: World, seat: Seat, other: Seat, deed: str) -> bool:
    memories = world.of(Diplomacy).memories
    return any((each.seat, each.other, each.deed) == (seat, other, deed) for each in memories)


def make_wait(world: World, seat: Seat, other: Seat, matter: str, turns: int) -> None:
    world.of(Diplomacy).waits.append(Wait(seat, other, matter, world.turn + turns))


def check_wait(world: World, seat: Seat, other: Seat, matter: str) -> Refusal | None:
    for wait in world.of(Diplomacy).waits:
        if (wait.seat, wait.other, wait.matter) == (
            seat,
            other,
            matter,
        ) and wait.until > world.turn:
            return TooSoon(wait.until - world.turn)
    return None


def forget_the_past(world: World) -> None:
    state, deeds = world.of(Diplomacy), world.of(DiplomacyRules).deeds
    state.waits = [wait for wait in state.waits if wait.until > world.turn]
    state.memories = [m for m in state.memories if m.turn + deeds[m.deed].turns > world.turn]
