"""What the built-in bots share."""

from collections.abc import Callable, Iterator
from typing import Any

from entrepot.host.api import Game

Order = dict[str, Any]
END: Order = {"do": "end_turn"}
TROOPS = ("soldier", "dragoon", "artillery", "damaged_artillery")
AT_HOME = ("questions", "settlements", "explorers", "ships", "faith", "studies")
"""The parts of a realm that need next to no gold."""
_PASSAGE_AND_KIT = 450
_MOST_HIRED = 5
_TURNS: dict[object, tuple[object, Iterator[Order]]] = {}


def next_order(game: Game, orders: Callable[[Game], Iterator[Order]]) -> Order:
    """Goes through `orders` once a turn, passing over any that is no longer allowed."""
    if game.view("question"):
        return game.legal()[0]
    turn = (game, game.turn, game.nation)
    if orders not in _TURNS or _TURNS[orders][0] != turn:
        _TURNS[orders] = turn, orders(game)
    return next((order for order in _TURNS[orders][1] if not game.check(order)), END)


def hire(game: Game, role: str, gold_kept: int = 0) -> Iterator[Order]:
    """Whoever waits on the docks, and then recruits for as long as the gold lasts."""
    for _ in range(_MOST_HIRED):
        yield from (each for each in game.legal(do="equip_on_docks") if each["role"] == role)
        yield from game.legal(do="enter_city")
        if game.view("standing")["gold"] < _PASSAGE_AND_KIT + gold_kept:
            return
        yield {"do": "recruit", "slot": 0}


def raise_horse(game: Game) -> Iterator[Order]:
    yield {"do": "ask_for_grant"}
    yield from hire(game, "dragoon")


def raise_guns(game: Game) -> Iterator[Order]:
    yield {"do": "ask_for_grant"}
    yield {"do": "buy_units", "type": "artillery"}
    yield from game.legal(do="enter_city")


def steps(chart: Any, a: int, b: int) -> int:
    (ay, ax), (by, bx) = divmod(a, chart["width"]), divmod(b, chart["width"])
    return int(max(min(abs(ax - bx), chart["width"] - abs(ax - bx)), abs(ay - by)))


def foreign_cities(game: Game, chart: Any) -> list[Any]:
    """Those of the other players, the nearest to its own first."""
    rivals = {each["seat"] for each in game.view("rivals")["rivals"]}
    home = [site["tile"] for site in game.view("settlements")][:1]
    cities = [s for s in chart["sites"] if s["seat"] in rivals and s["kind"] == "colony"]
    return sorted(cities, key=lambda city: [steps(chart, city["tile"], tile) for tile in home])


def storm(game: Game, together: int = 1) -> Iterator[Order]:
    """March on the nearest city once there are so many troops, and attack when they have come."""
    chart, seat = game.view("map"), game.view("status")["seat"]
    army = [u for u in chart["units"] if u["seat"] == seat and u["type"] in TROOPS]
    cities = foreign_cities(game, chart)
    if not cities or len(army) < together:
        return
    city = cities[0]["tile"]
    for unit in army:
        if unit["idle"] and steps(chart, unit["tile"], city) > 1:
            yield {"do": "go_to", "unit": unit["id"], "to": city}
    places = {unit["id"]: unit["tile"] for unit in game.view("map")["units"]}
    come = [u["id"] for u in army if u["id"] in places and steps(chart, places[u["id"]], city) <= 1]
    if 3 * len(come) >= 2 * together:
        yield from ({"do": "attack", "unit": unit, "tile": city} for unit in come)


def offer(game: Game, other: int, offered: Order) -> Iterator[Order]:
    """For as much as they say that they would give."""
    bargain = game.view("bargain", other=other, offered=offered, demanded={})
    if bargain and (bargain["fair"] or bargain["agrees"]):
        terms = bargain["fair"] or {"offered": offered, "demanded": {}}
        deal = {"do": "propose_deal", "other": other} | {
            side: terms[side] for side in ("offered", "demanded")
        }
        if not terms["offered"].get("gold"):
            yield deal
