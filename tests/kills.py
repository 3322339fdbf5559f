"""Plays against a real server, kills it without warning, and starts it again.

All the while, the bare file is copied as a backup program would copy it.
"""

import multiprocessing
import os
import shutil
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import httpx

from entrepot.host.library import SUFFIX, Library
from entrepot.host.opening import record_from, saved_record
from entrepot.host.replay import replay
from entrepot.host.session import Session
from entrepot.server.serve import listen, serve
from entrepot.storage.disk import stamp_of
from entrepot.storage.failures import Damaged
from tests.server.serving import KEY, bearing, site_of
from tests.sessions import autopilot, both_rulesets, give, new_record

LONGEST_LIFE = 0.25
KILLS_PER_GAME = 20
COPIES_PER_LIFE = 2
MOVES = ["commands"] * 24 + ["undo"] * 5 + ["autopilot"]


class Copy(NamedTuple):
    path: Path
    acknowledged: int
    """The revision that had been acknowledged when copying began."""
    met_a_write: bool


def serve_quietly(app, listener):
    with Path(os.devnull).open("w") as sys.stdout:
        serve(app, listener, open_browser=False)


@contextmanager
def running(app, client):
    """The server is forked, which spares each life the seconds that importing takes."""
    with listen(0) as listener:
        client.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/v1"
        fork = multiprocessing.get_context("fork")
        server = fork.Process(target=serve_quietly, args=(app, listener))
        server.start()
    try:
        yield server
    finally:
        server.kill()
        server.join()


class Trial:
    def __init__(self, folder, client):
        self.folder, self.client = folder, client
        self.random, self.tally = Random(1), Counter()
        self.status, self.units = None, []

    @property
    def save(self):
        return self.folder / f"{self.status['game']}{SUFFIX}"

    def get(self, route=""):
        return self.client.get(f"/games/{self.status['game']}{route}").raise_for_status().json()

    def start_game(self, seed):
        new = {
            "ruleset": self.random.choice(both_rulesets),
            "setup": {"seed": seed, "size": "small"},
        }
        self.status = self.client.post("/games", json=new).raise_for_status().json()

    def resume(self):
        last, now = self.status, self.get()
        # The request in flight may have been saved without being acknowledged.
        assert now == last or now["revision"] == last["revision"] + 1, (last, now)
        self.status = now

    def live_and_die(self, server):
        self.units = self.get("/views/map")["units"]
        moments = sorted(self.random.uniform(0, LONGEST_LIFE) for _ in range(COPIES_PER_LIFE + 1))
        with ThreadPoolExecutor(1) as beside:
            copies = beside.submit(self.copy_and_kill, server, moments)
            with suppress(httpx.TransportError):
                while True:
                    self.play()
        server.join()
        after = self.copy("after")
        self.tally.update({"kills": 1, "kills inside a write": after.met_a_write})
        assert saved_record(self.save, "").head.revision >= self.status["revision"]
        for copy in [*copies.result(), after]:
            self.check(copy)

    def play(self):
        """An order to a unit, an undo, or the rest of the turn."""
        body = {key: self.status[key] for key in ("seat", "revision")}
        move = self.random.choice(MOVES) if self.units else "autopilot"
        if move == "commands":
            body["command"] = {"do": "skip", "unit": self.random.choice(self.units)["id"]}
        reply = self.client.post(f"/games/{self.status['game']}/{move}", json=body)
        outcome = reply.raise_for_status().json()
        self.status = outcome["status"]
        self.tally["acknowledged orders"] += outcome["refusal"] is None

    def copy_and_kill(self, server, moments):
        began, copies = time.monotonic(), []
        try:
            for number, moment in enumerate(moments):
                time.sleep(max(0, began + moment - time.monotonic()))
                if number < COPIES_PER_LIFE:
                    copies.append(self.copy(number))
        finally:
            server.kill()
        return copies

    def copy(self, name):
        acknowledged, journal = self.status["revision"], Path(f"{self.save}-journal")
        stamp, was_writing = stamp_of(self.save), journal.exists()
        path = shutil.copyfile(self.save, self.folder / f"copy-{name}")
        met_a_write = was_writing or journal.exists() or stamp_of(self.save) != stamp
        return Copy(path, acknowledged, met_a_write)

    def check(self, copy):
        self.tally["copies"] += 1
        try:
            record = saved_record(copy.path, "the copy")
        except Damaged:
            assert copy.met_a_write
            self.tally["copies refused"] += 1
        else:
            assert record.head.revision >= copy.acknowledged
            assert record.save.latest().position == record.head.position


def warm_up():
    """Whatever the game builds on first use is then built once, and not in every life."""
    for ruleset in both_rulesets:
        session = Session(new_record(ruleset))
        session.view("map", {})
        give(session, {"do": "end_turn"})
        autopilot(session)


def survive_kills(folder, kills):
    """Returns counts of what happened."""
    warm_up()
    app = site_of(Library(folder))
    with httpx.Client(timeout=60, headers=bearing(KEY), trust_env=False) as client:
        trial = Trial(folder, client)
        for kill in range(kills + 1):
            with running(app, client) as server:
                if trial.status:
                    trial.resume()
                if kill < kills:
                    if kill % KILLS_PER_GAME == 0:
                        trial.start_game(kill)
                    trial.live_and_die(server)
    for save in folder.glob(f"*{SUFFIX}"):
        assert replay(record_from(save)).matches
    return trial.tally
