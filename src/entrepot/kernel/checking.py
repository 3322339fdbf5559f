"""What every command must pass, whoever gives it."""

from entrepot.core.ids import Seat
from entrepot.kernel.base import Refusal
from entrepot.kernel.catalogue import system_of
from entrepot.kernel.commands import Answer, Command
from entrepot.kernel.cursor import ResumeTurn, is_awaited, is_in_company
from entrepot.kernel.world import World


class GameOver(Refusal, frozen=True): ...


class NotYourTurn(Refusal, frozen=True): ...


class QuestionOpen(Refusal, frozen=True): ...


class NotInRuleset(Refusal, frozen=True):
    system: str


def check(world: World, seat: Seat, command: Command) -> Refusal | None:
    if world.state.ending:
        return GameOver()
    if not is_awaited(world, seat) and not _need_not_wait(world, seat, command):
        return NotYourTurn()
    if (system := system_of(type(command))) and not world.uses(system):
        return NotInRuleset(system)
    if world.question(seat) and not isinstance(command, Answer):
        return QuestionOpen()
    return command.refusal(world, seat)


def _need_not_wait(world: World, seat: Seat, command: Command) -> bool:
    if is_in_company(world, seat):
        return isinstance(command, Answer | ResumeTurn)
    question = world.question(seat)
    return isinstance(command, Answer) and question is not None and question.out_of_turn
