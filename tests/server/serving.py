"""The application in this process, and its owner at it."""

import logging

from litestar.testing import TestClient

from entrepot.server.app import create_app
from entrepot.server.keys import Keyring

ADDRESS = "http://127.0.0.1:1492"
KEY = "the-owners-key-in-the-tests"


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def app_of(library, keyring=None):
    return create_app(library, library.folder / "mods", keyring or Keyring(KEY))


def client_of(app, key=KEY):
    logging.getLogger("httpx").setLevel(logging.WARNING)
    client = TestClient(app, base_url=ADDRESS)
    client.headers.update(bearing(key) if key else {})
    return client
