"""The routes for starting, listing, copying and deleting games."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import randbelow
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
from anyio import to_thread
from litestar import Response, delete, get, post
from litestar.datastructures import State
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter, RawBody
from msgspec.structs import replace

from entrepot.core.files import BadInput, parse_json, suggestion
from entrepot.core.texts import text
from entrepot.core.validation import converted
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host import seating, shelf, starting
from entrepot.host.chair import chair_at
from entrepot.host.fame import Laurel
from entrepot.host.library import SUFFIX, Library, SavedGame
from entrepot.host.names import file_name_of
from entrepot.host.opening import RULESET_OF_1994, record_from
from entrepot.host.party import Party
from entrepot.host.record import GameRecord
from entrepot.host.recovery import recover, what_is_sound
from entrepot.host.replies import Status
from entrepot.host.trial import playable_rules
from entrepot.kernel import Ruleset
from entrepot.rulesets.loader import (
    DEFAULT_RULESET,
    LAYERS,
    load_rules,
    ruleset_tables,
    shipped_name,
)
from entrepot.rulesets.mods import available_mods
from entrepot.server.admission import GUESTS, mark_of
from entrepot.server.requests import ACT, IN_THREAD, PRIVATE, READ, Count
from entrepot.server.visits import Visit, rooms_of, seated, whole_record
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
    """Such as `seed`, `humans`, `difficulty`, `size` and `play`. Without a seed, one is drawn."""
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
        raise BadInput(text("no-such-mod", name=name, hint=suggestion(name, offered)))
    return offered[name]


def _paths_of(state: State, mods: list[str]) -> list[Path]:
    return [chosen(mod, available_mods(state.mods)) for mod in mods]


def opened(state: State, record: GameRecord, facts: Mapping[str, bytes] = {}) -> Status:
    return _status_of(state, library(state).add(record, facts))


def _status_of(state: State, game: str) -> Status:
    with library(state).held(game) as session:
        return (chair_at(session, None) if isinstance(session, Party) else session).status()


@get("/lobby", **READ, **IN_THREAD)
def read_lobby(state: State) -> Lobby:
    """The saved games, and the rulesets and mods that a new one can use."""
    tables = map(ruleset_tables, sorted(LAYERS, key=lambda name: name != DEFAULT_RULESET))
    games = library(state).games()
    return Lobby(
        games=[replace(each, label=each.label and each.label.as_read()) for each in games],
        launched=next((each.game for each in games if each.game == state.launched), None),
        rulesets=[
            RulesetChoice(table["id"], shipped_name(table["name"]), shipped_name(table["about"]))
            for table in tables
        ],
        mods=list(shelf.mod_files(state.mods)),
        scenarios=shelf.scenario_cards(state.mods),
        saves_folder=str(library(state).folder),
        mods_folder=str(state.mods),
    )


@get("/hall-of-fame", **READ, **IN_THREAD, **PRIVATE)
def read_hall_of_fame(state: State) -> list[Laurel]:
    return [laurel.as_read() for laurel in library(state).hall_of_fame()]


@get("/choices", **READ, **IN_THREAD, **PRIVATE)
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


@post("/games", **ACT, **IN_THREAD)
def start_game(state: State, data: JSONBody[NewGame]) -> Status:
    """Starts a game and saves it."""
    setup = dict(data.setup)
    how = {key: setup.pop(key) for key in seating.Manner.__struct_fields__ if key in setup}
    manner: seating.Manner = converted(how, seating.Manner, text("the-new-game"))
    if manner.play == "hot_seat":
        if manner != seating.Manner():
            raise BadInput(text("timer-needs-friends"))
        world = new_game(*as_chosen(state, replace(data, setup=setup)))
        return opened(state, GameRecord.begin(world))
    new = replace(data, setup={"seed": seating.secret_seed(), **setup})
    return opened(state, *seating.new_party(*as_chosen(state, new), manner, "seed" in setup))


@contextmanager
def as_file(body: bytes, name: str) -> Iterator[Path]:
    with failure_reported(name), TemporaryDirectory() as folder:
        upload = Path(folder, "upload")
        upload.write_bytes(body)
        try:
            yield upload
        except BadInput as error:
            raise BadInput(str(error).replace(str(upload), name)) from None


@post("/imports", **ACT, **IN_THREAD, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def import_game(state: State, body: RawBody, name: FileName, new: FromQuery[str] = "{}") -> Status:
    """`new` is the JSON of a `NewGame`, for a file that is only a map."""
    choices = {"ruleset": RULESET_OF_1994, **parse_json(new, "new")}
    rules, setup = as_chosen(state, converted(choices, NewGame, "new"))
    with as_file(body, name) as upload:
        record = record_from(upload, name, rules, setup)
    return opened(state, record)


@post("/examinations", **ACT, **IN_THREAD, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def examine_file(body: RawBody, name: FileName) -> Examination:
    with as_file(body, name) as upload:
        return Examination(what_is_sound(upload, name))


@post("/recoveries", **ACT, **IN_THREAD, **PRIVATE, request_max_body_size=LARGEST_SAVE)
def recover_file(state: State, body: RawBody, name: FileName) -> Status:
    with as_file(body, name) as upload:
        recovery = recover(upload, name)
    return opened(state, recovery.record)


@post("/games/{game:str}/recoveries", **ACT, **PRIVATE)
async def recover_game(request: Visit, state: State, game: FromPath[str]) -> Status:
    with suppress(BadInput):  # a sound game can be recovered too, which is a copy
        await whole_record(request, game, "copied")
    return await to_thread.run_sync(lambda: _status_of(state, library(state).recover(game)))


@post("/games/{game:str}/copies", **ACT, **PRIVATE)
async def copy_game(
    request: Visit, state: State, game: FromPath[str], data: JSONBody[Branch]
) -> Status:
    deed = "copied" if data.turn is None else "gone-back"
    record = await whole_record(request, game, deed)
    return await to_thread.run_sync(lambda: opened(state, record.branch(data.turn)))


@post("/games/{game:str}/sequels", **ACT, **IN_THREAD, **PRIVATE)
def begin_modern_age(state: State, game: FromPath[str]) -> Status:
    return opened(state, library(state).record(game).next_age())


@get("/games/{game:str}/file", **READ, **PRIVATE, **GUESTS)
async def export_game(request: Visit, game: FromPath[str]) -> Response[bytes]:
    if mark_of(request) and not await seated(request, game, lambda chair: chair.status().ended):
        raise PermissionDeniedException(text("export-later"))
    record = await whole_record(request, game, "exported")
    content = await to_thread.run_sync(lambda: record.branch().save.content())
    disposition = f"attachment; filename*=UTF-8''{quote(file_name_of(game) + SUFFIX)}"
    return Response(
        content, media_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )


@delete("/games/{game:str}", **READ, **PRIVATE)
async def delete_game(request: Visit, state: State, game: FromPath[str]) -> None:
    await to_thread.run_sync(library(state).delete, game)
    rooms_of(request).close(game)


@get("/games/{game:str}/thumbnail", **READ, **IN_THREAD, **PRIVATE)
def read_thumbnail(state: State, game: FromPath[str]) -> Response[bytes]:
    if picture := library(state).thumbnail(game):
        return Response(picture, media_type="image/jpeg")
    raise NotFoundException(text("no-picture"))


@post("/games/{game:str}/thumbnail", **ACT, **IN_THREAD, **PRIVATE)
def keep_thumbnail(state: State, game: FromPath[str], body: RawBody) -> None:
    with library(state).held(game) as session:
        session.record.keep({"thumbnail": body})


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
