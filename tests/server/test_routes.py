"""The routes, as a browser and as a stranger would use them."""

from contextlib import closing

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from entrepot.host.library import Library
from entrepot.server import bundle
from entrepot.server.requests import LARGEST_REQUEST
from tests.original_files import OriginalSave
from tests.server.serving import ADDRESS, KEY, bearing, client_of, site_of
from tests.sessions import END_TURN, coast_record, rename

GAME = "/api/v1/games/england-1"
ORDER = {"seat": 0, "revision": 0, "command": END_TURN}


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path)) as library:
        coast_record().export(tmp_path / "england-1.entrepot")
        yield library


@pytest.fixture
def client(library):
    with client_of(site_of(library)) as client:
        yield client


def test_a_command_is_checked_applied_once_and_seen(client):
    trial = client.post(f"{GAME}/checks", json={"seat": 1, "command": END_TURN}).json()
    first, second = (client.post(f"{GAME}/commands", json=ORDER).json() for _ in range(2))

    assert trial == {"refusal": {"why": "not_your_turn", "text": "It is not your turn."}}
    assert (first["refusal"], second["refusal"]["why"]) == (None, "stale")
    assert client.get(GAME).json()["turn"] == 1


def test_the_views_that_a_command_asks_for_come_back_as_they_are_after_it(client):
    views = {"top": {"screen": "status"}, "lost": {"screen": "no_such_screen"}}
    order = {**ORDER, "views": views}

    first, stale = (client.post(f"{GAME}/commands", json=order).json() for _ in range(2))

    assert first["views"] == {"top": client.get(f"{GAME}/views/status").json()}
    assert first["views"]["top"]["turn"] == 1
    assert stale["views"] == {}


def test_no_view_comes_back_once_the_turn_has_passed_to_another_person(client, library):
    library.session("england-1").world.nation(1).seat_a_person()
    order = {**ORDER, "views": {"map": {"screen": "map"}}}

    reply = client.post(f"{GAME}/commands", json=order).json()

    assert (reply["status"]["seat"], reply["views"]) == (1, {})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "127.0.0.1.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:8000"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/api/v1/lobby", headers=headers).status_code == 403
    assert client.post(f"{GAME}/commands", json=ORDER, headers=headers).status_code == 403
    assert client.get(GAME, headers={"Origin": ADDRESS}).json()["turn"] == 0


def test_no_file_outside_the_bundle_is_served(client, tmp_path, monkeypatch):
    (tmp_path / "static" / "assets").mkdir(parents=True)
    (tmp_path / "static" / "assets" / "ours.js").write_text("ours")
    (tmp_path / "secret.txt").write_text("secret")
    monkeypatch.setattr(bundle, "CLIENT", tmp_path / "static")

    assert client.get("/assets/ours.js").text == "ours"
    for path in ("/assets/..%2f..%2fsecret.txt", "/assets/..%5c..%5csecret.txt", "/secret.txt"):
        assert client.get(path).status_code == 404


def test_a_mod_is_named_from_the_listing_and_never_by_path(client, tmp_path):
    (tmp_path / "outside.toml").write_text("")

    reply = client.post("/api/v1/games", json={"mods": ["../outside"]})

    assert (reply.status_code, reply.json()["detail"][:15]) == (400, "There is no mod")


def test_a_rivals_view_and_messages_are_never_sent(client):
    assert client.get(f"{GAME}/views/map?seat=0").status_code == 200
    assert client.get(f"{GAME}/views/map?seat=1").status_code == 403
    assert client.get(f"{GAME}/messages?seat=1").status_code == 403


@pytest.mark.parametrize(
    ("body", "status", "complaint"),
    [
        (b'{"seat":0,"revision":0,"command":{"do":"end_trn"}}', 400, 'mean \\"end_turn'),
        (b'{"seat":0,"revision":0,"command":{"do":"move","unit":"1"}}', 400, "whole number"),
        (b'{"seat":0,"revision":0,"command":{"do":' + b"[" * 100_000, 400, ""),
        (b"\xff\xfe", 400, ""),
        (b"", 400, ""),
        (b" " * (LARGEST_REQUEST + 1), 413, ""),
    ],
    ids=range(6),
)
def test_a_malformed_request_is_explained_and_changes_nothing(client, body, status, complaint):
    reply = client.post(f"{GAME}/commands", content=body)

    assert reply.status_code == status
    assert complaint in reply.text
    assert client.get(GAME).json()["revision"] == 0


def test_a_failed_save_is_told_to_the_player(client, library):
    library.session("england-1").record.save._db.execute("PRAGMA query_only = ON")

    reply = client.post(f"{GAME}/commands", json=ORDER)

    assert reply.status_code == 507
    assert "could not be saved" in reply.json()["detail"]


def test_a_game_is_exported_imported_branched_and_deleted(client, library):
    name = "<b>'; DROP TABLE facts"
    command = rename(library.session("england-1"), name)
    client.post(f"{GAME}/commands", json={**ORDER, "command": command})
    client.post(f"{GAME}/commands", json={**ORDER, "revision": 1})

    exported = client.get(f"{GAME}/file").content
    imported = client.post("/api/v1/imports?name=mine", content=exported).json()
    branch = client.post(f"{GAME}/copies", json={"turn": 0}).json()
    client.delete(GAME)

    assert (imported["turn"], branch["turn"]) == (1, 0)
    assert name in client.get(f"/api/v1/games/{imported['game']}/views/settlements").text
    listed = {saved["game"] for saved in client.get("/api/v1/lobby").json()["games"]}
    assert listed == {imported["game"], branch["game"]}


def test_an_uploaded_1994_save_comes_with_what_was_left_out(client):
    reply = client.post("/api/v1/imports?name=A.SAV", content=OriginalSave().content())
    refused = client.post("/api/v1/imports?name=A.SAV", content=b"COLONIZE")

    assert reply.json()["left_out"]
    assert refused.json()["detail"].startswith("A.SAV: this 1994 save is cut off")


def test_requests_made_from_the_published_schema_cause_no_server_error(client):
    schema = schemathesis.openapi.from_dict(client.get("/api/v1/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [each for each in operations if not each.path.endswith("/stream")]  # endless
    assert len(operations) > 5

    for operation in operations:
        cases = [
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        ]

        @given(cases[0] | cases[1])
        @settings(
            max_examples=8,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        def holds(case):
            if "game" in (case.path_parameters or {}):
                case.path_parameters["game"] = "england-1"
            request = case.as_transport_kwargs(base_url=ADDRESS)
            request.pop("cookies", None)
            request["headers"] = {**request["headers"], **bearing(KEY)}
            if isinstance(request.get("data"), bytes | str):
                request["content"] = request.pop("data")
            assert client.request(**request).status_code < 500

        holds()
