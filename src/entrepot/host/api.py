"""The public Python API. Everything goes in and comes out in its JSON form."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from entrepot.core.allowance import Runaway
from entrepot.core.files import BadInput
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game as begin_world
from entrepot.host import starting
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.replies import Outcome
from entrepot.host.session import Session
from entrepot.host.trial import playable_rules
from entrepot.storage.failures import SaveFailed

__all__ = ["BadInput", "Game", "Refused", "Runaway", "SaveFailed", "load_game", "new_game"]


class Refused(Exception):
    """The rules do not allow a command. `why` names the reason; the message words it."""

    def __init__(self, why: str, text: str) -> None:
        super().__init__(text)
        self.why = why


class Game:
    """A game seen from the human seat whose turn it is. Made by `new_game` or `load_game`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def turn(self) -> int:
        return self._session.world.turn

    @property
    def nation(self) -> str:
        return self._session.world.nation(self._session.seat).id

    @property
    def ending(self) -> str | None:
        ending = self._session.world.state.ending
        return ending.kind if ending else None

    @property
    def digest(self) -> str:
        return digest(self._session.world.state)

    def view(self, screen: str, /, **params: Any) -> Any:
        """What the seat knows, for one screen."""
        return _as_json(self._session.view(screen, params))

    def check(self, command: Mapping[str, Any]) -> str | None:
        """Why the command would be refused, or None."""
        refusal = self._session.check(command, self._session.seat)
        return refusal.text if refusal else None

    def apply(self, command: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Give a command, play the computer's turns that follow, and return the seat's messages."""
        return _messages_of(self._session.command(command, *self._now()))

    def autopilot(self) -> list[dict[str, Any]]:
        """Let the computer play the rest of this turn, and return the seat's messages."""
        return _messages_of(self._session.autopilot(*self._now()))

    def begin_modern_age(self) -> None:
        """Play on from the end of the age of exploration. A save made after this begins here."""
        self._session = Session(self._session.record.next_age())

    def save(self, path: str | PathLike[str]) -> None:
        self._session.record.export(Path(path))

    def _now(self) -> tuple[int, int]:
        return self._session.seat, self._session.record.head.revision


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
) -> Game:
    if isinstance(mods, str | PathLike):
        raise BadInput(f"mods: give a list of files, as in [{str(mods)!r}]")
    rules = playable_rules(ruleset, [Path(mod) for mod in mods], scenario)
    humans = [nation] if nation else None
    given = {"seed": seed, "humans": humans, "difficulty": difficulty, "size": size}
    setup = starting.checked(rules, given | {"options": {"stories": stories}})
    return Game(Session(GameRecord.begin(begin_world(rules, setup))))


def load_game(path: str | PathLike[str]) -> Game:
    """From one of our saves, or a 1994 .SAV or .MP. The file is not changed by playing."""
    return Game(Session(record_from(Path(path))))


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _messages_of(outcome: Outcome) -> list[dict[str, Any]]:
    if outcome.refusal:
        raise Refused(outcome.refusal.why, outcome.refusal.text)
    return [_as_json(message) for message in outcome.messages]
