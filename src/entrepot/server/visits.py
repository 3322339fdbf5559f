"""How a route comes to a game, as the one whose key the request brings."""

from collections.abc import Callable
from typing import Any, TypeVar

from anyio import to_thread
from litestar import Request

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.host.chair import Chair, KeyVoided, chair_at
from entrepot.host.party import Party
from entrepot.host.record import GameRecord
from entrepot.host.session import Session
from entrepot.host.table import is_shared
from entrepot.server.admission import mark_of
from entrepot.server.rooms import Rooms

T = TypeVar("T")
Visit = Request[Any, Any, Any]
Seated = Session | Chair


def rooms_of(request: Visit) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


def spend(request: Visit, what: str) -> None:
    request.app.state.rates.spend(what, f"{request.path_params['game']}/{mark_of(request)}")


async def seated(request: Visit, game: str, act: Callable[[Seated], T]) -> T:
    mark = mark_of(request)

    def sit(session: Session) -> T:
        if isinstance(session, Party):
            return act(chair_at(session, mark))
        if mark is not None:
            raise KeyVoided
        return act(session)

    return await rooms_of(request).visit(game, sit)


async def among_friends(request: Visit, game: str, act: Callable[[Chair], T]) -> T:
    def sit(chair: Seated) -> T:
        if not isinstance(chair, Chair):
            raise BadInput(text("not-with-friends"))
        return act(chair)

    return await seated(request, game, sit)


async def whole_record(request: Visit, game: str, deed: str) -> GameRecord:
    """It holds every seat's secrets and the seed, so friends who are still playing are told."""

    def announce(chair: Chair) -> None:
        with chair.party.rearranging():
            chair.party.announce(deed)

    record: GameRecord = await to_thread.run_sync(request.app.state.library.record, game)
    if is_shared(record.save) and not record.head.label.ended:
        await among_friends(request, game, announce)
    return record
