"""The routes for adding mods, and for the scenario editor."""

from typing import Any

import msgspec
from anyio import to_thread
from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromQuery, JSONBody, RawBody

from entrepot.game.new_game import new_game
from entrepot.host import editor, shelf
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.rulesets.loader import load_rules
from entrepot.server.lobby import FileName, NewGame, as_chosen, as_file, chosen
from entrepot.server.requests import ACT, IN_THREAD, PRIVATE, READ
from entrepot.server.visits import Visit, whole_record
from entrepot.storage.savefile import LARGEST_SAVE

LARGE: dict[str, Any] = {**ACT, **IN_THREAD, **PRIVATE, "request_max_body_size": LARGEST_SAVE}


class Origin(msgspec.Struct, forbid_unknown_fields=True):
    """What a draft starts from: a scenario, a saved game, or else a generated map."""

    scenario: str = ""
    game: str = ""
    new: NewGame = msgspec.field(default_factory=NewGame)


class Written(msgspec.Struct):
    toml: str


@post("/mods", **LARGE)
def add_mod(
    state: State, body: RawBody, name: FileName, over: FromQuery[str] = ""
) -> shelf.Shelved:
    with as_file(body, name) as upload:
        return shelf.shelve(state.mods, upload, name, over)


@get("/editor/palette", **READ, **IN_THREAD, **PRIVATE)
def read_palette(ruleset: FromQuery[str]) -> editor.Palette:
    return editor.palette(load_rules(ruleset))


@post("/editor/drafts", **ACT, **PRIVATE)
async def begin_draft(request: Visit, state: State, data: JSONBody[Origin]) -> editor.Draft:
    def draft(saved: GameRecord | None) -> editor.Draft:
        if data.scenario:
            return editor.draft_of_file(chosen(data.scenario, shelf.scenario_files(state.mods)))
        world = saved.world() if saved else new_game(*as_chosen(state, data.new))
        return editor.draft_of_game(world)

    saved = await whole_record(request, data.game, "edited") if data.game else None
    return await to_thread.run_sync(draft, saved)


@post("/editor/imports", **LARGE)
def import_draft(body: RawBody, name: FileName) -> editor.Draft:
    with as_file(body, name) as upload:
        if name.lower().endswith(".toml"):
            return editor.draft_of_file(upload)
        return editor.draft_of_game(record_from(upload, name).world())


@post("/editor/checks", **LARGE)
def check_draft(data: JSONBody[editor.Draft]) -> list[editor.Flaw]:
    return editor.flaws_of(data)


@post("/editor/files", **LARGE)
def write_draft(data: JSONBody[editor.Draft]) -> Written:
    return Written(editor.toml_of(data))


ROUTES = [add_mod, read_palette, begin_draft, import_draft, check_draft, write_draft]
