"""The web application: its routes, and how failures are answered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from litestar import Litestar, Request, Response, Router
from litestar.datastructures import State
from litestar.logging import LoggingConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.routes import BaseRoute
from litestar.types import ASGIApp

from entrepot.core.allowance import Runaway
from entrepot.core.files import BadInput
from entrepot.host.chair import KeyVoided
from entrepot.host.library import Library, NoSuchGame
from entrepot.host.session import NotYourView
from entrepot.server import bundle, friends, lobby, play, workshop
from entrepot.server.admission import CHALLENGE, Doorkeeper, admit
from entrepot.server.guard import guarded
from entrepot.server.keys import Keyring
from entrepot.server.rates import Rates
from entrepot.server.reach import Reach
from entrepot.server.readers import in_readers_language
from entrepot.server.requests import API, LARGEST_REQUEST, CarefulRequest, Problem
from entrepot.server.rooms import Rooms
from entrepot.storage.failures import SaveFailed
from entrepot.storage.locks import GameInUse

BEARER = SecurityScheme("http", scheme="bearer")

STATUS_CODES = {
    BadInput: 400,
    KeyVoided: 401,
    NotYourView: 403,
    NoSuchGame: 404,
    GameInUse: 409,
    Runaway: 500,
    SaveFailed: 507,
}


class Site(NamedTuple):
    app: ASGIApp
    keyring: Keyring
    reach: Reach
    rooms: Rooms
    routes: Sequence[BaseRoute]


def create_site(
    library: Library, keyring: Keyring, reach: Reach, launched: str | None = None
) -> Site:
    routes = [*lobby.ROUTES, *play.ROUTES, *friends.ROUTES, *workshop.ROUTES]
    rates, rooms = Rates(), Rooms(library)
    state = {
        "library": library,
        "mods": library.folder / "mods",
        "launched": launched,
        "doorkeeper": Doorkeeper(keyring, rates),
        "rates": rates,
        "reach": reach,
        "rooms": rooms,
    }
    app = Litestar(
        [Router(API, route_handlers=routes, guards=[admit]), *bundle.ROUTES],
        compression_config=bundle.COMPRESSION,
        state=State(state),
        exception_handlers=dict.fromkeys(STATUS_CODES, _explain),
        request_class=CarefulRequest,
        request_max_body_size=LARGEST_REQUEST,
        on_shutdown=[library.close],
        logging_config=LoggingConfig(
            log_exceptions="always",
            disable_stack_trace={*STATUS_CODES, 400, 401, 403, 404, 405, 413, 429},
            configure_root_logger=False,
        ),
        openapi_config=OpenAPIConfig(
            "Entrepôt",
            version="1",
            path=API,
            security=[{"key": []}],
            components=Components(security_schemes={"key": BEARER}),
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
        ),
    )
    return Site(in_readers_language(guarded(app, reach)), keyring, reach, rooms, app.routes)


def _explain(_: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    status = next(STATUS_CODES[kind] for kind in type(error).__mro__ if kind in STATUS_CODES)
    headers = CHALLENGE if status == 401 else {}
    return Response(Problem(status, str(error)), status_code=status, headers=headers)
