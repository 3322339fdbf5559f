"""Where the server listens, and by which address other machines come to it."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from entrepot.core.files import BadInput
from entrepot.core.texts import text

LOOPBACK = "127.0.0.1"
USUAL_PORT = 1492
_THIS_MACHINE = (LOOPBACK, "localhost", "::1")
_EVERY_ADDRESS = {"0.0.0.0": LOOPBACK, "::": "::1"}
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
_HOST = re.compile(r"(?:\[([0-9a-f:]+)\]|([a-z0-9.-]+))(?::\d+)?")


def origin_of(public_url: str) -> str:
    """As a browser would name it."""
    origin = public_url.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise BadInput(text("serve-public-url"))
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


class Reach(NamedTuple):
    host: str = LOOPBACK
    port: int = USUAL_PORT
    public_url: str = ""

    @property
    def is_open(self) -> bool:
        """To other machines."""
        return bool(self.public_url) or self.host not in _THIS_MACHINE

    @property
    def for_owner(self) -> str:
        return self._at(_EVERY_ADDRESS.get(self.host, self.host))

    @property
    def for_guests(self) -> str:
        if self.public_url:
            return self.public_url
        return self._at(_home_address()) if self.host == "0.0.0.0" else self.for_owner

    def answers_to(self, host_header: str) -> bool:
        """Not to any other name, which a foreign site could point at this machine."""
        found = _HOST.fullmatch(host_header.lower())
        name = found and (found[1] or found[2])
        if name and name in (*_THIS_MACHINE, self.host.lower(), urlsplit(self.public_url).hostname):
            return True
        with suppress(ValueError):
            return bool(ip_address(name or "")) and self.host in _EVERY_ADDRESS
        return False

    def _at(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def _home_address() -> str:
    """Home routers mostly deal out 192.168.x.x, and containers 172.x.x.x."""
    ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [IPv4Address(ip) for ip in ips if isinstance(ip, str)]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return min(usable, key=lambda ip: (ip[:4] != "192.", ip[:4] == "172."), default=LOOPBACK)
