"""The routes for playing a game."""

from typing import Any

import msgspec
from litestar import Response, get, post
from litestar.datastructures import State
from litestar.params import FromPath, FromQuery, JSONBody

from entrepot.core.files import parse_json
from entrepot.host.replies import Outcome, Status, Verdict
from entrepot.host.session import Session
from entrepot.server.requests import ACT, READ, Count
from entrepot.views.messages import Message


class Trial(msgspec.Struct, forbid_unknown_fields=True):
    seat: Count
    command: dict[str, Any]


class Move(msgspec.Struct, forbid_unknown_fields=True):
    """It is refused unless `revision` is still the game's, so a repeated request acts once."""

    seat: Count
    revision: Count


class Order(Move):
    command: dict[str, Any]


def session(state: State, game: FromPath[str]) -> Session:
    found: Session = state.library.session(game)
    return found


@get("/games/{game:str}", **READ)
def read_status(state: State, game: FromPath[str]) -> Status:
    """Whose turn it is, and the revision that the next command must name."""
    return session(state, game).status()


@get("/games/{game:str}/views/{screen:str}", **READ)
def read_view(
    state: State,
    game: FromPath[str],
    screen: FromPath[str],
    seat: FromQuery[int | None] = None,
    params: FromQuery[str] = "{}",
) -> Response[Any]:
    """What the seat to move knows, for one screen. `params` is a JSON object."""
    view = session(state, game).view(screen, parse_json(params, "params"), seat)
    return Response(msgspec.json.encode(view), media_type="application/json")


@get("/games/{game:str}/messages", **READ)
def read_messages(
    state: State, game: FromPath[str], seat: FromQuery[int | None] = None
) -> list[Message]:
    """What the seat to move has been told in recent turns."""
    return session(state, game).messages(seat)


@post("/games/{game:str}/checks", **ACT)
def check_command(state: State, game: FromPath[str], data: JSONBody[Trial]) -> Verdict:
    """Why a command would be refused, if it would. Changes nothing."""
    return Verdict(session(state, game).check(data.command, data.seat))


@post("/games/{game:str}/commands", **ACT)
def give_command(state: State, game: FromPath[str], data: JSONBody[Order]) -> Outcome:
    """Applies a command, plays any computer turns that follow, and saves before answering."""
    return session(state, game).command(data.command, data.seat, data.revision)


@post("/games/{game:str}/undo", **ACT)
def undo_command(state: State, game: FromPath[str], data: JSONBody[Move]) -> Outcome:
    """Takes back the last command, if it rolled nothing and revealed nothing."""
    return session(state, game).undo(data.seat, data.revision)


@post("/games/{game:str}/autopilot", **ACT)
def run_autopilot(state: State, game: FromPath[str], data: JSONBody[Move]) -> Outcome:
    """Lets the computer play the rest of the seat's turn."""
    return session(state, game).autopilot(data.seat, data.revision)


ROUTES = [
    read_status,
    read_view,
    read_messages,
    check_command,
    give_command,
    undo_command,
    run_autopilot,
]
