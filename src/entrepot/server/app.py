"""The web application: routes, the client's files, and how failures are answered."""

from pathlib import Path
from typing import Any

from litestar import Litestar, Request, Response, Router, get, route
from litestar.datastructures import State
from litestar.exceptions import NotFoundException
from litestar.logging import LoggingConfig
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.params import FromPath
from litestar.response import File
from litestar.types import ASGIApp

from entrepot.core.allowance import Runaway
from entrepot.core.files import BadInput
from entrepot.host.library import Library, NoSuchGame
from entrepot.host.session import NotYourView
from entrepot.server import lobby, play, workshop
from entrepot.server.admission import Doorkeeper, admit, give_cookie
from entrepot.server.guard import guarded
from entrepot.server.keys import Keyring
from entrepot.server.rates import Rates
from entrepot.server.requests import API, LARGEST_REQUEST, CarefulRequest, Problem
from entrepot.storage.failures import SaveFailed
from entrepot.storage.locks import GameInUse

CLIENT = Path(__file__).with_name("static")
BEARER = SecurityScheme("http", scheme="bearer")

STATUS_CODES = {
    BadInput: 400,
    NotYourView: 403,
    NoSuchGame: 404,
    GameInUse: 409,
    Runaway: 500,
    SaveFailed: 507,
}


def create_app(
    library: Library, mods: Path, keyring: Keyring, launched: str | None = None
) -> ASGIApp:
    """Every handler runs on the one event loop, so commands are applied strictly one at a time."""
    routes = [give_cookie, *lobby.ROUTES, *play.ROUTES, *workshop.ROUTES]
    doorkeeper = Doorkeeper(keyring, Rates())
    app = Litestar(
        [Router(API, route_handlers=routes, guards=[admit]), page, asset],
        state=State(
            {"library": library, "mods": mods, "launched": launched, "doorkeeper": doorkeeper}
        ),
        exception_handlers=dict.fromkeys(STATUS_CODES, _explain),
        request_class=CarefulRequest,
        request_max_body_size=LARGEST_REQUEST,
        on_shutdown=[library.close],
        logging_config=LoggingConfig(
            log_exceptions="always",
            disable_stack_trace={*STATUS_CODES, 400, 401, 404, 405, 413, 429},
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
    return guarded(app)


def _explain(_: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    status = next(STATUS_CODES[kind] for kind in type(error).__mro__ if kind in STATUS_CODES)
    return Response(Problem(status, str(error)), status_code=status)


@route("/", http_method=["GET", "HEAD"], include_in_schema=False, sync_to_thread=False)
def page() -> File:
    return _client_file("index.html")


@get("/assets/{name:str}", include_in_schema=False, sync_to_thread=False)
def asset(name: FromPath[str]) -> File:
    return _client_file(f"assets/{name}")


def _client_file(name: str) -> File:
    """Only a name found in the bundle's listing is served, so no path can lead out of it."""
    bundle = {path.relative_to(CLIENT).as_posix(): path for path in CLIENT.rglob("*.*")}
    if name not in bundle:
        raise NotFoundException("The client has no such file. From a checkout, ./play builds it.")
    return File(bundle[name], filename=bundle[name].name, content_disposition_type="inline")
