"""The routes for playing with friends: links, the table, chat and the stream."""

import time
from collections.abc import AsyncIterator
from typing import Annotated
from urllib.parse import urlencode

import msgspec
import segno
from anyio import to_thread
from litestar import Response, get, post
from litestar.exceptions import TooManyRequestsException
from litestar.params import FromPath, JSONBody
from litestar.response import ServerSentEvent, ServerSentEventMessage

from entrepot.core.texts import language, text
from entrepot.host import seating
from entrepot.host.chair import Chair
from entrepot.host.chat import Line
from entrepot.host.replies import Status, TableView
from entrepot.host.table import HOST, Place, Timer
from entrepot.server.admission import GUESTS, cookie_for, holds_owners_cookie, mark_of
from entrepot.server.lobby import opened
from entrepot.server.reach import Reach
from entrepot.server.requests import ACT, PRIVATE, READ, Count
from entrepot.server.visits import (
    Seated,
    Visit,
    among_friends,
    rooms_of,
    seated,
    spend,
    whole_record,
)

MOST_STREAMS = 8
"""For each seat."""


class Opening(seating.Manner, kw_only=True):
    people: Annotated[int, msgspec.Meta(ge=1)]


class Invitation(msgspec.Struct):
    nation: str
    seat: int
    key: str
    link: str
    place: int
    qr: str
    """The link as a picture, in a data: address."""
    reachable: bool
    """Whether the link works on another machine."""


class Choice(msgspec.Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: Annotated[str, msgspec.Meta(max_length=24)] | None = None
    nation: str | None = None
    away: bool | None = None


class Ruling(msgspec.Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    timer: Timer | None = None
    begin: bool = False
    away: Count | None = None
    """A place to leave to the autopilot."""
    new_link: Count | None = None
    """A place to give to someone else."""


class Saying(msgspec.Struct, forbid_unknown_fields=True):
    text: Annotated[str, msgspec.Meta(max_length=500)]
    to: Count | None = None
    """A place; by default, all."""


@post("/cookies", **ACT, **PRIVATE)
async def give_owners_cookie(request: Visit) -> Response[bool]:
    return Response(False, cookies=[cookie_for(request)])


@post("/games/{game:str}/cookies", **ACT, **PRIVATE, **GUESTS)
async def give_cookie(request: Visit, game: FromPath[str]) -> Response[bool]:
    """True if the key is a guest's but the browser the host's, which keeps its own seat."""
    await seated(request, game, lambda _: None)
    is_overruled = mark_of(request) is not None and holds_owners_cookie(request)
    return Response(is_overruled, cookies=[cookie_for(request)])


@post("/games/{game:str}/parties", **ACT)
async def open_to_friends(request: Visit, game: FromPath[str], data: JSONBody[Opening]) -> Status:
    """Starts a game with friends from where a saved one stands. That one is kept."""
    saved = await whole_record(request, game, "copied")
    return await to_thread.run_sync(
        lambda: opened(request.app.state, *seating.party_from(saved, data, data.people))
    )


@get("/games/{game:str}/invitations", **READ)
async def read_invitations(request: Visit, game: FromPath[str]) -> list[Invitation]:
    """For the owner: a link to each person's seat, the host's first."""
    reach: Reach = request.app.state.reach

    def invitation(game: str, number: int, place: Place) -> Invitation:
        key = request.app.state.doorkeeper.keyring.seat_key(game, place.mark)
        link = f"{reach.for_guests}/?{urlencode({'game': game})}#key={key}"
        qr = segno.make(link).svg_data_uri(light="white", omitsize=True)
        return Invitation(place.nation, place.seat, key, link, number, qr, reach.is_open)

    def invite(chair: Seated) -> list[Invitation]:
        if not isinstance(chair, Chair):
            return []
        return [invitation(chair.party.name, *each) for each in enumerate(chair.party.table.places)]

    return await seated(request, game, invite)


@get("/games/{game:str}/table", **READ, **GUESTS)
async def read_table(request: Visit, game: FromPath[str]) -> TableView:
    """Who plays, who is connected and who is awaited."""
    name, table = await among_friends(request, game, lambda at: (at.party.name, at.table()))
    return rooms_of(request)[name].with_presence(table)


@post("/games/{game:str}/table", **ACT)
async def rule_table(request: Visit, game: FromPath[str], data: JSONBody[Ruling]) -> Status:
    """For the owner: begins the game, sets its timer, or deals with someone who has left."""

    def rule(chair: Chair) -> Status:
        party = chair.party
        absent, given = (
            None if number is None else seating.place_numbered(party, number)
            for number in (data.away, data.new_link)
        )
        if absent:
            seating.set_away(party, absent, True, "away-sent")
        if given:
            seating.give_away(party, given)
        if data.timer is not None:
            seating.set_timer(party, data.timer)
        if data.begin:
            seating.begin(party)
        return chair.status()

    return await among_friends(request, game, rule)


@post("/games/{game:str}/place", **ACT, **GUESTS)
async def choose_place(request: Visit, game: FromPath[str], data: JSONBody[Choice]) -> Status:
    """Takes a name or, in the waiting room, a nation; leaves the seat or comes back to it."""

    def choose(chair: Chair) -> Status:
        seating.choose(chair.party, chair.place, data.name, data.nation)
        if data.away is not None:
            seating.set_away(chair.party, chair.place, data.away)
        return chair.status()

    # Leaving and coming back are announced, and so could flood the chat.
    spend(request, "orders" if data.away is None else "chat")
    return await among_friends(request, game, choose)


@get("/games/{game:str}/chat", **READ, **GUESTS)
async def read_chat(request: Visit, game: FromPath[str]) -> list[Line]:
    """What was said to all or to this seat, and what the game has announced."""
    return await among_friends(request, game, Chair.chat)


@post("/games/{game:str}/chat", **ACT, **GUESTS)
async def say(request: Visit, game: FromPath[str], data: JSONBody[Saying]) -> None:
    """Says something to all, or to one place."""
    spend(request, "chat")
    await among_friends(request, game, lambda chair: chair.say(data.text, data.to))


def _whereabouts(chair: Seated) -> tuple[str, int]:
    return (chair.party.name, chair.number) if isinstance(chair, Chair) else (chair.name, HOST)


@get("/games/{game:str}/stream", **READ, **GUESTS)
async def stream(request: Visit, game: FromPath[str]) -> ServerSentEvent:
    """Server-sent events with the seat's `status` and `table`: at once, and as they change."""
    name, place = await seated(request, game, _whereabouts)
    room, reader = rooms_of(request)[name], language()
    if room.listeners[place] >= MOST_STREAMS:
        raise TooManyRequestsException(text("too-many-pages", most=MOST_STREAMS))

    async def events() -> AsyncIterator[ServerSentEventMessage]:
        async for bulletin in room.follow(place, mark_of(request), reader):
            if bulletin:
                sent = msgspec.structs.replace(bulletin, now=time.time())
                yield ServerSentEventMessage(msgspec.json.encode(sent))
            else:
                yield ServerSentEventMessage(None, comment="")

    return ServerSentEvent(events())


ROUTES = [
    give_owners_cookie,
    give_cookie,
    open_to_friends,
    read_invitations,
    read_table,
    rule_table,
    choose_place,
    read_chat,
    say,
    stream,
]
