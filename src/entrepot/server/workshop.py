"""The routes for adding mods, and for the scenario editor."""

from typing import Any

import msgspec
from litestar import get, post
from litestar.datastructures import State
from litestar.params import FromQuery, JSONBody, RawBody

from entrepot.game.new_game import new_game
from entrepot.host import editor, shelf
from entrepot.host.opening import record_from
from entrepot.rulesets.loader import load_rules
from entrepot.server.lobby import FileName, NewGame, as_chosen, as_file, chosen, library
from entrepot.server.requests import ACT, PRIVATE, READ
from entrepot.storage.savefile import LARGEST_SAVE

LARGE: dict[str, Any] = {**ACT, **PRIVATE, "request_max_body_size": LARGEST_SAVE}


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


@get("/editor/palette", **READ, **PRIVATE)
def read_palette(ruleset: FromQuery[str]) -> editor.Palette:
    return editor.palette(load_rules(ruleset))


@post("/editor/drafts", **ACT, **PRIVATE)
def begin_draft(state: State, data: JSONBody[Origin]) -> editor.Draft:
    if data.scenario:
        return editor.draft_of_file(chosen(data.scenario, shelf.scenario_files(state.mods)))
    if data.game:
        return editor.draft_of_game(library(state).record(data.game).world())
    return editor.draft_of_game(new_game(*as_chosen(state, data.new)))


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
