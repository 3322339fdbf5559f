"""All that a guest is sent in 50 turns holds nothing that its seat may not know."""

import json
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import msgspec
import pytest

from entrepot.host.api import Game
from entrepot.host.library import Library
from entrepot.host.screens import VIEWS, params_of, view
from entrepot.host.unsaved import UnsavedGame
from entrepot.server import rates
from entrepot.systems.units.watch import watched_tiles
from tests.server.serving import KEY, guests_at, running
from tests.twins import with_other_secrets

SEED = 7_654_321_987_654_321
WHISPER = "Let us fall on England"
SCREENS = [
    name for name in VIEWS if not any(f.required for f in msgspec.structs.fields(params_of(name)))
]
MAY_KNOW = {
    "victory": "The race to win is common knowledge, and a rival's treasury counts toward it.",
    "peoples": "A village tells a visitor what it wants, which comes of land not yet charted.",
    "independence": "The outlook gives a range for the deposits under the seat's own land.",
    "sights": "It tells of the past round, which a twin lacks. See views/test_sights.py.",
}


def hidden_from_england(world):
    seen = watched_tiles(world, 0)
    return [unit for unit in world.state.units.values() if unit.seat and unit.tile not in seen]


def check_the_map(guest, world):
    shown, chart = guest.get("/views/map"), world.nation(0).chart
    assert b64decode(shown["terrain"]) == chart.terrain != world.map.terrain
    assert not {unit["id"] for unit in shown["units"]} & {u.id for u in hidden_from_england(world)}
    assert all(chart.terrain[site["tile"]] for site in shown["sites"])


def check_that_other_secrets_would_look_the_same(guest, world):
    twin = with_other_secrets(Game(UnsavedGame(world)), Random(world.turn))._game.world
    sent = {name: guest.get(f"/views/{name}") for name in SCREENS}
    would_be = {name: json.loads(msgspec.json.encode(view(twin, 0, name, {}))) for name in SCREENS}
    charted = world.nation(0).chart.sites
    strange = [s.name for s in world.state.settlements.values() if s.seat and s.tile not in charted]
    assert [name for name in strange if f'"{name}"' in json.dumps(sent["victory"])] == []
    assert {name for name in SCREENS if sent[name] != would_be[name]} <= MAY_KNOW.keys()


def check_that_a_hidden_unit_is_refused_like_none(guest, world):
    def answers(unit):
        refusal = guest.order("skip", unit=unit)["refusal"]
        return json.dumps([refusal, guest.get("/views/unit", params=f'{{"unit": {unit}}}')])

    hidden, none = hidden_from_england(world)[-1].id, 999_999
    assert answers(hidden).replace(str(hidden), str(none)) == answers(none)


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_a_guest_is_sent_nothing_that_its_seat_may_not_know(tmp_path, monkeypatch, ruleset):
    monkeypatch.setitem(rates.RATES, "chat", rates.Rate(100, 1))
    monkeypatch.setitem(rates.RATES, "orders", rates.Rate(1000, 1))
    setup = {"humans": ["england", "france", "spain"], "play": "together", "seed": SEED}
    setup |= {"size": "small", "difficulty": "discoverer"}
    with (
        closing(Library(tmp_path)) as library,
        running(library) as owner,
        ThreadPoolExecutor() as beside,
    ):
        game = owner.post("/games", json={"ruleset": ruleset, "setup": setup}).json()["game"]
        guest, *others = everyone = sorted(guests_at(owner, game), key=lambda each: each.seat)
        with guest.stream() as events:
            told = beside.submit(list, events)
            for turn in range(50):
                world = library.record(game).world()
                assert world.turn == turn
                others[0].ask("POST", "/chat", json={"text": WHISPER, "to": 2}).raise_for_status()
                for route in ("/messages", "/table", "/chat", "/views/status"):
                    guest.get(route)
                check_the_map(guest, world)
                check_that_a_hidden_unit_is_refused_like_none(guest, world)
                if turn % 7 == 0:
                    check_that_other_secrets_would_look_the_same(guest, world)
                while guest.get()["turn"] == turn:
                    next(each for each in everyone[::-1] if each.get()["awaited"]).move(
                        "/autopilot"
                    )
            assert WHISPER in json.dumps(others[1].get("/chat"))
            owner.delete(f"/games/{game}")
            bulletins = told.result()

    heard = "\n".join(guest.heard)
    secrets = [str(SEED), WHISPER, KEY, *(each.key for each in others), str(tmp_path)]
    assert [secret for secret in secrets if secret in heard] == []
    assert {each["status"]["seat"] for each in bulletins} == {0}
    assert bulletins[-1]["status"]["turn"] == 50
