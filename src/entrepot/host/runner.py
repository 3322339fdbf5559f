"""A game in play: applies commands, notes them for the journal and plays the computer's seats."""

import gc
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from entrepot.core.allowance import Allowance, Runaway
from entrepot.core.ids import NOBODY, Seat, UnitId
from entrepot.core.pauses import pause
from entrepot.game.commands import apply
from entrepot.kernel import Command, Event, World
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import EndTurn, all_awaited, awaited, is_awaited
from entrepot.rivals.tasks import answer_early, play_parts, play_turn, run_automation
from entrepot.systems.europe.crossing import SailToPort
from entrepot.systems.units.commands import GoTo, Hold, Move, Wake
from entrepot.systems.units.pioneers import Improve
from entrepot.systems.units.play.player import Issue, Player
from entrepot.views.sights import note_sights

# Far more commands than the computer gives in a sound turn.
_MOST_COMMANDS = 2000
_MORE_FOR_EACH_HOLDING = 200


def people_at(world: World) -> list[Seat]:
    """The seats that wait for a person. In a game made without any, the first is lent."""
    return [nation.seat for nation in world.state.nations if nation.controller == "person"] or [0]


def seat_to_move(world: World) -> Seat:
    """The person who is awaited, or else the first."""
    people, seat = people_at(world), awaited(world)
    return seat if seat in people else people[0]


def computers_awaited(world: World) -> list[Seat]:
    return [seat for seat in all_awaited(world) if seat not in people_at(world)]


@contextmanager
def collector_paused() -> Iterator[None]:
    """A turn leaves few cycles, and searching a large world for them takes a tenth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class GameRunner:
    def __init__(self, world: World, listen: Callable[[list[Event]], None]) -> None:
        self.world = world
        self.journal: list[tuple[Seat, Command]] = []
        self._listen = listen

    def issue(self, seat: Seat, command: Command) -> None:
        """Apply a command that has passed its check."""
        events = apply(self.world, seat, command)
        self.journal.append((seat, command))
        note_sights(self.world, seat, command, events)
        self._listen(events)

    def _issuer(self, seat: Seat) -> Issue:
        """For one turn of the computer's, which must not go on for ever."""
        holdings = len(self.world.units_of(seat)) + len(self.world.settlements_of(seat))
        commands = Allowance(_MOST_COMMANDS + _MORE_FOR_EACH_HOLDING * holdings)

        def issue(command: Command) -> None:
            commands.spend(command)
            pause()
            self.issue(seat, command)

        return issue

    def play_seat(self, seat: Seat | None = None, kind: type[Player] = Player) -> None:
        """Let the computer finish the turn of an awaited seat, by default the first."""
        seat, turn = awaited(self.world) if seat is None else seat, self.world.turn
        with collector_paused():
            play_turn(self.world, seat, self._issuer(seat), kind)
        if is_awaited(self.world, seat) and self.world.turn == turn:
            raise Runaway(f"seat {seat}, which could not end turn {turn}")  # not shown

    def stand_in(self, seat: Seat, kind: type[Player] = Player) -> None:
        """For one person among others, whose turns then begin as they would after an order."""
        before = self._occasions()
        self.play_seat(seat, kind)
        self._go_on_from(before)

    def play_turn(self) -> None:
        """The awaited seat's, and on until a person must act."""
        self.play_seat()
        self.play_computers()

    def play_parts(self, parts: Collection[str]) -> None:
        seat = awaited(self.world)
        with collector_paused():
            play_parts(self.world, seat, self._issuer(seat), parts)
        self.play_computers()

    def play_round(self) -> None:
        """Let the computer play every seat, to the start of the next turn."""
        turn = self.world.turn
        with collector_paused():
            while self.world.turn == turn and awaited(self.world) != NOBODY:
                self.play_seat()

    def play_computers(self) -> None:
        """Play on until a person must act."""
        while computers := computers_awaited(self.world):
            self.play_seat(computers[0])

    def obey(self, seat: Seat, command: Command) -> None:
        """Carry out a person's checked command, and all that follows without them.

        Governors and automated units act when they are appointed, as a turn begins and as it ends.
        """
        world = self.world
        if isinstance(command, EndTurn):
            self._automate(seat)
            if check(world, seat, command):  # something on the way has raised a question
                return
        if isinstance(command, Move | GoTo | Hold | Improve | SailToPort):
            self._take_over(seat, command.unit)
        before = self._occasions()
        self.issue(seat, command)
        self._go_on_from(before)

    def _go_on_from(self, before: dict[Seat, object]) -> None:
        world = self.world
        for other in sorted({each.seat for each in world.state.questions} - {*people_at(world)}):
            answer_early(world, other, self._issuer(other))
        self.play_computers()
        for seat, occasion in self._occasions().items():
            if occasion != before.get(seat):
                self._automate(seat)

    def _take_over(self, seat: Seat, unit: UnitId) -> None:
        """Or the unit would go back to its task the moment it arrived."""
        if self.world.state.units[unit].automation:
            self.issue(seat, Wake(unit))

    def _automate(self, seat: Seat) -> None:
        if is_awaited(self.world, seat) and not self.world.question(seat):
            run_automation(self.world, seat, self._issuer(seat))
            self.play_computers()

    def _occasions(self) -> dict[Seat, object]:
        return {seat: self._occasion(seat) for seat in all_awaited(self.world)}

    def _occasion(self, seat: Seat) -> object:
        world = self.world
        return (
            world.turn,
            world.question(seat) is None,
            [(unit.id, unit.automation) for unit in world.units_of(seat) if unit.automation],
            [(s.id, s.governor, [*s.grants]) for s in world.settlements_of(seat) if s.governor],
        )
