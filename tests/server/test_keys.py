"""Nobody reads, plays or deletes a game without a key."""

from contextlib import closing
from stat import S_IMODE

import pytest

from entrepot import BadInput
from entrepot.host.library import Library
from entrepot.server.keys import owners_key
from tests.server.serving import KEY, bearing, client_of, site_of

LOBBY = "/api/v1/lobby"


@pytest.fixture
def site(tmp_path):
    with closing(Library(tmp_path)) as library:
        yield site_of(library)


@pytest.fixture
def stranger(site):
    with client_of(site, "") as client:
        yield client


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("ENTREPOT_KEY", raising=False)
    monkeypatch.setattr("entrepot.server.keys.user_config_path", lambda *_, **__: tmp_path / "e")
    return tmp_path / "e"


def test_a_key_is_made_once_and_kept_where_only_its_owner_reads(home):
    key = owners_key()

    assert len(key) == 32 and owners_key() == key
    assert S_IMODE((home / "key").stat().st_mode) == 0o600
    (home / "key").unlink()
    assert owners_key() != key


def test_the_environment_sets_the_key_and_no_file_is_made(home, monkeypatch):
    monkeypatch.setenv("ENTREPOT_KEY", KEY)

    assert owners_key() == KEY and not home.exists()


def test_a_key_that_no_header_could_carry_is_refused_and_not_repeated(home, monkeypatch):
    monkeypatch.setenv("ENTREPOT_KEY", "open sésame")

    with pytest.raises(BadInput, match="ENTREPOT_KEY: a key is") as refusal:
        owners_key()
    assert "sésame" not in str(refusal.value)


@pytest.mark.parametrize("headers", [{}, bearing("wrong"), bearing(KEY[:-1]), bearing("")])
def test_a_request_without_the_key_is_told_where_to_find_it(stranger, headers):
    reply = stranger.get(LOBBY, headers=headers)

    assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert "entrepot play" in reply.json()["detail"]
    assert stranger.get("/api/v1/openapi.json").status_code == 200


def test_a_browser_trades_the_key_for_a_cookie_that_no_script_or_other_site_can_use(stranger):
    reply = stranger.post("/api/v1/cookies", headers=bearing(KEY))

    assert {"HttpOnly", "SameSite=strict"} <= set(reply.headers["Set-Cookie"].split("; "))
    assert stranger.get(LOBBY).status_code == 200


def test_the_ticket_that_opens_the_browser_is_good_once(stranger, site):
    ticket = bearing(site.keyring.new_ticket())

    first, second = (stranger.post("/api/v1/cookies", headers=ticket) for _ in range(2))

    assert (first.status_code, second.status_code) == (200, 401)
    assert stranger.get(LOBBY).status_code == 200


@pytest.mark.parametrize(("was_at_play", "status"), [(True, 200), (False, 429)])
def test_guessing_stops_at_60_a_minute_and_spares_an_owner_at_play(stranger, was_at_play, status):
    if was_at_play:
        stranger.get(LOBBY, headers=bearing(KEY))

    guesses = [stranger.get(LOBBY, headers=bearing(f"guess-{n}")) for n in range(61)]

    assert [reply.status_code for reply in guesses] == [401] * 60 + [429]
    assert "60 in 60 seconds" in guesses[-1].text and int(guesses[-1].headers["Retry-After"]) > 0
    assert stranger.get(LOBBY, headers=bearing(KEY)).status_code == status
