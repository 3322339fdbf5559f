"""The routes for starting, listing, copying and deleting games."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import randbelow
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
from litestar import Response, delete, get, post
from litestar.datastructures import State
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter, RawBody

from entrepot.core.files import BadInput, parse_json, suggestion
from entrepot.core.validation import converted
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host import shelf, starting
from entrepot.host.fame import Laurel
from entrepot.host.library import SUFFIX, Library, SavedGame
from entrepot.host.names import file_name_of
from entrepot.host.opening import RULESET_OF_1994, record_from
from entrepot.host.record import GameRecord
from entrepot.host.recovery import recover, what_is_sound
from entrepot.host.replies import Status
from entrepot.host.trial import playable_rules
from entrepot.kernel import Ruleset
from entrepot.rulesets.loader import DEFAULT_RULESET, LAYERS, load_rules, ruleset_tables
from entrepot.rulesets.mods import available_mods
from entrepot.server.requests import ACT, PRIVATE, READ, Count
from entrepot.storage.failures import failure_reported
from entrepot.storage.savefile import LARGEST_SAVE

SEEDS = 1_000_000

FileName = Annotated[str, QueryParameter(max_length=255)]


class RulesetChoice(msgspec.Struct):
    id: str
    name: str
    about: str


class Lobby(msgspec.Struct):
    games: list[SavedGame]
    launched: str | None
    """The game that the server was started with."""
    rulesets: list[RulesetChoice]
    mods: list[str]
    scenarios: list[shelf.ScenarioCard]
    saves_folder: str
    mods_folder: str


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    ruleset: str | None = None
    """By default the scenario's, or else `exploration`."""
    mods: Annotated[list[str], msgspec.Meta(max_length=64)] = []
    setup: dict[str, Any] = {}
    """Such as `seed`, `humans`, `difficulty` and `size`. Without a seed, one is drawn."""
    scenario: str | None = None


class Examination(msgspec.Struct):
    sound: str
    """What can be recovered of a file, if anything."""


class Branch(msgspec.Struct, forbid_unknown_fields=True):
    turn: Count | None = None


def library(state: State) -> Library:
    found: Library = state.library
    return found


def chosen(name: str, offered: dict[str, Path]) -> Path:
    """Mods are chosen by name from a listing, so a request cannot name a path."""
    if name not in offered:
        raise BadInput(f'There is no mod called "{name}". {suggestion(name, offered)}')
    return offered[name]


def _paths_of(state: State, mods: list[str]) -> list[Path]:
    return [chosen(mod, available_mods(state.mods)) for mod in mods]


def _opened(state: State, record: GameRecord) -> Status:
    return library(state).session(library(state).add(record)).status()


@get("/lobby", **READ)
def read_lobby(state: State) -> Lobby:
    """The saved games, and the rulesets and mods that a new one can use."""
    tables = map(ruleset_tables, sorted(LAYERS, key=lambda name: name != DEFAULT_RULESET))
    games = library(state).games()
    return Lobby(
        games=games,
        launched=next((each.game for each in games if each.game == state.launched), None),
        rulesets=[RulesetChoice(table["id"], table["name"], table["about"]) for table in tables],
        mods=list(shelf.mod_files(state.mods)),
        scenarios=shelf.scenario_cards(state.mods),
        saves_folder=str(library(state).folder),
        mods_folder=str(state.mods),
    )


@get("/hall-of-fame", **READ, **PRIVATE)
def read_hall_of_fame(state: State) -> list[Laurel]:
    return library(state).hall_of_fame()


@get("/choices", **READ, **PRIVATE)
def read_choices(
    state: State, ruleset: FromQuery[str], mod: FromQuery[list[str] | None] = None
) -> starting.Choices:
    return starting.choices(load_rules(ruleset, _paths_of(state, mod or [])))


def as_chosen(state: State, new: NewGame) -> tuple[Ruleset, Setup]:
    scenario = (
        None if new.scenario is None else chosen(new.scenario, shelf.scenario_files(state.mods))
    )
    rules = playable_rules(new.ruleset, _paths_of(state, new.mods), scenario)
    return rules, starting.checked(rules, {"seed": 1 + randbelow(SEEDS), **new.setup})


@post("/games", **ACT)
def start_game(state: State, data: JSONBody[NewGame]) -> Status:
    """Starts a game and saves it."""
    return _opened(state, GameRecord.begin(new_game(*as_chosen(state, data))))


@contextmanager
def as_file(body: bytes, name: str) -> Iterator[Path]:
    with failure_reported(name), TemporaryDirectory() as folder:
        upload = Path(folder, "upload")
        upload.write_bytes(body)
        try:
            yield upload
        except BadInput as error:
            raise BadInput(str(error).replace(str(upload), name)) from None


@post("/imports", **ACT, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def import_game(state: State, body: RawBody, name: FileName, new: FromQuery[str] = "{}") -> Status:
    """`new` is the JSON of a `NewGame`, for a file that is only a map."""
    choices = {"ruleset": RULESET_OF_1994, **parse_json(new, "new")}
    rules, setup = as_chosen(state, converted(choices, NewGame, "new"))
    with as_file(body, name) as upload:
        record = record_from(upload, name, rules, setup)
    return _opened(state, record)


@post("/examinations", **ACT, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def examine_file(body: RawBody, name: FileName) -> Examination:
    with as_file(body, name) as upload:
        return Examination(what_is_sound(upload, name))


@post("/recoveries", **ACT, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def recover_file(state: State, body: RawBody, name: FileName) -> Status:
    with as_file(body, name) as upload:
        recovery = recover(upload, name)
    return _opened(state, recovery.record)


@post("/games/{game:str}/recoveries", **ACT, **PRIVATE)
def recover_game(state: State, game: FromPath[str]) -> Status:
    return library(state).session(library(state).recover(game)).status()


@post("/games/{game:str}/copies", **ACT, **PRIVATE)
def copy_game(state: State, game: FromPath[str], data: JSONBody[Branch]) -> Status:
    return _opened(state, library(state).record(game).branch(data.turn))


@post("/games/{game:str}/sequels", **ACT, **PRIVATE)
def begin_modern_age(state: State, game: FromPath[str]) -> Status:
    return _opened(state, library(state).record(game).next_age())


@get("/games/{game:str}/file", **READ, **PRIVATE)
def export_game(state: State, game: FromPath[str]) -> Response[bytes]:
    content = library(state).record(game).save.content()
    disposition = f"attachment; filename*=UTF-8''{quote(file_name_of(game) + SUFFIX)}"
    return Response(
        content, media_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )


@delete("/games/{game:str}", **READ, **PRIVATE)
def delete_game(state: State, game: FromPath[str]) -> None:
    library(state).delete(game)


@get("/games/{game:str}/thumbnail", **READ, **PRIVATE)
def read_thumbnail(state: State, game: FromPath[str]) -> Response[bytes]:
    if picture := library(state).thumbnail(game):
        return Response(picture, media_type="image/jpeg")
    raise NotFoundException("This game has no picture yet.")


@post("/games/{game:str}/thumbnail", **ACT, **PRIVATE)
def keep_thumbnail(state: State, game: FromPath[str], body: RawBody) -> None:
    save = library(state).session(game).record.save
    with save.transaction():
        save.set_fact("thumbnail", body)


ROUTES = [
    read_lobby,
    read_hall_of_fame,
    read_choices,
    start_game,
    import_game,
    examine_file,
    recover_file,
    recover_game,
    copy_game,
    begin_modern_age,
    export_game,
    delete_game,
    read_thumbnail,
    keep_thumbnail,
]
