"""Times orders with many games on one server, against one game alone.

    python -m benchmarks.friends [--games N] [--servers N] [--seconds N] [--ruleset R]

Four scripted people play each game together and at peace, from turn 40. Each follows its stream,
fetches the map when that says to, and gives an order a second, of which every 20th ends its turn.
The server is then killed, and each save must hold every acknowledged order and replay.
"""

import asyncio
import time
from base64 import b64decode
from collections import Counter
from contextlib import ExitStack
from itertools import combinations, cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp
import cyclopts
import msgspec
import psutil

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.library import SUFFIX
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.replay import replay
from entrepot.host.runner import GameRunner
from entrepot.host.table import read_table
from entrepot.rulesets.loader import load_rules
from entrepot.systems.war.stances import set_stance
from entrepot.systems.warehouses.rules import FLEET, SUPPLY_SHIP, WAGON
from tests.browser.player import Server
from tests.server.serving import bearing, caller

PEOPLE = 4
FIRST_TURN = 40
VIEWS = {name: {"screen": name} for name in ("map", "status")}
CONVOYS = (FLEET, WAGON, SUPPLY_SHIP)


class Person:
    def __init__(self, address, game, invitation, orders_a_turn):
        self.game, self.place, self.seat = game, invitation["place"], invitation["seat"]
        self.route, self.dice = f"{address}api/v1/games/{game}", Random(f"{game}{self.seat}")
        self.headers = bearing(invitation["key"])
        self.orders_a_turn, self.status, self.views = orders_a_turn, {}, {}
        self.times, self.refused, self.turn_to_end = [], Counter(), None
        self.busy = asyncio.Lock()

    async def ask(self, method, route, **more):
        async with self.client.request(method, self.route + route, **more) as reply:
            return msgspec.json.decode(await reply.read())

    async def follow(self):
        # The players share the server's two cores, and httpx would take a fifth of them.
        async with (
            aiohttp.ClientSession(
                headers=self.headers, raise_for_status=True, timeout=aiohttp.ClientTimeout()
            ) as self.client,
            self.client.get(f"{self.route}/stream") as stream,
        ):
            async for line in stream.content:
                if line.startswith(b"data: "):
                    await self.catch_up(msgspec.json.decode(line.removeprefix(b"data: "))["status"])

    async def catch_up(self, status):
        async with self.busy:
            if status["edition"] > self.status.get("edition", -1):
                views = {name: await self.ask("GET", f"/views/{name}") for name in VIEWS}
                self.status, self.views = status, views

    def command(self):
        if question := self.views["status"]["question"]:
            return next(each["command"] for each in question["actions"] if not each["refusal"])
        chart = self.views["map"]
        units = [
            each
            for each in chart["units"]
            if each["seat"] == self.seat and each["type"] not in CONVOYS and not each["aboard"]
        ]
        if self.status["turn"] == self.turn_to_end or not units:
            return {"do": "end_turn"}
        unit, terrain = self.dice.choice(units), b64decode(chart["terrain"])
        held = {each["tile"] for each in (*chart["units"], *chart["sites"])}
        beside = {unit["tile"] + step for step in (-1, 1, -chart["width"], chart["width"])} - held
        alike = [to for to in sorted(beside) if terrain[to : to + 1] == terrain[unit["tile"] :][:1]]
        if unit["idle"] and alike and unit["tile"] not in {each["tile"] for each in chart["sites"]}:
            return {"do": "move", "unit": unit["id"], "to": self.dice.choice(alike)}
        return {"do": "wake", "unit": unit["id"]}

    async def give_order(self):
        body = {"seat": self.seat, "revision": self.status["revision"], "views": VIEWS}
        body["command"] = self.command()
        began = time.perf_counter()
        outcome = await self.ask("POST", "/commands", json=body)
        if outcome["refusal"]:
            self.refused[outcome["refusal"]["why"]] += 1
        else:
            self.times.append(time.perf_counter() - began)
            self.status, self.views = outcome["status"], outcome["views"]

    async def play(self, start, seconds, stagger):
        for second in range(seconds):
            await asyncio.sleep(start + second + self.dice.random() - time.monotonic())
            async with self.busy:
                if (second + stagger + 1) % self.orders_a_turn == 0:
                    self.turn_to_end = self.status["turn"]
                await self.give_order()


async def play_all(people, seconds):
    streams = [asyncio.create_task(person.follow()) for person in people]
    while not all(person.views for person in people):
        await asyncio.sleep(0.1)
    # Staggered, or all the games would end their turns in the same second.
    start, games = time.monotonic(), sorted({person.game for person in people})
    await asyncio.gather(*(each.play(start, seconds, games.index(each.game)) for each in people))
    for stream in streams:
        assert not stream.done(), "A stream was lost."
        stream.cancel()
    await asyncio.wait(streams)


def seat_people(server, orders_a_turn):
    with caller(server.address.rstrip("/")) as owner:
        opening = {"play": "together", "people": PEOPLE}
        game = owner.post("/games/origin/parties", json=opening).json()["game"]
        invitations = owner.get(f"/games/{game}/invitations").json()
    return [Person(server.address, game, each, orders_a_turn) for each in invitations]


def measure(origin, games, servers, seconds, orders_a_turn):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        origin.export(folder / f"origin{SUFFIX}")
        running = [stack.enter_context(Server(folder)) for _ in range(servers)]
        processes = [psutil.Process(server.pid) for server in running]
        hosts = islice(cycle(running), games)
        people = [person for host in hosts for person in seat_people(host, orders_a_turn)]
        used_before = sum(sum(each.cpu_times()[:2]) for each in processes)
        asyncio.run(play_all(people, seconds))
        load = (sum(sum(each.cpu_times()[:2]) for each in processes) - used_before) / seconds
        memory = sum(each.memory_info().rss for each in processes) / 2**20
        for server in running:
            server.kill()
        turns = [check_save(folder, game, people) for game in {p.game for p in people}]
    times = [1000 * each for person in people for each in person.times]
    slow = quantiles(times, n=20)[-1]
    print(
        f"{games} at once: {len(times)} of {len(people) * seconds} orders allowed and none lost, "
        f"{sum(turns)} turns; median {median(times):.1f} ms, 95th percentile {slow:.1f} ms; "
        f"serving took {load:.0%} of a core and {memory:.0f} MiB"
    )
    print("Refused:", dict(sum((person.refused for person in people), Counter())))
    return slow, memory


def check_save(folder, game, people):
    """Gives the number of turns played."""
    record = record_from(folder / f"{game}{SUFFIX}")
    saved = [place.revision for place in read_table(record.save).places]
    assert saved == [len(person.times) for person in people if person.game == game]
    assert replay(record).matches
    return record.head.label.turn - FIRST_TURN


def main(*, games=25, servers=1, seconds=120, ruleset="exploration", orders_a_turn=20):
    world = new_game(load_rules(ruleset), Setup())
    runner = GameRunner(world, lambda _: None)
    while world.turn < FIRST_TURN:
        runner.play_round()
    runner.play_computers()
    for one, other in combinations(world.powers(), 2):
        set_stance(world, one.seat, other.seat, "peace")
    origin = GameRecord.begin(world)
    alone, least = measure(origin, 1, 1, seconds, orders_a_turn)
    crowded, most = measure(origin, games, servers, seconds, orders_a_turn)
    print(f"The 95th percentile is {crowded / alone:.1f} times that of one game alone.")
    print(f"Each further game takes {(most - servers * least) / (games - servers):.1f} MiB.")


if __name__ == "__main__":
    cyclopts.run(main)
