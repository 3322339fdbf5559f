"""The client's files, and the manifest that installs it on a home screen."""

from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from litestar import get, route
from litestar.config.compression import CompressionConfig
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery
from litestar.response import File

CLIENT = Path(__file__).with_name("static")
# A stream's events must not wait in a buffer, and fonts and pictures are packed already.
COMPRESSION = CompressionConfig(
    "gzip", gzip_compress_level=2, minimum_size=1400, exclude=r"(/stream|\.woff2?|\.png)$"
)
NAVY = "#17303d"

_UNLISTED: dict[str, Any] = {"include_in_schema": False, "sync_to_thread": False}


@route("/", http_method=["GET", "HEAD"], **_UNLISTED)
def page() -> File:
    return _client_file("index.html")


@get("/assets/{name:str}", **_UNLISTED)
def asset(name: FromPath[str]) -> File:
    return _client_file(f"assets/{name}")


@get("/icons/{name:str}", **_UNLISTED)
def icon(name: FromPath[str]) -> File:
    return _client_file(f"icons/{name}")


@get("/manifest.json", media_type="application/manifest+json", **_UNLISTED)
def manifest(game: FromQuery[str] = "") -> dict[str, object]:
    """A guest's page names their game, since the start screen is the host's. It holds no key."""
    start = f"/?{urlencode({'game': game})}" if game else "/?start"
    return {
        "name": "Entrepôt",  # not shown
        "id": start,
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "background_color": NAVY,
        "theme_color": NAVY,
        "icons": [
            {"src": f"/icons/{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
            for side in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }


ROUTES = [page, asset, icon, manifest]


def _client_file(name: str) -> File:
    """Only a name found in the bundle's listing is served, so no path can lead out of it."""
    bundle = {path.relative_to(CLIENT).as_posix(): path for path in CLIENT.rglob("*.*")}
    if name not in bundle:
        why = "The client has no such file. From a checkout, ./play builds it."  # not shown
        raise NotFoundException(why)
    return File(bundle[name], filename=bundle[name].name, content_disposition_type="inline")
