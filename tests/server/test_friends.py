"""Friends at a real server: their links, their streams and their limits."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Event

import pytest

from entrepot import BadInput
from entrepot.host.library import Library
from entrepot.host.runner import GameRunner
from entrepot.host.seating import choose
from entrepot.server import benches, rates, rooms
from entrepot.server.reach import Reach, origin_of
from entrepot.server.serve import listen
from tests.parties import opened_to_friends, three_coasts
from tests.server.serving import KEY, bearing, client_of, guests_at, run_apart, running, site_of

FOR_GUESTS = """
    GET /games/{game}, GET /games/{game}/views/{screen}, GET /games/{game}/messages,
    GET /games/{game}/table, GET /games/{game}/chat, GET /games/{game}/stream,
    POST /games/{game}/checks, POST /games/{game}/commands, POST /games/{game}/undo,
    POST /games/{game}/autopilot, POST /games/{game}/place, POST /games/{game}/chat,
    POST /games/{game}/cookies
"""


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path)) as library:
        yield library


@pytest.fixture
def owner(library):
    with running(library) as client:
        yield client


@pytest.fixture
def game(library):
    return opened_to_friends(library, three_coasts().world)


@pytest.fixture
def guests(owner, game):
    return guests_at(owner, game)


def soldier_of(guest):
    return next(unit for unit in guest.get("/views/map")["units"] if unit["seat"] == guest.seat)


def until(events, holds):
    return next(event for event in events if holds(event))


def every_route(owner, library):
    """Those of the OpenAPI description, and those that only our own pages use."""
    described = {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, methods in owner.get("/openapi.json").json()["paths"].items()
        for method in methods
    }
    served = {
        f"{method} {re.sub(r':[a-z]+', '', route.path.removeprefix('/api/v1'))}"
        for route in site_of(library).routes
        for method in route.methods - {"OPTIONS"}
        if route.path.startswith("/api/v1/") and "openapi" not in route.path
        if "path" not in route.path_parameters
    }
    assert len(described) > 15 and described < served
    return served


def test_every_route_asks_for_a_key_and_a_guests_opens_only_its_own_seats(owner, library, game):
    other = opened_to_friends(library, three_coasts().world)
    keys = {"none": "", "guest": guests_at(owner, game)[1].key}
    keys["other"] = guests_at(owner, other)[1].key
    routes, for_guests = every_route(owner, library), re.split(r",\s+", FOR_GUESTS.strip())
    del owner.headers["Authorization"]

    def status(route, key):
        method, path = route.format(game=game, screen="map", turn=0).split()
        owner.cookies.clear()
        with owner.stream(method, path, headers=bearing(key) if key else {}, json={}) as reply:
            return reply.status_code

    found = {who: {route: status(route, key) for route in routes} for who, key in keys.items()}

    assert found["none"] == dict.fromkeys(routes, 401)
    assert found["other"] == dict.fromkeys(routes, 403)
    assert {route for route in routes if found["guest"][route] != 403} == set(for_guests)
    assert {found["guest"][route] for route in for_guests} == {200, 400}


def test_a_key_acts_and_looks_for_its_own_seat_alone_and_so_does_the_host(owner, game, guests):
    trial = {"seat": 2, "command": {"do": "end_turn"}}
    bodies = {"checks": trial, "commands": {**trial, "revision": 0}}
    bodies |= {to: {"seat": 2, "revision": 0} for to in ("undo", "autopilot")}

    for key in (guests[1].key, KEY):
        route, headers = f"/games/{game}", bearing(key)
        replies = [owner.post(f"{route}/{to}", json=b, headers=headers) for to, b in bodies.items()]
        replies += [
            owner.get(f"{route}/{x}?seat=2", headers=headers) for x in ("views/map", "messages")
        ]
        assert [reply.status_code for reply in replies] == [403] * 6
    assert (guests[1].get()["seat"], guests[2].get()["revision"]) == (1, 0)


def test_a_new_game_gives_a_link_for_each_person_and_a_seed_too_large_to_try(owner, library):
    setup = {"humans": ["spain", "france"], "play": "together", "size": "small"}

    game = owner.post("/games", json={"ruleset": "classic", "setup": setup}).json()["game"]

    invitations = owner.get(f"/games/{game}/invitations").json()
    assert [(each["nation"], each["seat"]) for each in invitations] == [("spain", 2), ("france", 1)]
    assert all(each["link"].endswith(f"/?game={game}#key={each['key']}") for each in invitations)
    assert [guest.get()["awaited"] for guest in guests_at(owner, game)] == [True, True]
    assert library.record(game).world().state.seed > 10**6


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        ({"play": "togther"}, "together"),
        ({"play": "together", "humans": []}, "at least one"),
        ({"play": "together", "timer": -1}, "timer"),
        ({"timer": 60}, "in_order"),
    ],
)
def test_a_manner_of_play_that_makes_no_sense_is_refused(library, setup, complaint):
    with client_of(site_of(library)) as client:
        reply = client.post("/api/v1/games", json={"ruleset": "classic", "setup": setup})

    assert reply.status_code == 400 and complaint in reply.text


def test_the_stream_is_silent_on_a_hidden_move_and_tells_who_has_come_and_is_done(guests):
    england, france, _ = guests
    with england.stream() as events:
        first = next(events)
        soldier = soldier_of(france)
        assert not france.order("move", unit=soldier["id"], to=soldier["tile"] + 1)["refusal"]
        with france.stream():
            came = next(events)
            france.order("end_turn")
            done = next(events)
        left = next(events)

    frances = [event["table"]["sitters"][1] for event in (first, came, done, left)]
    assert [each["connected"] for each in frances] == [False, True, True, False]
    assert [each["awaited"] for each in frances] == [True, True, False, False]
    assert left["status"] == first["status"]


def test_the_timer_and_a_lost_connection_bring_in_the_autopilot(owner, game, guests, monkeypatch):
    monkeypatch.setattr(rooms, "LOST_AFTER", 0)
    england, france, _ = guests
    with england.stream() as events:
        with france.stream() as hers:
            next(hers)
        until(events, lambda event: not event["table"]["sitters"][1]["awaited"])
        england.order("end_turn")
        owner.post(f"/games/{game}/table", json={"timer": 1})
        until(events, lambda event: event["status"]["turn"] == 1)

    said = [line["text"] for line in england.get("/chat")]
    assert "The autopilot plays for France, whose connection was lost." in said
    assert "Time ran out, so the autopilot played for Spain." in said


def test_a_new_link_voids_the_old_one_and_ends_its_stream(owner, game, guests):
    with guests[1].stream() as events:
        next(events)
        owner.post(f"/games/{game}/table", json={"new_link": 1})
        assert list(events) == []

    assert guests[1].ask("GET").status_code == 401
    assert [guest.get()["seat"] for guest in guests_at(owner, game)] == [0, 1, 2]


def test_a_key_outlasts_the_server_and_no_file_holds_it(library, game):
    with running(library) as owner:
        key = guests_at(owner, game)[1].key
    with running(library) as owner:
        assert owner.get(f"/games/{game}", headers=bearing(key)).json()["seat"] == 1
        forged = key[:-1] + "01"[key[-1] == "0"]
        assert owner.get(f"/games/{game}", headers=bearing(forged)).status_code == 401

    kept = [path.read_bytes() for path in library.folder.iterdir()]
    kept.append(library.record(game).save.fact("table"))
    assert not [each for each in kept if key[-32:].encode() in each or KEY.encode() in each]


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("GET", "/games/{}/file", None),
        ("POST", "/games/{}/copies", {"turn": 0}),
        ("POST", "/games/{}/recoveries", {}),
        ("POST", "/games/{}/parties", {"play": "together", "people": 2}),
        ("POST", "/editor/drafts", {"game": "{}"}),
    ],
)
def test_a_host_who_looks_at_the_whole_game_is_announced(owner, game, guests, method, route, body):
    body = {"game": game} if body and "game" in body else body

    owner.request(method, route.format(game), json=body).raise_for_status()

    assert guests[1].get("/chat")[-1]["text"].endswith("and so can see all of it.")


def test_a_guest_may_export_once_the_game_is_over(guests):
    for guest in guests:
        assert guest.ask("GET", "/file").status_code == 403
        guest.order("retire")

    assert guests[1].ask("GET", "/file").content.startswith(b"SQLite")


def test_chat_and_orders_past_their_limits_are_refused_and_others_play_on(
    library, game, monkeypatch
):
    assert (rates.RATES["orders"], rates.RATES["chat"]) == (
        rates.Rate(300, 10),
        rates.Rate(10, 10),
    )
    for what in ("orders", "chat"):
        monkeypatch.setitem(rates.RATES, what, rates.Rate(3, 3600))
    with running(library) as owner:
        england, france, _ = guests_at(owner, game)
        for route, body in (("/chat", {"text": "Ahoy"}), ("/undo", {"seat": 1, "revision": 0})):
            replies = [france.ask("POST", route, json=body) for _ in range(4)]
            assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
            assert "3 in 3,600 seconds" in replies[-1].text

        assert england.order("end_turn")["refusal"] is None
        assert [line["text"] for line in england.get("/chat")].count("Ahoy") == 3


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/chat", {"text": "x" * 501}),
        ("/chat", {"text": " "}),
        ("/chat", {"text": "Ahoy", "to": 3}),
        ("/place", {"name": "x" * 25}),
        ("/place", {"name": "A\nB"}),
        ("/place", {"nation": "netherlands"}),
    ],
)
def test_bad_chat_and_choices_are_refused(library, game, route, body):
    with client_of(site_of(library)) as client:
        assert client.post(f"/api/v1/games/{game}{route}", json=body).status_code == 400


def test_a_seat_may_have_eight_streams(guests):
    with ExitStack() as pages:
        for _ in range(8):
            next(pages.enter_context(guests[1].stream()))

        assert guests[1].ask("GET", "/stream").status_code == 429


def test_a_computers_long_turn_stalls_no_other_game(owner, library, guests, monkeypatch):
    elsewhere = guests_at(owner, opened_to_friends(library, three_coasts().world))[0]
    thinking, may_finish, play_seat = Event(), Event(), GameRunner.play_seat

    def ponder(*arguments):
        thinking.set()
        may_finish.wait(60)
        play_seat(*arguments)

    monkeypatch.setattr(GameRunner, "play_seat", ponder)
    with ThreadPoolExecutor(51) as beside:
        try:
            turn = beside.submit(lambda: [guest.order("end_turn") for guest in guests])
            assert thinking.wait(30)
            queue = [beside.submit(guests[0].get) for _ in range(50)]
            assert elsewhere.order("end_turn")["refusal"] is None and not turn.done()
        finally:
            may_finish.set()
    assert {each.result()["turn"] for each in queue} == {1}


def test_more_long_turns_than_work_at_once_stall_no_other_game(library):
    games = [opened_to_friends(library, three_coasts().world) for _ in range(benches.AT_ONCE + 1)]
    may_finish = Event()

    async def play():
        house = rooms.Rooms(library)
        turns = [house.visit(game, lambda _: may_finish.wait(30)) for game in games[1:]]
        return await asyncio.gather(*turns, house.visit(games[0], lambda _: may_finish.set()))

    assert run_apart(play()) == [True] * benches.AT_ONCE + [None]


def test_a_guest_who_is_slow_to_read_holds_nobody_up_and_is_sent_only_the_latest(library, game):
    async def listen_slowly():
        house = rooms.Rooms(library)
        await house.visit(game, lambda _: None)
        bulletins = house[game].follow(1, None, "en")
        await anext(bulletins)
        for name in ("Ann", "Anne", "Annie"):
            await house.visit(game, lambda at, to=name: choose(at, at.table.places[0], to, None))
        return await anext(bulletins)

    latest = run_apart(listen_slowly())
    assert latest.table.sitters[0].name == "Annie"


@pytest.mark.parametrize(
    ("reach", "host", "origin", "status"),
    [
        ({}, "192.168.1.5:1492", None, 403),
        ({"host": "0.0.0.0"}, "192.168.1.5:1492", "http://192.168.1.5:1492", 200),
        ({"host": "0.0.0.0"}, "example.test:1492", None, 403),
        ({"public_url": "https://example.test"}, "example.test", "https://example.test", 200),
        ({"public_url": "https://example.test"}, "example.test", "https://other.test", 403),
    ],
)
def test_the_server_answers_only_to_the_names_that_it_was_given(
    library, reach, host, origin, status
):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    with client_of(site_of(library, **reach)) as client:
        assert client.get("/api/v1/lobby", headers=headers).status_code == status


def test_links_lead_to_the_public_address_and_say_if_there_is_none():
    assert (
        Reach(public_url=origin_of("HTTPS://Example.test:443/")).for_guests
        == "https://example.test"
    )
    assert Reach("192.168.1.5").for_guests == "http://192.168.1.5:1492"
    assert Reach("192.168.1.5").is_open and not Reach().is_open
    with pytest.raises(BadInput, match="with no path"):
        origin_of("https://example.test/game")
    with pytest.raises(BadInput, match="--host"):
        listen(0, "")
