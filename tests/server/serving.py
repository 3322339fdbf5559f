"""The application in this process, and its owner at it."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Thread

import httpx
from litestar.testing import TestClient

from entrepot.server.app import create_site
from entrepot.server.keys import Keyring
from entrepot.server.reach import Reach
from entrepot.server.serve import Server, listen

ADDRESS = "http://127.0.0.1:1492"
KEY = "the-owners-key-in-the-tests"


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def site_of(library, **reach):
    return create_site(library, Keyring(KEY, library.folder), Reach(**reach))


def client_of(site, key=KEY):
    logging.getLogger("httpx").setLevel(logging.WARNING)
    client = TestClient(site.app, base_url=ADDRESS)
    client.headers.update(bearing(key) if key else {})
    return client


@contextmanager
def running(library):
    """On a port of its own, which a stream needs. Gives the owner's client."""
    with listen(0) as listener:
        site = site_of(library, port=listener.getsockname()[1])
        server = Server(site)
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with caller(site.reach.for_owner) as owner:
                yield owner
        finally:
            server.should_exit = True
            thread.join()


def caller(address, key=KEY, **options):
    logging.getLogger("httpx").setLevel(logging.WARNING)
    return httpx.Client(
        base_url=f"{address}/api/v1", headers=bearing(key), timeout=30, trust_env=False, **options
    )


class Guest:
    """One seat over HTTP. `heard` is all that it has been sent."""

    def __init__(self, client, game, invitation):
        self.seat, self.key, self.heard = invitation["seat"], invitation["key"], []
        self._client, self._route = client, f"/games/{game}"
        self.headers = bearing(self.key)

    def ask(self, method, route="", **more):
        reply = self._client.request(method, self._route + route, headers=self.headers, **more)
        self.heard.append(f"{reply.headers.raw} {reply.text}")
        return reply

    def get(self, route="", **params):
        return self.ask("GET", route, params=params).raise_for_status().json()

    def move(self, route, **more):
        body = {"seat": self.seat, "revision": self.get()["revision"], **more}
        return self.ask("POST", route, json=body).raise_for_status().json()

    def order(self, do, **fields):
        return self.move("/commands", command={"do": do, **fields})

    @contextmanager
    def stream(self):
        """Gives its events one by one, waiting for each."""

        def events(reply):
            for line in reply.raise_for_status().iter_lines():
                self.heard.append(line)
                if line.startswith("data: "):
                    yield json.loads(line.removeprefix("data: "))

        route = f"{self._route}/stream"
        with self._client.stream("GET", route, headers=self.headers) as reply:
            coming = events(reply)  # dropping it would close the stream
            yield coming


def guests_at(owner, game):
    return [Guest(owner, game, each) for each in owner.get(f"/games/{game}/invitations").json()]


def run_apart(coroutine):
    """The browser tests leave a loop running in this thread."""
    with ThreadPoolExecutor() as beside:
        return beside.submit(asyncio.run, coroutine).result()
