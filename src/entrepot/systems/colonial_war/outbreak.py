"""How the colonial war begins, and the choice of a side."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Answer, Refusal, World
from entrepot.kernel.refusals import NotAsked
from entrepot.systems.colonial_war.events import ColonialWarBegan, SideAwaited
from entrepot.systems.colonial_war.outlook import favourite, hidden_lines, outlook_lines
from entrepot.systems.colonial_war.prospects import fix_prospects
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.split import split
from entrepot.systems.colonial_war.state import ColonialWars, Wager
from entrepot.systems.colonial_war.strength import raise_levies, royal_force
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.independence.declaration import (
    CannotDeclare,
    begin_revolution,
    check_rebellion,
)
from entrepot.systems.independence.intervention import pledge
from entrepot.systems.independence.rules import Side
from entrepot.systems.independence.state import Independence
from entrepot.systems.independence.theatre import colonies_abroad, rebel_ports
from entrepot.systems.settlements.liberty import sentiment


class ChooseSide(Answer[SideAwaited], frozen=True):
    """Begin the colonial war, and play on as one half. The computer takes the other."""

    side: Side

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if world.question(seat):
            return None if world.asked(seat, SideAwaited) else NotAsked()
        return _check_divisible(world, seat) or check_rebellion(world, seat)

    def apply(self, world: World, seat: Seat) -> None:
        if world.asked(seat, SideAwaited):
            world.answered(seat, SideAwaited)
        begin_war(world, seat, self.side)


def _check_divisible(world: World, seat: Seat) -> Refusal | None:
    if world.turn >= world.of(ColonialWarRules).draw_on_turn:
        return CannotDeclare("colonial_wars_are_over")
    if any(seat in (war.rebel, war.crown) for war in world.of(Independence).revolutions):
        return CannotDeclare("one_colonial_war")
    if not has_port(world, seat) or len(colonies_abroad(world, seat)) == len(
        world.colonies_of(seat)
    ):
        return CannotDeclare("no_homeland_left")
    return None


def is_bound_for_war(world: World, seat: Seat) -> bool:
    """Whether the war would break out by itself, if its turn had come."""
    return (
        _check_divisible(world, seat) is None
        and len(colonies_abroad(world, seat)) >= world.of(ColonialWarRules).least_colonies
        and bool(rebel_ports(world, seat))
    )


def break_out(world: World, seat: Seat) -> None:
    """A step of each power's turn."""
    fix_prospects(world)
    if world.turn == world.of(ColonialWarRules).breaks_out_on_turn and is_bound_for_war(
        world, seat
    ):
        if world.nation(seat).unaided:
            world.ask(SideAwaited(seat))
        else:
            begin_war(world, seat, "homeland")


def begin_war(world: World, seat: Seat, side: Side) -> None:
    homeland = world.nation(seat)
    lines, truth = outlook_lines(world, seat), hidden_lines(world, seat)
    wager = Wager(world.turn, side, favourite(world, seat), lines, truth)
    world.of(ColonialWars).wagers[seat] = wager
    ally, reserve = _likely_ally(world, seat), royal_force(world, seat)
    rebels = sentiment(world, seat)
    port_of(world, seat).royal_force = {}
    colonies = split(world, seat)
    colonies.rebel_percent = rebels
    if side == "colonies":
        colonies.change_places(homeland)
    world.emit(ColonialWarBegan(colonies.seat, seat))
    pledge(world, begin_revolution(world, colonies.seat, seat, reserve), ally)
    raise_levies(world, colonies.seat)


def _likely_ally(world: World, seat: Seat) -> Seat:
    """The rival that thinks best of this civilization, leaving aside other rebels."""
    rivals = [each.seat for each in world.powers() if each.seat != seat and not each.has_declared]
    return max(rivals, key=lambda rival: relation(world, rival, seat).total, default=NOBODY)
