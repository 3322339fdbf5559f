"""The routes for playing a game."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, JSONBody

from entrepot.core.files import BadInput, parse_json
from entrepot.host.replies import Outcome, Status, Verdict
from entrepot.server.admission import GUESTS, mark_of
from entrepot.server.requests import ACT, PRIVATE, READ, Count
from entrepot.server.visits import Seated, Visit, seated, spend
from entrepot.views.messages import Message

MOST_VIEWS = 16


class Trial(msgspec.Struct, forbid_unknown_fields=True):
    seat: Count
    command: dict[str, Any]


class WantedView(msgspec.Struct, forbid_unknown_fields=True):
    screen: str
    params: dict[str, Any] = {}


class Move(msgspec.Struct, forbid_unknown_fields=True):
    """It is refused unless `revision` is still the seat's, so a repeated request acts once."""

    seat: Count
    revision: Count
    views: Annotated[dict[str, WantedView], msgspec.Meta(max_length=MOST_VIEWS)] = {}
    """To come back with the reply, under the same keys."""


class Order(Move, kw_only=True):
    command: dict[str, Any]


class Reply(Outcome):
    views: dict[str, Any] = {}
    """None comes if the move was refused, or if the turn has passed to another person."""


async def _move(request: Visit, game: str, move: Move, act: Callable[[Seated], Outcome]) -> Reply:
    def play(chair: Seated) -> Reply:
        outcome, views = act(chair), {}
        if not outcome.refusal and outcome.status.seat == move.seat:
            for key, wanted in move.views.items():
                # The move is saved, so its reply must not fail. The view's route tells the cause.
                with suppress(BadInput):
                    views[key] = chair.view(wanted.screen, wanted.params)
        return Reply(outcome.status, outcome.refusal, outcome.messages, views)

    if mark_of(request):
        spend(request, "orders")
    return await seated(request, game, play)


@get("/games/{game:str}", **READ, **GUESTS)
async def read_status(request: Visit, game: FromPath[str]) -> Status:
    """The seat, and the revision that its next command must name."""
    return await seated(request, game, lambda chair: chair.status())


@get("/games/{game:str}/views/{screen:str}", **READ, **GUESTS)
async def read_view(
    request: Visit,
    game: FromPath[str],
    screen: FromPath[str],
    seat: FromQuery[int | None] = None,
    params: FromQuery[str] = "{}",
) -> Response[Any]:
    """What the seat knows, for one screen. `params` is a JSON object."""
    given = parse_json(params, "params")
    view = await seated(request, game, lambda chair: chair.view(screen, given, seat))
    return Response(msgspec.json.encode(view), media_type="application/json")


@get("/games/{game:str}/frames/{turn:int}", **READ, **GUESTS, **PRIVATE)
async def read_frame(
    request: Visit, game: FromPath[str], turn: FromPath[int], seat: FromQuery[int | None] = None
) -> Response[Any]:
    frame = await seated(request, game, lambda chair: chair.frame(turn, seat))
    return Response(frame, media_type="application/json")


@get("/games/{game:str}/messages", **READ, **GUESTS)
async def read_messages(
    request: Visit, game: FromPath[str], seat: FromQuery[int | None] = None
) -> list[Message]:
    """What the seat has been told in recent turns."""
    return await seated(request, game, lambda chair: chair.messages(seat))


@post("/games/{game:str}/checks", **ACT, **GUESTS)
async def check_command(request: Visit, game: FromPath[str], data: JSONBody[Trial]) -> Verdict:
    """Why a command would be refused, if it would. Changes nothing."""
    return Verdict(await seated(request, game, lambda at: at.check(data.command, data.seat)))


@post("/games/{game:str}/commands", **ACT, **GUESTS)
async def give_command(request: Visit, game: FromPath[str], data: JSONBody[Order]) -> Reply:
    """Applies a command, plays any computer turns that follow, and saves before answering."""
    return await _move(
        request, game, data, lambda chair: chair.command(data.command, data.seat, data.revision)
    )


@post("/games/{game:str}/undo", **ACT, **GUESTS)
async def undo_command(request: Visit, game: FromPath[str], data: JSONBody[Move]) -> Reply:
    """Takes back the last command, if it rolled nothing and revealed nothing."""
    return await _move(request, game, data, lambda chair: chair.undo(data.seat, data.revision))


@post("/games/{game:str}/autopilot", **ACT, **GUESTS)
async def run_autopilot(request: Visit, game: FromPath[str], data: JSONBody[Move]) -> Reply:
    """Lets the computer play the rest of the seat's turn."""
    return await _move(request, game, data, lambda chair: chair.autopilot(data.seat, data.revision))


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
