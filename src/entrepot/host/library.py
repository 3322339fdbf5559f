"""The folder of saved games, and those of them that are open for play."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import msgspec

from entrepot.core.files import BadInput
from entrepot.host.fame import Laurel, enter_hall
from entrepot.host.label import Label, read_head
from entrepot.host.opening import kind_of, record_from
from entrepot.host.record import Record
from entrepot.host.session import Session
from entrepot.storage.failures import SaveFailed, failure_reported
from entrepot.storage.locks import locked
from entrepot.storage.savefile import SaveFile

SUFFIX = ".entrepot"
MOST_OPEN = 4


class NoSuchGame(LookupError):
    pass


class SavedGame(msgspec.Struct):
    game: str
    saved_at: float
    label: Label | None = None
    has_thumbnail: bool = False
    problem: str = ""
    """Why a game with no label cannot be opened."""


class Library:
    """A game goes by its file's name. While it is open, a lock keeps other servers off it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._elsewhere: dict[str, Path] = {}
        self._open: dict[str, tuple[Session, ExitStack]] = {}

    def games(self) -> list[SavedGame]:
        """The one played last comes first."""
        found = (self._describe(game, path) for game, path in self._paths().items())
        return sorted(found, key=lambda saved: -saved.saved_at)

    def hall_of_fame(self) -> list[Laurel]:
        labels = [saved.label for saved in self.games() if saved.label]
        return enter_hall(self.folder, [label.laurel for label in labels if label.laurel])

    def add(self, record: Record) -> str:
        """Files a copy of a record under a new name."""
        nation = record.head.label.nation.lower()
        game = self._free_name("-".join(re.findall(r"[a-z0-9]+", nation))[:40] or "game")
        with failure_reported(f"A game in {self.folder}"):
            self.folder.mkdir(parents=True, exist_ok=True)
        record.save.write_to(self.folder / f"{game}{SUFFIX}")
        return game

    def open_file(self, path: Path) -> str:
        """One of our saves is played on where it lies. Any other file starts a new game."""
        record = record_from(path)
        can_write = os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)
        game = self._adopt(path) if kind_of(path) == "save" and can_write else self.add(record)
        self.session(game)
        return game

    def _adopt(self, path: Path) -> str:
        for game, known in self._paths().items():
            if known.samefile(path):
                return game
        game = self._free_name("opened")
        self._elsewhere[game] = path.resolve()
        return game

    def session(self, game: str) -> Session:
        if game in self._open:
            self._open[game] = self._open.pop(game)
        else:
            self._open[game] = self._take_up(game)
            if len(self._open) > MOST_OPEN:
                self._put_down(next(iter(self._open)))
        return self._open[game][0]

    @contextmanager
    def reading(self, game: str) -> Iterator[SaveFile]:
        if game in self._open:
            yield self._open[game][0].record.save
        else:
            path = self._path(game)
            with closing(SaveFile.read(path, path.name)) as save:
                yield save

    def delete(self, game: str) -> None:
        path = self._path(game)
        if (label := self._describe(game, path).label) and label.laurel:
            enter_hall(self.folder, [label.laurel])
        self._put_down(game)
        with locked(path):
            try:
                for ending in ("", "-wal", "-shm"):
                    Path(f"{path}{ending}").unlink(missing_ok=True)
            except OSError as error:
                raise SaveFailed(f"{path.name} could not be deleted ({error.strerror}).") from None

    def close(self) -> None:
        for game in list(self._open):
            self._put_down(game)

    def _take_up(self, game: str) -> tuple[Session, ExitStack]:
        path = self._path(game)
        with ExitStack() as on_failure:
            on_failure.enter_context(locked(path))
            # Opening for writing changes the file, so a damaged one must be caught before.
            with closing(SaveFile.read(path, path.name)) as save:
                save.verify()
                Record(save).world()
            save = on_failure.enter_context(closing(SaveFile.edit(path)))
            return Session(Record(save), game), on_failure.pop_all()

    def _put_down(self, game: str) -> None:
        if game in self._open:
            self._open.pop(game)[1].close()

    def _paths(self) -> dict[str, Path]:
        paths = {path.stem: path for path in self.folder.glob(f"*{SUFFIX}")} | self._elsewhere
        return {game: path for game, path in paths.items() if path.is_file() and game.isprintable()}

    def _path(self, game: str) -> Path:
        if path := self._paths().get(game):
            return path
        raise NoSuchGame(f'There is no saved game called "{game}".')

    def _free_name(self, stem: str) -> str:
        taken = self._paths()
        return next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)

    def _describe(self, game: str, path: Path) -> SavedGame:
        saved_at = path.stat().st_mtime
        try:
            with self.reading(game) as save:
                head = read_head(save)
                has_thumbnail = save.fact("thumbnail") is not None
        except BadInput as error:
            return SavedGame(game, saved_at, problem=str(error))
        return SavedGame(game, head.saved_at, head.label, has_thumbnail)
