"""Plays against a real server, kills it without warning, and starts it again."""

from contextlib import suppress
from random import Random
from threading import Timer

import httpx

from entrepot.host.opening import record_from
from entrepot.host.replay import replay
from tests.browser.player import Server

LONGEST_LIFE = 0.6
KILLS_PER_GAME = 10


def client_of(server):
    return httpx.Client(base_url=f"{server.address}api/v1", timeout=60, trust_env=False)


def survive_kills(folder, kills):
    """Returns how many requests were acknowledged."""
    random, acknowledged, last = Random(1), 0, None
    for kill in range(kills + 1):
        with Server(folder) as server, client_of(server) as client:
            if last:
                now = client.get(f"/games/{last['game']}").raise_for_status().json()
                # The request in flight may have been saved without being acknowledged.
                assert now == last or now["revision"] == last["revision"] + 1, (last, now)
                last = now
            if kill == kills:
                break
            if kill % KILLS_PER_GAME == 0:
                ruleset = random.choice(["classic", "exploration"])
                new = {"ruleset": ruleset, "setup": {"seed": kill, "size": "small"}}
                last = client.post("/games", json=new).raise_for_status().json()
            Timer(random.uniform(0.1, LONGEST_LIFE), server.kill).start()
            with suppress(httpx.TransportError):
                while True:
                    outcome = play(client, last, random)
                    last = outcome["status"]
                    acknowledged += outcome["refusal"] is None
    for save in folder.glob("*.entrepot"):
        assert replay(record_from(save)).matches
    return acknowledged


def play(client, status, random):
    """An order to a unit, an undo, or the rest of the turn."""
    game, body = f"/games/{status['game']}", {key: status[key] for key in ("seat", "revision")}
    units = client.get(f"{game}/views/map").json()["units"]
    route = random.choice(["commands"] * len(units[:3]) + ["undo", "autopilot"])
    if route == "commands":
        body["command"] = {"do": "skip", "unit": random.choice(units)["id"]}
    return client.post(f"{game}/{route}", json=body).raise_for_status().json()
