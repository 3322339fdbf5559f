"""Plays one game between bots, and holds them to the rules."""

import ctypes
import pkgutil
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType
from typing import NamedTuple

from entrepot.bots import players
from entrepot.core.dice import Dice
from entrepot.core.files import BadInput, read_text
from entrepot.core.ids import NOBODY
from entrepot.game.victory import score_of
from entrepot.host.api import Game, SeatGame
from entrepot.host.runner import GameRunner, people_at
from entrepot.host.session import decoded
from entrepot.host.unsaved import UnsavedGame
from entrepot.kernel import World, words
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.lab.results import Placing
from entrepot.rivals.tasks import PARTS
from entrepot.systems.land.nations import civilization_of

COMPUTER = "computer"
MOST_ORDERS = 1000
"""In one turn."""

Play = Callable[[Game], object]


class Bot(NamedTuple):
    """A file's code travels with it, since a cluster may share no files."""

    name: str
    source: str = ""
    delegated: tuple[str, ...] = ()
    """The parts of its realm that the computer plays, once the bot has given its own orders."""

    def loaded(self) -> Play:
        if not self.source:
            builtin: Play = import_module(f"{players.__name__}.{self.name}").play
            return builtin
        file, _, function = self.name.rpartition(":")
        module = sys.modules["entrepot_bot"] = ModuleType("entrepot_bot")
        module.__file__ = file
        exec(compile(self.source, file, "exec"), vars(module))
        own: Play = getattr(module, function)
        return own


def bot_called(name: str) -> Bot:
    known = [COMPUTER, *(module.name for module in pkgutil.iter_modules(players.__path__))]
    file, _, function = name.rpartition(":")
    if name == COMPUTER:
        return Bot(name)
    if name not in known and not (file and function.isidentifier()):
        raise BadInput(f"{name}: a bot is FILE.py:FUNCTION, or one of {', '.join(known)}")
    bot = Bot(name, "" if name in known else read_text(Path(file)) + "\n")
    try:
        with redirect_stdout(sys.stderr):
            parts = tuple(getattr(bot.loaded(), "__globals__", {}).get("DELEGATED", ()))
    except (Exception, SystemExit) as error:
        raise BadInput(f"{name}: {type(error).__name__}: {error}") from None
    for part in parts:
        if part not in [*PARTS]:
            raise BadInput(
                f'{name}: DELEGATED lists "{part}", which is not one of {", ".join(PARTS)}'
            )
    return bot._replace(delegated=parts)


def _place(bot: Bot, error: BaseException) -> str:
    file = bot.name.rpartition(":")[0]
    lines = [
        each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == file
    ]
    return f" ({file}, line {lines[-1]})" if lines else ""


class _ForfeitError(Exception):
    pass


class Referee:
    """Every bot's seat is under a person's rules, that of `computer` too."""

    def __init__(self, bots: Sequence[Bot], seconds: float) -> None:
        self.bots, self._seconds = bots, seconds
        self.forfeits: dict[str, str] = {}
        self._seated: dict[str, Bot] = {}
        self._plays: dict[Bot, Play] = {}

    def seat(self, world: World) -> None:
        """The seed picks the nations, and the bots take them in their order."""
        powers = Dice(world.state.seed, "tournament").shuffled(world.powers())
        if len(powers) < len(self.bots):
            raise BadInput(f"there are {len(self.bots)} bots, and seats for only {len(powers)}")
        random.seed(world.state.seed)
        self._game = SeatGame(UnsavedGame(world))
        for nation, bot in zip(powers, self.bots, strict=False):
            nation.seat_a_person()
            nation.name += f" ({Path(bot.name).name})"
            self._seated[nation.id] = bot

    def play_round(self, runner: GameRunner) -> None:
        world, turn = runner.world, runner.world.turn
        while world.turn == turn and (seat := awaited(world)) != NOBODY:
            bot = (
                self._seated.get(civilization_of(world, seat)) if seat in people_at(world) else None
            )
            if bot is None or bot.name == COMPUTER or bot.name in self.forfeits:
                runner.play_seat()
                continue
            try:
                with redirect_stdout(sys.stderr):
                    self._play_turn(bot, self._game, runner)
            except _ForfeitError as cause:
                self.forfeits[bot.name] = f"turn {turn}: {cause}"

    def placings(self, world: World) -> list[Placing]:
        seats = {civilization_of(world, seat): seat for seat in people_at(world)}
        winner = world.state.ending.winner if world.state.ending else NOBODY
        return [
            Placing(
                bot.name,
                id,
                score_of(world, seats[id]).total,
                seats[id] == winner,
                self.forfeits.get(bot.name, ""),
            )
            for id, bot in self._seated.items()
        ]

    def _play_turn(self, bot: Bot, game: Game, runner: GameRunner) -> None:
        world = runner.world
        seat, turn = awaited(world), world.turn
        parts = bot.delegated
        answers = {"questions"} & {*parts}
        for _ in range(MOST_ORDERS):
            if (awaited(world), world.turn) != (seat, turn):
                return
            if answers and world.question(seat):
                runner.play_parts(answers)
                continue
            given = self._ask(bot, game)
            if not isinstance(given, dict):
                raise _ForfeitError(f"it returned {given!r:.60}, and not a command")
            try:
                command = decoded(given)
            except BadInput as error:
                raise _ForfeitError(error) from None
            if refusal := check(world, seat, command):
                raise _ForfeitError(f"{given} was refused: {words(world, refusal)}")
            if parts and isinstance(command, EndTurn):
                runner.play_parts(parts)
                parts = ()
            else:
                runner.obey(seat, command)
        raise _ForfeitError(f"it gave {MOST_ORDERS} orders without ending its turn")

    def _ask(self, bot: Bot, game: Game) -> object:
        answer: SimpleQueue[tuple[object, str]] = SimpleQueue()

        def think() -> None:
            try:
                if bot not in self._plays:
                    self._plays[bot] = bot.loaded()
                answer.put((self._plays[bot](game), ""))
            except BaseException as error:
                answer.put((None, f"it raised {type(error).__name__}: {error}{_place(bot, error)}"))

        thinker = Thread(target=think, daemon=True)
        thinker.start()
        try:
            command, failure = answer.get(timeout=self._seconds)
        except Empty:
            # A thread cannot be killed, but it can be made to raise.
            thread = ctypes.c_ulong(thinker.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
            failure = f"it took more than {self._seconds:g} seconds over one order"
        if failure:
            raise _ForfeitError(failure)
        return command
