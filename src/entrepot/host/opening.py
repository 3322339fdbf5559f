"""Starts or resumes a game from any file that we can read."""

from contextlib import nullcontext
from pathlib import Path
from typing import Literal

from entrepot.core.files import BadInput, first_bytes, read_bytes
from entrepot.core.texts import text
from entrepot.game.setup import Setup
from entrepot.host.record import GameRecord
from entrepot.host.recovery import recovery_offered
from entrepot.host.runner import people_at
from entrepot.kernel import Ruleset
from entrepot.rulesets.loader import load_rules
from entrepot.storage import reading
from entrepot.storage.original import files, importing
from entrepot.storage.savefile import SQLITE_SIGNATURE

Kind = Literal["save", "1994 save", "1994 map"]
RULESET_OF_1994 = "classic"


def kind_of(path: Path, name: str = "") -> Kind:
    """By its content, whatever it is called."""
    name = name or str(path)
    start, size = first_bytes(path, len(SQLITE_SIGNATURE)), path.stat().st_size
    if start == SQLITE_SIGNATURE:
        return "save"
    if files.is_save(start):
        return "1994 save"
    if files.is_map(start, size) or (size and name.lower().endswith(".mp")):
        return "1994 map"
    cause = text("opening-unknown") if size else text("opening-empty")
    raise BadInput(f"{name}: {cause}")


def saved_record(path: Path, name: str) -> GameRecord:
    record = GameRecord(reading.read(path, name))
    # So that a state or a message that makes no sense is refused now.
    for seat in people_at(record.world()):
        record.messages(seat)
    return record


def record_from(
    path: Path, name: str = "", rules: Ruleset | None = None, setup: Setup | None = None
) -> GameRecord:
    """A record in memory. `rules` are for a 1994 file, and `setup` for a map."""
    name = name or str(path)
    kind = kind_of(path, name)
    if kind == "save":
        # A file that goes by another name is an upload, for which the page makes the offer.
        with recovery_offered(path) if name == str(path) else nullcontext():
            return saved_record(path, name)
    content = read_bytes(path, files.LARGEST_FILE)
    rules = rules or load_rules(RULESET_OF_1994)
    if kind == "1994 map":
        return GameRecord.begin(importing.start_on_map(content, name, rules, setup or Setup()))
    return GameRecord.begin(*importing.import_save(content, name, rules))
