"""How the client's files reach a browser."""

from contextlib import closing

import pytest

from entrepot.host.library import Library
from entrepot.server import bundle
from tests.server.serving import client_of, site_of

SCRIPT = "console.log('a long script');\n" * 1000


@pytest.fixture
def stranger(tmp_path, monkeypatch):
    (tmp_path / "static" / "assets").mkdir(parents=True)
    (tmp_path / "static" / "assets" / "index-abc.js").write_text(SCRIPT)
    (tmp_path / "static" / "index.html").write_text("<!doctype html>")
    monkeypatch.setattr(bundle, "CLIENT", tmp_path / "static")
    with closing(Library(tmp_path / "saves")) as library:
        yield client_of(site_of(library), key=None)


def test_a_script_is_compressed_for_a_browser_that_takes_it_so(stranger):
    packed = stranger.get("/assets/index-abc.js", headers={"Accept-Encoding": "gzip"})
    plain = stranger.get("/assets/index-abc.js", headers={"Accept-Encoding": "identity"})

    assert packed.text == plain.text == SCRIPT
    assert packed.num_bytes_downloaded < len(SCRIPT) / 10
    assert "content-encoding" not in plain.headers


def test_only_an_asset_that_was_found_may_be_kept(stranger):
    assert "immutable" in stranger.get("/assets/index-abc.js").headers["cache-control"]
    for path in ("/", "/assets/index-old.js", "/manifest.json", "/api/v1/lobby"):
        assert stranger.get(path).headers["cache-control"] == "no-cache"


def test_an_installed_game_opens_the_start_screen_or_the_game_that_was_named(stranger):
    named = stranger.get("/manifest.json", params={"game": "ours & theirs#1"})

    assert stranger.get("/manifest.json").json()["start_url"] == "/?start"
    assert named.json()["start_url"] == "/?game=ours+%26+theirs%231"
