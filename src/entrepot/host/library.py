"""The folder of saved games, and those of them that are open for play."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock, RLock

import msgspec

from entrepot.core.files import BadInput
from entrepot.core.texts import language, text
from entrepot.host import names
from entrepot.host.fame import Laurel, enter_hall
from entrepot.host.label import Label, read_head, read_identity
from entrepot.host.opening import kind_of, record_from, saved_record
from entrepot.host.party import Party
from entrepot.host.record import GameRecord
from entrepot.host.recovery import recover, what_is_sound
from entrepot.host.revisions import LastRevision
from entrepot.host.session import Session
from entrepot.host.table import clear_table, is_shared
from entrepot.storage import disk, reading
from entrepot.storage.failures import Damaged, SaveFailed, failure_reported
from entrepot.storage.locks import locked

SUFFIX = ".entrepot"
MOST_OPEN = {Session: 4, Party: 100}
"""Beyond these, the one longest unused is put down until it is next asked for."""


class NoSuchGame(LookupError):
    def __init__(self, game: str) -> None:
        super().__init__(text("library-no-such-game", name=names.file_name_of(game)))


class SavedGame(msgspec.Struct):
    game: str
    file: str
    saved_at: float
    label: Label | None = None
    has_thumbnail: bool = False
    problem: str = ""
    """Why a game with no label cannot be opened."""
    sound: str = ""
    """What can be recovered of a damaged one, if anything."""
    with_friends: bool = False


class Library:
    """Files may be moved and replaced by hand at any time, so each request looks at the disk.

    While a game is open, a lock keeps other servers off it. Threads take turns at each file.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._elsewhere: dict[str, Path] = {}
        # Both by the name of the file.
        self._open: dict[str, tuple[Session, ExitStack]] = {}
        self._described: dict[str, tuple[object, SavedGame]] = {}
        self._turns: dict[str, RLock] = {}
        self._turn_at_hall = Lock()

    def games(self) -> list[SavedGame]:
        """The one played last comes first."""
        found = (self._describe(name, path) for name, path in self._paths().items())
        return sorted(found, key=lambda saved: -saved.saved_at)

    def hall_of_fame(self) -> list[Laurel]:
        labels = [saved.label for saved in self.games() if saved.label]
        return self._enter_hall([each for label in labels for each in label.laurels()])

    def _enter_hall(self, laurels: list[Laurel]) -> list[Laurel]:
        with self._turn_at_hall:
            return enter_hall(self.folder, laurels)

    def add(self, record: GameRecord, facts: Mapping[str, bytes] = {}) -> str:
        """Files a copy of a record as a game of its own."""
        identity, save = names.new_identity(), record.save.copy()
        clear_table(save)
        with save.transaction():
            for name, value in {**facts, "identity": identity.encode()}.items():
                save.set_fact(name, value)
        game = names.new_file_name(record.head.label.nation, identity)
        with failure_reported(text("library-a-game-in", folder=self.folder)):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        save.write_to(self.folder / f"{game}{SUFFIX}")
        return game

    def open_file(self, path: Path) -> str:
        """One of our saves is played on where it lies. Any other file starts a new game."""
        record = record_from(path)
        can_write = os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)
        if kind_of(path) == "save" and can_write:
            game = names.game_in(self._adopt(path), read_identity(record.save))
        else:
            game = self.add(record)
        return self.session(game).name

    def _adopt(self, path: Path) -> str:
        for name, known in self._paths().items():
            if known.samefile(path):
                return name
        name = f"opened-{names.fingerprint(path.resolve())}"
        self._elsewhere[name] = path.resolve()
        return name

    @contextmanager
    def held(self, game: str) -> Iterator[Session]:
        """No other thread touches the game meanwhile."""
        with self._turn_at(names.file_name_of(game)):
            yield self.session(game)

    def session(self, game: str) -> Session:
        name = names.file_name_of(game)
        with self._turn_at(name):
            if name in self._open and self._open[name][0].record.save.is_in_place:
                session, _ = self._open[name] = self._open.pop(name)
            else:
                self._put_down(name)
                session, _ = self._open[name] = self._take_up(game)
                self._make_room()
        if not names.means(game, session.name):
            raise NoSuchGame(game)
        return session

    def record(self, game: str) -> GameRecord:
        """A copy in memory."""
        path = self._path(game)
        try:
            with self._turn_at(names.file_name_of(game)):
                record = saved_record(path, path.name)
        except Damaged as error:
            raise self._note_damage(names.file_name_of(game), path, error) from None
        if not names.means(
            game, names.game_in(names.file_name_of(game), read_identity(record.save))
        ):
            raise NoSuchGame(game)
        return record

    def thumbnail(self, game: str) -> bytes | None:
        path, _ = self._listed(game)
        with self._turn_at(names.file_name_of(game)):
            return reading.read(path, path.name, facts_only=True).fact("thumbnail")

    def recover(self, game: str) -> str:
        """Files what is sound in a damaged save as a new game."""
        path, _ = self._listed(game)
        return self.add(recover(path, path.name).record)

    def delete(self, game: str) -> None:
        path, saved = self._listed(game)
        if saved.label and saved.label.laurel:
            self._enter_hall(saved.label.laurels())
        with self._turn_at(names.file_name_of(game)), ExitStack() as lock:
            self._put_down(names.file_name_of(game))
            lock.enter_context(locked(path))
            try:
                for file in (path, *disk.leftovers(path)):
                    file.unlink(missing_ok=True)
            except OSError as error:
                why = text("library-not-deleted", file=path.name, cause=error.strerror)
                raise SaveFailed(why) from None

    def close(self) -> None:
        for name in list(self._open):
            self._put_down(name)

    def _take_up(self, game: str) -> tuple[Session, ExitStack]:
        name, path = names.file_name_of(game), self._path(game)
        with ExitStack() as on_failure:
            on_failure.enter_context(locked(path))
            # Opening to write may change the file, so all is checked before.
            stamp, whole = disk.stamp_of(path), self.record(game).save
            save = on_failure.enter_context(closing(reading.edit(path, whole, stamp)))
            last = LastRevision(path)
            record = GameRecord(save, on_saved=last.note)
            due, game = last.due_to(record.head), names.game_in(name, read_identity(save))
            was_restored = due != record.head.revision
            record.count_on_from(due)
            session = (
                Party(record, game, was_restored) if is_shared(save) else Session(record, game)
            )
            return session, on_failure.pop_all()

    def _make_room(self) -> None:
        """A game that is busy is passed over."""
        games = [(name, session) for name, (session, _) in self._open.copy().items()]
        for kind, most in MOST_OPEN.items():
            alike = [(name, session) for name, session in games if type(session) is kind]
            for age, (name, session) in enumerate(reversed(alike), start=1):
                if self._turn_at(name).acquire(blocking=False):
                    if age > most or not session.record.save.is_in_place:
                        self._put_down(name)
                    self._turn_at(name).release()

    def _turn_at(self, name: str) -> RLock:
        return self._turns.setdefault(name, RLock())

    def _put_down(self, name: str) -> None:
        with self._turn_at(name):
            if name in self._open:
                self._open.pop(name)[1].close()

    def _paths(self) -> dict[str, Path]:
        paths = {path.stem: path for path in self.folder.glob(f"*{SUFFIX}")} | self._elsewhere
        return {name: path for name, path in paths.items() if path.is_file() and name.isprintable()}

    def _path(self, game: str) -> Path:
        if path := self._paths().get(names.file_name_of(game)):
            return path
        raise NoSuchGame(game)

    def _listed(self, game: str) -> tuple[Path, SavedGame]:
        path = self._path(game)
        saved = self._describe(names.file_name_of(game), path)
        if not names.means(game, saved.game):
            raise NoSuchGame(game)
        return path, saved

    def _describe(self, name: str, path: Path) -> SavedGame:
        stamps = _stamps(path)
        if name not in self._described or self._described[name][0] != stamps:
            try:
                with self._turn_at(name):
                    save = reading.read(path, path.name, facts_only=True)
                game, head = names.game_in(name, read_identity(save)), read_head(save)
                has_thumbnail = save.fact("thumbnail") is not None
                saved = SavedGame(game, path.name, head.saved_at, head.label, has_thumbnail)
                saved.with_friends = is_shared(save)
                self._described[name] = stamps, saved
            except Damaged as error:
                self._note_damage(name, path, error)
            except BadInput as error:  # not remembered, as the trouble may pass
                return _unreadable(name, path, error)
        return self._described[name][1]

    def _note_damage(self, name: str, path: Path, error: Damaged) -> Damaged:
        stamps, saved = _stamps(path), _unreadable(name, path, error)
        saved.sound = what_is_sound(path, path.name)
        self._described[name] = stamps, saved
        return Damaged(f"{error} {text('library-offers-sound')}") if saved.sound else error


def _stamps(path: Path) -> object:
    """A problem is described in the reader's language."""
    return language(), [disk.stamp_of(file) for file in (path, *disk.leftovers(path))]


def _unreadable(name: str, path: Path, error: BadInput) -> SavedGame:
    """Its identity is not known, so it answers to its name only while the file stays as it is."""
    saved_at = 0.0
    with suppress(OSError):
        saved_at = path.stat().st_mtime
    game = names.game_in(name, names.fingerprint(disk.stamp_of(path)))
    return SavedGame(game, path.name, saved_at, problem=str(error))
