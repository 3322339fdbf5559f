"""The routes for playing a game."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from litestar import Response, get, post
from litestar.datastructures import State
from litestar.params import FromPath, FromQuery, JSONBody

from entrepot.core.files import BadInput, parse_json
from entrepot.host.replies import Outcome, Status, Verdict
from entrepot.host.session import Session
from entrepot.server.requests import ACT, READ, Count
from entrepot.views.messages import Message

MOST_VIEWS = 16


class Trial(msgspec.Struct, forbid_unknown_fields=True):
    seat: Count
    command: dict[str, Any]


class WantedView(msgspec.Struct, forbid_unknown_fields=True):
    screen: str
    params: dict[str, Any] = {}


class Move(msgspec.Struct, forbid_unknown_fields=True):
    """It is refused unless `revision` is still the game's, so a repeated request acts once."""

    seat: Count
    revision: Count
    views: Annotated[dict[str, WantedView], msgspec.Meta(max_length=MOST_VIEWS)] = {}
    """To come back with the reply, under the same keys."""


class Order(Move, kw_only=True):
    command: dict[str, Any]


class Reply(Outcome):
    views: dict[str, Any] = {}
    """None comes if the move was refused, or if the turn has passed to another person."""


def _reply(game: Session, move: Move, outcome: Outcome) -> Reply:
    views = {}
    if not outcome.refusal and outcome.status.seat == move.seat:
        for key, wanted in move.views.items():
            # The move is saved, so its reply must not fail. The view's own route tells the cause.
            with suppress(BadInput):
                views[key] = game.view(wanted.screen, wanted.params)
    return Reply(outcome.status, outcome.refusal, outcome.messages, views)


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


@get("/games/{game:str}/frames/{turn:int}", **READ, include_in_schema=False)
def read_frame(
    state: State, game: FromPath[str], turn: FromPath[int], seat: FromQuery[int | None] = None
) -> Response[Any]:
    return Response(session(state, game).frame(turn, seat), media_type="application/json")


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
def give_command(state: State, game: FromPath[str], data: JSONBody[Order]) -> Reply:
    """Applies a command, plays any computer turns that follow, and saves before answering."""
    playing = session(state, game)
    return _reply(playing, data, playing.command(data.command, data.seat, data.revision))


@post("/games/{game:str}/undo", **ACT)
def undo_command(state: State, game: FromPath[str], data: JSONBody[Move]) -> Reply:
    """Takes back the last command, if it rolled nothing and revealed nothing."""
    playing = session(state, game)
    return _reply(playing, data, playing.undo(data.seat, data.revision))


@post("/games/{game:str}/autopilot", **ACT)
def run_autopilot(state: State, game: FromPath[str], data: JSONBody[Move]) -> Reply:
    """Lets the computer play the rest of the seat's turn."""
    playing = session(state, game)
    return _reply(playing, data, playing.autopilot(data.seat, data.revision))


ROUTES = [
    read_status,
    read_view,
    read_frame,
    read_messages,
    check_command,
    give_command,
    undo_command,
    run_autopilot,
]
