"""Times orders with many games on one server, against one game alone.

    python -m benchmarks.friends [GAMES] [SECONDS] [RULESET]

Four scripted people play each game together, from turn 40. Each follows its stream, fetches the map
when that says to, and gives an order a second, of which every tenth ends its turn. The server is
then killed, and each save must hold every acknowledged order and replay to its digest.
"""

import asyncio
import json
import ssl
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil

import entrepot
from entrepot.host.library import SUFFIX
from entrepot.host.opening import record_from
from entrepot.host.replay import replay
from entrepot.host.table import read_table
from tests.browser.player import Server
from tests.server.serving import KEY, bearing, caller

PEOPLE = 4
FIRST_TURN = 40
ORDERS_A_TURN = 10
VIEWS = {name: {"screen": name} for name in ("map", "status")}
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them for each client is slow


class Person:
    def __init__(self, address, game, invitation):
        self.game, self.place, self.seat = game, invitation["place"], invitation["seat"]
        self.route, self.dice = f"{address}api/v1/games/{game}", Random(f"{game}{self.seat}")
        self.client = httpx.AsyncClient(
            headers=bearing(invitation["key"]), timeout=60, trust_env=False, verify=NO_CERTIFICATES
        )
        self.status, self.views = {}, {}
        self.times, self.accepted, self.given_this_turn = [], 0, 0
        self.busy = asyncio.Lock()

    async def get(self, route):
        return (await self.client.get(self.route + route)).raise_for_status().json()

    async def follow(self):
        async with self.client.stream("GET", f"{self.route}/stream") as stream:
            async for line in stream.aiter_lines():
                if line.startswith("data: "):
                    await self.catch_up(json.loads(line.removeprefix("data: "))["status"])

    async def catch_up(self, status):
        async with self.busy:
            if status["edition"] > self.status.get("edition", -1):
                self.views = {name: await self.get(f"/views/{name}") for name in VIEWS}
                self.status = status

    def command(self):
        if question := self.views["status"]["question"]:
            return next(each["command"] for each in question["actions"] if not each["refusal"])
        if not self.status["awaited"] or self.given_this_turn >= ORDERS_A_TURN - 1:
            return {"do": "end_turn"}
        chart = self.views["map"]
        units = [each for each in chart["units"] if each["seat"] == self.seat]
        if not units:
            return {"do": "end_turn"}
        unit = self.dice.choice(units)
        if self.dice.random() < 0.5:
            return {"do": "skip", "unit": unit["id"]}
        step = self.dice.choice([-1, 1, -chart["width"], chart["width"]])
        return {"do": "move", "unit": unit["id"], "to": unit["tile"] + step}

    async def give_order(self):
        command = self.command()
        body = {"seat": self.seat, "revision": self.status["revision"], "views": VIEWS}
        began = time.perf_counter()
        reply = await self.client.post(f"{self.route}/commands", json={**body, "command": command})
        outcome = reply.raise_for_status().json()
        self.given_this_turn = 0 if command["do"] == "end_turn" else self.given_this_turn + 1
        if not outcome["refusal"]:
            self.times.append(time.perf_counter() - began)
            self.status, self.views = outcome["status"], outcome["views"]
            self.accepted += 1

    async def play(self, start, seconds):
        for second in range(seconds):
            await asyncio.sleep(start + second + self.dice.random() - time.monotonic())
            async with self.busy:
                await self.give_order()


async def play_all(people, seconds):
    streams = [asyncio.create_task(person.follow()) for person in people]
    while not all(person.views for person in people):
        await asyncio.sleep(0.1)
    start, stagger = time.monotonic(), {}
    for person in people:
        # Or all the games would end their turns in the same second.
        person.given_this_turn = stagger.setdefault(person.game, len(stagger) % ORDERS_A_TURN)
    await asyncio.gather(*(person.play(start, seconds) for person in people))
    for person, stream in zip(people, streams, strict=True):
        assert not stream.done(), "A stream was lost."
        stream.cancel()
        await person.client.aclose()


def measure(origin, games, seconds):
    with TemporaryDirectory() as folder, Server(folder) as server:
        origin.save(Path(folder, f"origin{SUFFIX}"))
        people, process = [], psutil.Process(server.pid)
        with caller(server.address.rstrip("/"), KEY) as owner:
            for _ in range(games):
                opening = {"play": "together", "people": PEOPLE}
                game = owner.post("/games/origin/parties", json=opening).json()["game"]
                invitations = owner.get(f"/games/{game}/invitations").json()
                people += [Person(server.address, game, each) for each in invitations]
        used_before = sum(process.cpu_times()[:2])
        asyncio.run(play_all(people, seconds))
        load = (sum(process.cpu_times()[:2]) - used_before) / seconds
        memory = process.memory_info().rss / 2**20
        server.kill()
        turns = [check_save(Path(folder), game, people) for game in {p.game for p in people}]
    times = [1000 * each for person in people for each in person.times]
    slow = quantiles(times, n=20)[-1]
    print(
        f"{games} at once: {len(times)} of {len(people) * seconds} orders allowed and none lost, "
        f"{sum(turns)} turns; median {median(times):.1f} ms, 95th percentile {slow:.1f} ms; "
        f"the server used {load:.0%} of a core and {memory:.0f} MiB"
    )
    return slow, memory


def check_save(folder, game, people):
    """Gives the number of turns played."""
    record = record_from(folder / f"{game}{SUFFIX}")
    saved = [place.revision for place in read_table(record.save).places]
    assert saved == [person.accepted for person in people if person.game == game]
    assert replay(record).matches
    return record.head.label.turn - FIRST_TURN


def main(games="25", seconds="120", ruleset="exploration"):
    origin = entrepot.new_game(ruleset)
    while origin.turn < FIRST_TURN:
        origin.autopilot()
    alone, least = measure(origin, 1, int(seconds))
    crowded, most = measure(origin, int(games), int(seconds))
    print(f"The 95th percentile is {crowded / alone:.1f} times that of one game alone.")
    print(f"Each further game takes {(most - least) / (int(games) - 1):.1f} MiB.")


if __name__ == "__main__":
    main(*sys.argv[1:])
