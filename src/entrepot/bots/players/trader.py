"""A greedy trader. It settles where it can, and ships whatever fills a hold."""

import random
from collections.abc import Iterator
from typing import Any

from entrepot.host.api import Game

_KEPT_AT_HOME = ("food", "lumber", "tools")
_LEAST_LOAD = 50
_CLASSIC_COLONIES = 2


def play(game: Game) -> dict[str, Any]:
    return next(orders(game))


def orders(game: Game) -> Iterator[dict[str, Any]]:
    """The best first. Each stops being legal once it is given, so the turn comes to an end."""
    if game.view("question"):
        yield game.legal()[0]
    yield from game.legal(do="sell_all_cargo")
    yield from game.legal(do="sail_from_port")
    yield from game.legal(do="supply_good")
    if game.view("standing")["settlements"] < _CLASSIC_COLONIES:
        yield from game.legal(do="found_settlement")
    yield from game.legal(do="join_settlement") if not game.legal(do="study") else ()
    for site in game.view("settlements"):
        if not site["is_outpost"] and not site["governor"]:
            yield {"do": "set_governor", "settlement": site["id"], "focus": "trade"}
    for load in game.legal(do="load_cargo"):
        if load["good"] not in _KEPT_AT_HOME and load["tons"] >= _LEAST_LOAD:
            yield load
    chart = game.view("map")
    for unit in (each for each in chart["units"] if each["idle"]):
        yield from _errands(game, unit)
    yield {"do": "end_turn"}


def _errands(game: Game, unit: dict[str, Any]) -> Iterator[dict[str, Any]]:
    own = game.legal(unit=unit["id"])
    kinds = {each["do"]: each for each in own}
    tasks = {each["task"]: each for each in own if each["do"] == "automate"}
    if "dump_cargo" in kinds and "sail_to_port" in kinds:
        yield kinds["sail_to_port"]
    yield from (tasks[task] for task in ("prospect", "ship") if task in tasks)
    if "move" in kinds and not game.view("settlements"):
        yield random.choice([each for each in own if each["do"] == "move"])
