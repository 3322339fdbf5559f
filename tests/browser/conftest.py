"""The real server and the real client, in the system's Chromium."""

import fcntl
import subprocess

import pytest

from entrepot.server.bundle import CLIENT
from tests.browser.player import WEB, Player, Server, chromium


def client_is_stale():
    bundle = CLIENT / "index.html"
    sources = [path for path in (WEB / "src").rglob("*.*") if path.name != "schema.d.ts"]
    return not bundle.exists() or any(p.stat().st_mtime > bundle.stat().st_mtime for p in sources)


@pytest.fixture(scope="session")
def client():
    with (WEB / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # parallel runs must not build over each other
        if client_is_stale():
            subprocess.run(["npm", "run", "--silent", "build"], cwd=WEB, check=True)


@pytest.fixture(scope="session")
def server(client, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("saves")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def player(browser, server):
    """Someone at a 1366 by 768 window. The test fails if the console shows an error."""
    with Player(browser, server) as someone:
        yield someone
    assert someone.errors == []
