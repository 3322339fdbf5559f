"""The public Python API. Everything goes in and comes out in its JSON form."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from entrepot.core.allowance import Runaway
from entrepot.core.files import BadInput, suggestion
from entrepot.core.ids import Seat
from entrepot.core.texts import text
from entrepot.game.commands import command_kinds, legal
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game as begin_world
from entrepot.host import screens, starting
from entrepot.host.guess import guessed
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner, seat_to_move
from entrepot.host.session import decoded
from entrepot.host.trial import playable_rules
from entrepot.host.unsaved import UnsavedGame, state_bytes, world_from
from entrepot.kernel import Refusal, World, words
from entrepot.kernel.base import tag_of
from entrepot.kernel.checking import GameOver, QuestionOpen, check
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.rivals.tasks import PARTS
from entrepot.storage.failures import SaveFailed

__all__ = ["BadInput", "Game", "Refused", "Runaway", "SaveFailed", "load_game", "new_game"]


class Refused(Exception):
    """The rules do not allow a command. `why` names the reason; the message words it."""

    def __init__(self, why: str, text: str) -> None:
        super().__init__(text)
        self.why = why


class Game:
    """A game seen from the human seat whose turn it is. Made by `new_game` or `load_game`."""

    def __init__(self, game: UnsavedGame) -> None:
        self._game = game

    @property
    def turn(self) -> int:
        return self._game.world.turn

    @property
    def nation(self) -> str:
        return self._game.world.nation(self._seat).id

    @property
    def ending(self) -> str | None:
        ending = self._game.world.state.ending
        return ending.kind if ending else None

    @property
    def digest(self) -> str:
        return digest(self._known().world.state)

    def view(self, screen: str, /, **params: Any) -> Any:
        """What the seat knows, for one screen."""
        return _as_json(screens.view(self._game.world, self._seat, screen, params))

    def legal(
        self, *, do: str | None = None, unit: int | None = None, settlement: int | None = None
    ) -> list[dict[str, Any]]:
        """The commands that the seat may give now: all, or of one kind, unit or settlement."""
        if do is not None and do not in command_kinds():
            raise BadInput(text("no-such-command", name=do, hint=suggestion(do, command_kinds())))
        given = {"unit": unit, "settlement": settlement}
        named = {name: id for name, id in given.items() if id is not None}
        return legal(self._game.world, self._seat, do, **named)

    def check(self, command: Mapping[str, Any]) -> str | None:
        """Why the command would be refused, or None."""
        refusal = check(self._game.world, self._seat, decoded(command))
        return words(self._game.world, refusal) if refusal else None

    def apply(self, command: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Give a command, play the computer's turns that follow, and return the seat's messages."""
        seat, typed = self._seat, decoded(command)
        self._refuse(check(self._game.world, seat, typed))
        return self._change(lambda runner: runner.obey(seat, typed))

    def autopilot(self) -> list[dict[str, Any]]:
        """Let the computer play the rest of this turn, and return the seat's messages."""
        self._refuse(GameOver() if self.ending else None)
        return self._change(GameRunner.play_turn)

    def delegate(self, *parts: str) -> list[dict[str, Any]]:
        """Let the computer give this turn's orders for some parts of the realm."""
        for part in parts:
            if part not in PARTS:
                raise BadInput(text("no-such-part", name=part, hint=suggestion(part, PARTS)))
        self._refuse(GameOver() if self.ending else None)
        if "questions" not in parts and self._game.world.question(self._seat):
            self._refuse(QuestionOpen())
        return self._change(lambda runner: runner.play_parts(parts))

    def clone(self, seed: int | None = None) -> "Game":
        """An independent copy. With a seed, the dice to come are drawn anew."""
        world = self._known().world
        state = world.state
        if seed is not None:
            state = msgspec.structs.replace(state, seed=starting.checked_seed(seed))
        origin = msgspec.json.encode(state)
        return Game(UnsavedGame(world_from(origin, world.rules), origin))

    def begin_modern_age(self) -> None:
        """Play on from the end of the age of exploration. A save made after this begins here."""
        self._game = _seated(GameRecord.begin(self._known().world).next_age())

    def save(self, path: str | PathLike[str]) -> None:
        self._known().record().export(Path(path))

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[bytes, bytes]]:
        world = self._known().world
        return _unpickled, (state_bytes(world), msgspec.json.encode(world.rules))

    @property
    def _seat(self) -> Seat:
        return seat_to_move(self._game.world)

    def _known(self) -> UnsavedGame:
        """All that may be copied or saved."""
        return self._game

    def _refuse(self, refusal: Refusal | None) -> None:
        if refusal:
            raise Refused(tag_of(refusal), words(self._game.world, refusal))

    def _change(self, act: Callable[[GameRunner], None]) -> list[dict[str, Any]]:
        return [_as_json(message) for message in self._game.change(act)]


class SeatGame(Game):
    """What a bot is handed. It cannot be changed, and every copy of it is a guess."""

    def clone(self, seed: int | None = None) -> Game:
        seed = self.turn if seed is None else starting.checked_seed(seed)
        return Game(UnsavedGame(guessed(self._game.world, self._seat, seed)))

    def begin_modern_age(self) -> None:
        raise BadInput(text("bot-returns-command"))

    def _known(self) -> UnsavedGame:
        return self.clone()._game

    def _change(self, act: Callable[[GameRunner], None]) -> list[dict[str, Any]]:
        raise BadInput(text("bot-returns-command"))


def _unpickled(state: bytes, rules: bytes) -> Game:
    world = world_from(state, msgspec.json.decode(rules, type=whole_ruleset()))
    return Game(UnsavedGame(world, state))


def _seated(origin: GameRecord | World) -> UnsavedGame:
    """Played on until a person must act."""
    game = UnsavedGame(origin) if isinstance(origin, World) else UnsavedGame(origin.world(), origin)
    game.change(GameRunner.play_computers)
    return game


def new_game(
    ruleset: str | None = None,
    *,
    seed: int = 1,
    nation: str | None = None,
    difficulty: str = "conquistador",
    size: str = "standard",
    mods: Sequence[str | PathLike[str]] = (),
    scenario: str | PathLike[str] | None = None,
    stories: bool = True,
    seats: Sequence[str] = (),
    handicap: str | None = None,
) -> Game:
    if isinstance(mods, str | PathLike):
        raise BadInput(text("mods-as-list", mods=repr(str(mods))))
    rules = playable_rules(ruleset, [Path(mod) for mod in mods], scenario)
    if isinstance(seats, str) or (nation and seats):
        raise BadInput(text("seats-as-list"))
    humans = [nation] if nation else list(seats) or None
    given = {"seed": seed, "humans": humans, "difficulty": difficulty, "size": size}
    setup = starting.checked(rules, given | {"handicap": handicap, "options": {"stories": stories}})
    return Game(_seated(begin_world(rules, setup)))


def load_game(path: str | PathLike[str]) -> Game:
    """From one of our saves, or a 1994 .SAV or .MP. The file is not changed by playing."""
    return Game(_seated(record_from(Path(path))))


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
