"""The owner's key and the keys of seats, and how a server knows them again."""

import hmac
import os
import re
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from secrets import compare_digest, token_urlsafe
from typing import NamedTuple

from platformdirs import user_config_path

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.host.names import fingerprint

KEY_BYTES = 24
# What can stand in a header, a cookie and an address as it is.
_WELL_FORMED = re.compile(r"[A-Za-z0-9._~+/=-]{1,256}")
_SEAT_KEY = re.compile(r"([0-9a-f]{12})-([0-9a-f]{16})-([0-9a-f]{32})")


def owners_key() -> str:
    if not (given := os.environ.get("ENTREPOT_KEY")):
        return kept_secret(user_config_path("entrepot", appauthor=False) / "key")
    if not _WELL_FORMED.fullmatch(given):
        raise BadInput(text("key-malformed"))
    return given


def kept_secret(path: Path) -> str:
    """It is made when first asked for, in a file that only this account can read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    if not (secret := path.read_text("utf-8", errors="replace").strip()):
        path.write_text(secret := token_urlsafe(KEY_BYTES))
    if not _WELL_FORMED.fullmatch(secret):
        raise BadInput(text("key-file-malformed", file=path))
    return secret


def _hashed(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()


class Invited(NamedTuple):
    game: str
    """Its fingerprint."""
    mark: str

    def is_for(self, game: str) -> bool:
        return self.game == fingerprint(game)


class Keyring:
    """A seat's key is stored nowhere. It is a place's mark, signed with a secret."""

    def __init__(self, owners: str, saves: Path) -> None:
        self._secret_file = saves / ".invitations"
        self.owners = owners
        """Kept whole, as the server prints it and hands it to a browser that brings a ticket."""
        self._ticket = b""

    def is_owners(self, key: str) -> bool:
        return compare_digest(_hashed(key), _hashed(self.owners))

    def new_ticket(self) -> str:
        """Good once, since any account can read the command line that starts a browser."""
        ticket = token_urlsafe(KEY_BYTES)
        self._ticket = _hashed(ticket)
        return ticket

    def redeem(self, key: str) -> str:
        """The owner's key for the ticket, and any other key as it came."""
        if not compare_digest(_hashed(key), self._ticket):
            return key
        self._ticket = b""
        return self.owners

    def seat_key(self, game: str, mark: str) -> str:
        guest = Invited(fingerprint(game), mark)
        return f"{guest.game}-{guest.mark}-{self._signature(guest)}"

    def invited_by(self, key: str) -> Invited | None:
        if not (parts := _SEAT_KEY.fullmatch(key)):
            return None
        guest = Invited(parts[1], parts[2])
        return guest if compare_digest(parts[3], self._signature(guest)) else None

    def _signature(self, guest: Invited) -> str:
        return hmac.digest(self._secret, "-".join(guest).encode(), "sha256").hex()[:32]

    @cached_property
    def _secret(self) -> bytes:
        return kept_secret(self._secret_file).encode()
