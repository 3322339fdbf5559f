"""Brings the JSON in older saves up to the present format, each part as it is read.

To change the shape of a part: raise FORMAT_VERSION, and add a step under the old version that
edits the decoded JSON in place. Defaults are not saved, so changing one needs a step too.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import reduce
from itertools import permutations
from operator import getitem
from typing import Any, Literal

import msgspec

from entrepot.rulesets.loader import load_rules

Document = dict[str, Any]
Part = Literal["state", "rules", "head", "message", "table", "chat"]

FORMAT_VERSION = 2

_TOPICS_OF_1 = {
    "demand": "trade",
    "europe_events": "port",
    "relics": "faith",
    "treaties": "diplomacy",
    "crises": "crisis",
    "peoples_events": "peoples",
}


def _state_of_1(state: Document) -> None:
    congresses = {}
    for nation in state.get("nations", []):
        if nation.pop("human", False):
            nation |= {"controller": "person", "handicap": "none", "thorough": True}
        if congress := nation.pop("congress", None):
            congresses[nation["seat"]] = congress
    # Its other advantages in battle, those of revanchism, follow from the crisis.
    rallies = [
        {key: advantage[key] for key in ("seat", "tile", "percent", "until")}
        for advantage in state.get("war", {}).pop("advantages", [])
        if "tile" in advantage
    ]
    _hauls_of_1(state)
    _ruins_of_1(state)
    _league_of_1(state)
    religions = state.get("faith", {}).get("religions", {})
    for creed, religion in religions.items():
        if religion.pop("has_neighbour", False):
            religion["neighbour"] = next((other for other in religions if other != creed), creed)
    for question in state.get("questions", []):
        _deal_of_1(question)
    state["congress"] = {"seats": congresses}
    state["outposts"] = {"charters": state.pop("charters", {}), "rallies": rallies}


def _hauls_of_1(state: Document) -> None:
    units, europe = state.get("units", {}), state.get("europe", {})
    for unit, voyage in state.get("shipping", {}).pop("voyages", {}).items():
        if unit in units:
            units[unit]["haul"] = voyage | {"lost": int(voyage.get("lost", False))}
    for unit, run in europe.pop("runs", {}).items():
        if units.get(unit, {}).get("automation") == "route":
            route = europe["ports"][str(units[unit]["seat"])]["routes"][str(run["route"])]
            stop = (run.get("stop", 0) + run.get("dealt", False)) % len(route["stops"])
            units[unit].setdefault("haul", {}).update(route=run["route"], stop=stop)


def _ruins_of_1(state: Document) -> None:
    """A ruin could be repaired. The hammers spent on that go toward building over it."""
    for settlement in state.get("settlements", {}).values():
        ruins = settlement.get("city", {}).get("ruins", [])
        cover = ["district"] * any(not ruin.get("building") for ruin in ruins)
        queue = settlement.get("queue", [])
        settlement["queue"] = [
            p for each in queue for p in (cover if each == "rebuilding" else [each])
        ]
        if settlement.get("project") == "rebuilding":
            settlement["project"] = "".join(cover)
        if settlement.get("bought") == "rebuilding":
            del settlement["bought"]


def _league_of_1(state: Document) -> None:
    """The city-states shared one seat. The first keeps it, and the others are seated last."""
    geography, nations = state.get("geography", {}), state.get("nations", [])
    if (seat := geography.pop("city_states", -1)) < 0:
        return
    league, seats = nations[seat], [seat]
    cities = [each for each in state.get("settlements", {}).values() if each["seat"] == seat]
    league["gold"], left = divmod(league.get("gold", 0), len(cities) or 1)
    pattern = deepcopy(league)
    league["gold"] += left
    for place, city in enumerate(cities):
        if place:
            seats.append(len(nations))
            nations.append(deepcopy(pattern) | {"seat": seats[-1]})
            _hand_over_1(state, city, seat, seats[-1])
        names = {"name": f"Free City of {city['name']}", "adjective": city["name"]}
        nations[seats[-1]] |= {"id": f"city_state_{place + 1}", "capital": city["id"], **names}
    for one, other in permutations(seats, 2):
        nations[one].setdefault("stances", {})[str(other)] = "peace"
    geography["city_states"] = seats


def _hand_over_1(state: Document, city: Document, league: int, seat: int) -> None:
    sightings = [
        n.get("chart", {}).get("sites", {}).get(str(city["tile"])) for n in state["nations"]
    ]
    guards = [unit for unit in state.get("units", {}).values() if unit.get("tile") == city["tile"]]
    marks = [
        mark for mark in state.get("chronicle", {}).get("marks", []) if mark["tile"] == city["tile"]
    ]
    for held in (city, *filter(None, sightings), *guards, *marks):
        if held["seat"] == league:
            held["seat"] = seat
    dealings = state.get("war", {}).get("dealings", {})
    for table in (dealings, *dealings.values(), *(n.get("stances", {}) for n in state["nations"])):
        if str(league) in table:
            table[str(seat)] = deepcopy(table[str(league)])


# What its rules lacked for play that has been added since. Its scoring stays as it was.
_ADDED_SINCE_1 = """
    towns unit_types.militia unit_types.visitor outposts.visitor outposts.visit_patience
    warehouses.outpost_slots faith.conversion.land_steps start.city_states
    diplomacy.deeds.befriended diplomacy.deeds.broke_word diplomacy.deeds.conquered
    diplomacy.relations.pledge cities.watch diplomacy.befriending.yields colonial_war.prospects
    colonial_war.tiles_per_doubt colonial_war.specialists_per_deposit
"""


def _rules_of_1(rules: Document) -> None:
    rules["cities"].pop("most_ruin_unhappiness")
    rules["cities"]["works"].pop("rebuilding", None)
    rules["unrest"]["carried_turns"] = rules["unrest"].pop("plague_turns")
    del rules["start"]["city_states"]["adjective"]
    if "cities" not in rules["systems"]:
        return
    rules["systems"].append("towns")
    today = msgspec.to_builtins(load_rules("exploration"))
    for path in _ADDED_SINCE_1.split():
        *tables, key = path.split(".")
        reduce(getitem, tables, rules)[key] = reduce(getitem, tables, today)[key]


def _deal_of_1(question: Document) -> None:
    if question["kind"] == "peace_deal_proposed":
        question |= {"kind": "deal", "peace": True}
    elif question["kind"] == "envoy_waiting":
        topic = question["topic"]
        question |= {
            "kind": "deal",
            "topic": None if question.pop("agreed", False) else topic,
            "demanded": {"gold": question.pop("gold", 0)},
            "peace": topic == "treaty",
            "recall": {"recall_privateers": "privateers", "withdraw": "troops"}.get(topic),
        }


def _message_of_1(message: Document) -> None:
    if topic := message.get("topic"):
        message["topic"] = _TOPICS_OF_1.get(topic, topic)


# The tables of format 1 are moved by `format1`.
STEPS: dict[int, dict[Part, Callable[[Document], None]]] = {
    1: {"state": _state_of_1, "rules": _rules_of_1, "message": _message_of_1}
}


def migrate(part: Part, document: Document, version: int) -> None:
    for old in range(version, FORMAT_VERSION):
        if step := STEPS[old].get(part):
            step(document)
