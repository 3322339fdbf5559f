"""Lets in only a request that brings a key, and gives a browser the cookie that holds one."""

from typing import Any
from urllib.parse import quote

from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.handlers import BaseRouteHandler

from entrepot.core.texts import text
from entrepot.server.keys import Invited, Keyring
from entrepot.server.rates import Rates
from entrepot.server.requests import API

Connection = ASGIConnection[Any, Any, Any, Any]

GUESTS: dict[str, Any] = {"opt": {"guests": True}}
"""Opens a route to the keys of the game that it names. Any other is the owner's alone."""

COOKIE_LIFE = 400 * 24 * 3600  # the longest that browsers allow
SEAT_COOKIE = "entrepot-seat"
CHALLENGE = {"WWW-Authenticate": "Bearer"}  # not shown


def _owners_cookie(connection: Connection) -> str:
    """Browsers share cookies between the ports of a machine."""
    return f"entrepot-{connection.url.port or 'key'}"


def _bearer(connection: Connection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


class Doorkeeper:
    def __init__(self, keyring: Keyring, rates: Rates) -> None:
        self.keyring, self._rates = keyring, rates
        self._owners_addresses: set[str] = set()

    def guest_at(self, connection: Connection) -> Invited | None:
        """None for the owner."""
        address, cookies = connection.client.host if connection.client else "", connection.cookies
        bearer = _bearer(connection)
        key = bearer or cookies.get(_owners_cookie(connection), "")
        if key and self.keyring.is_owners(self.keyring.redeem(key)):
            # Guessing must not go on past the limit, nor lock out an owner who is at play.
            if address not in self._owners_addresses:
                self._rates.check("keys", address)
            self._owners_addresses.add(address)
            return None
        seat_key = bearer or cookies.get(SEAT_COOKIE, "")
        if guest := self.keyring.invited_by(seat_key):
            if key and not bearer:
                self._rates.count("keys", address)
            return guest
        if key or seat_key:
            self._rates.spend("keys", address)
        raise NotAuthorizedException(text("key-wanted"), headers=CHALLENGE)


async def admit(connection: Connection, handler: BaseRouteHandler) -> None:
    guest: Invited | None = connection.app.state.doorkeeper.guest_at(connection)
    if guest and not handler.opt.get("guests"):
        raise PermissionDeniedException(text("key-hosts-only"))
    if guest and not guest.is_for(connection.path_params["game"]):
        raise PermissionDeniedException(text("key-other-game"))
    connection.state.mark = guest.mark if guest else None


def mark_of(connection: Connection) -> str | None:
    """That of the guest's place; None for the owner."""
    mark: str | None = connection.state.mark
    return mark


def holds_owners_cookie(connection: Connection) -> bool:
    keyring: Keyring = connection.app.state.doorkeeper.keyring
    return keyring.is_owners(connection.cookies.get(_owners_cookie(connection), ""))


def cookie_for(connection: Connection) -> Cookie:
    """A guest's is sent only to that game's routes, so one browser can sit at many games."""
    keyring: Keyring = connection.app.state.doorkeeper.keyring
    if (mark := mark_of(connection)) is None:
        name, key, path = _owners_cookie(connection), keyring.owners, API
    else:
        game = connection.path_params["game"]
        as_browsers_do = quote(game, safe="!'()*")
        name, key, path = SEAT_COOKIE, keyring.seat_key(game, mark), f"{API}/games/{as_browsers_do}"
    is_secure = connection.headers.get("origin", "").startswith("https:")
    return Cookie(name, path, key, COOKIE_LIFE, secure=is_secure, httponly=True, samesite="strict")
