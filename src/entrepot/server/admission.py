"""Lets in only a request that brings a key, and gives a browser the cookie that holds one."""

from typing import Any

from litestar import Request, Response, post
from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie
from litestar.exceptions import NotAuthorizedException
from litestar.handlers import BaseRouteHandler

from entrepot.server.keys import Keyring
from entrepot.server.rates import Rates
from entrepot.server.requests import ACT, API, PRIVATE

Connection = ASGIConnection[Any, Any, Any, Any]

COOKIE_LIFE = 400 * 24 * 3600  # the longest that browsers allow
NO_KEY = (
    "This needs a key. Open the link that `entrepot play` printed, "
    "or send the key in it as `Authorization: Bearer KEY`."
)


def _cookie_name(connection: Connection) -> str:
    """Browsers share cookies between the ports of a machine."""
    return f"entrepot-{connection.url.port or 'key'}"


def _bearer(connection: Connection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


class Doorkeeper:
    def __init__(self, keyring: Keyring, rates: Rates) -> None:
        self.keyring, self._rates = keyring, rates
        self._owners_addresses: set[str] = set()

    def admit(self, connection: Connection) -> None:
        address = connection.client.host if connection.client else ""
        key = _bearer(connection) or connection.cookies.get(_cookie_name(connection), "")
        if key:
            # Guessing must not go on past the limit, nor lock out an owner who is at play.
            if address not in self._owners_addresses:
                self._rates.check("wrong keys", address)
            if self.keyring.is_owners(self.keyring.redeem(key)):
                self._owners_addresses.add(address)
                return
            self._rates.spend("wrong keys", address)
        raise NotAuthorizedException(NO_KEY, headers={"WWW-Authenticate": "Bearer"})


async def admit(connection: Connection, _: BaseRouteHandler) -> None:
    connection.app.state.doorkeeper.admit(connection)


@post("/cookies", **ACT, **PRIVATE)
def give_cookie(request: Request[Any, Any, Any]) -> Response[None]:
    cookie = Cookie(
        _cookie_name(request),
        path=API,
        value=request.app.state.doorkeeper.keyring.owners,
        max_age=COOKIE_LIFE,
        httponly=True,
        samesite="strict",
    )
    return Response(None, cookies=[cookie])
