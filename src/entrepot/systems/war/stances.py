"""Meeting, making peace, going to war, and bearing a grudge."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.nations import Stance
from entrepot.systems.war.events import PeaceMade, PowersMet, WarDeclared
from entrepot.systems.war.rules import Motive, TreatyRules, WarEffect
from entrepot.systems.war.state import Dealings, War


def dealings(world: World, seat: Seat, other: Seat) -> Dealings:
    """For reading only: it is not kept if the two have had none."""
    return world.of(War).dealings.get(seat, {}).get(other) or Dealings()


def record(world: World, seat: Seat, other: Seat) -> Dealings:
    return world.of(War).dealings.setdefault(seat, {}).setdefault(other, Dealings())


def set_stance(world: World, seat: Seat, other: Seat, stance: Stance) -> None:
    world.nation(seat).stances[other] = stance
    world.nation(other).stances[seat] = stance


def meet(world: World, seat: Seat, other: Seat) -> None:
    """Nations that have met are at war until they sign a treaty."""
    if not world.has_met(seat, other):
        set_stance(world, seat, other, "war")
        world.emit(PowersMet(seat, other))


def make_peace(world: World, seat: Seat, other: Seat) -> None:
    if not world.at_peace(seat, other):
        set_stance(world, seat, other, "peace")
        for one, two in ((seat, other), (other, seat)):
            between = record(world, one, two)
            between.next_talks = world.turn + world.of(TreatyRules).talks_after_treaty
            between.war_since, between.losses, between.motive = None, 0, ""
        world.emit(PeaceMade(seat, other))
    begin_truce(world, seat, other)


def begin_truce(world: World, seat: Seat, other: Seat) -> None:
    """Bar a computer from breaking its peace with a human for a while."""
    rules = world.of(TreatyRules)
    turns = rules.truce_turns.at(world.level)
    if has_peacemaker(world, seat, other):
        turns //= rules.peacemaker_divisor
    for one, two in ((seat, other), (other, seat)):
        if world.nation(two).unaided and not world.nation(one).unaided:
            keep_truce(world, one, two, turns)


def keep_truce(world: World, seat: Seat, other: Seat, turns: int) -> None:
    record(world, seat, other).truce_until = world.turn + max(turns, truce_left(world, seat, other))


def declare_war(world: World, seat: Seat, other: Seat, motive: Motive = "") -> None:
    if not world.at_war(seat, other):
        in_truce = truce_left(world, seat, other) > 0
        break_off(world, seat, other)
        record(world, seat, other).motive = motive
        world.emit(WarDeclared(seat, other, motive, in_truce))


def break_off(world: World, seat: Seat, other: Seat) -> None:
    """Go to war without a word. Whoever had a treaty broken has a grievance."""
    if world.at_peace(seat, other):
        add_grievance(world, other, seat)
    set_stance(world, seat, other, "war")
    for one, two in ((seat, other), (other, seat)):
        between = record(world, one, two)
        between.truce_until = between.listens_until = 0
        between.war_since = world.turn


def add_grievance(world: World, seat: Seat, against: Seat) -> None:
    record(world, seat, against).grievance_until = (
        world.turn + world.of(TreatyRules).grievance_turns
    )


def drop_grievance(world: World, seat: Seat, against: Seat) -> None:
    record(world, seat, against).grievance_until = 0


def has_grievance(world: World, seat: Seat, against: Seat) -> bool:
    return world.turn < dealings(world, seat, against).grievance_until


def truce_left(world: World, seat: Seat, other: Seat) -> int:
    return max(0, dealings(world, seat, other).truce_until - world.turn)


def has_peacemaker(world: World, *seats: Seat) -> bool:
    return any(world.effects(seat).has(WarEffect.PEACEMAKER) for seat in seats)


def partners(world: World, seat: Seat) -> list[Seat]:
    """The other players that the seat has met."""
    return [n.seat for n in world.powers() if n.seat != seat and world.has_met(seat, n.seat)]
