"""Brings the JSON in older saves up to the present format, each part as it is read.

To change the shape of a part: raise FORMAT_VERSION, and add a step under the old version that
edits the decoded JSON in place. Defaults are not saved, so changing one needs a step too.
"""

from collections.abc import Callable
from typing import Any, Literal

Document = dict[str, Any]
Part = Literal["state", "rules", "head", "message"]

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
            nation |= {"controller": "person", "handicap": "none"}
        if congress := nation.pop("congress", None):
            congresses[nation["seat"]] = congress
    # Its other advantages in battle, those of revanchism, follow from the crisis.
    rallies = [
        {key: advantage[key] for key in ("seat", "tile", "percent", "until")}
        for advantage in state.get("war", {}).pop("advantages", [])
        if "tile" in advantage
    ]
    _hauls_of_1(state)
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
    1: {"state": _state_of_1, "message": _message_of_1}
}


def migrate(part: Part, document: Document, version: int) -> None:
    for old in range(version, FORMAT_VERSION):
        if step := STEPS[old].get(part):
            step(document)
