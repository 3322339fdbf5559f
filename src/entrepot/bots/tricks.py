"""Orders that the built-in bots share. Each stops being legal once it is given."""

from collections.abc import Iterator
from typing import Any

from entrepot.host.api import Game

Order = dict[str, Any]
END: Order = {"do": "end_turn"}
TROOPS = ("soldier", "dragoon", "artillery", "damaged_artillery")
AT_HOME = ("questions", "settlements", "explorers", "ships", "faith", "studies")
"""The parts of a realm that need next to no gold."""
_KIT = 330


def raise_horse(game: Game) -> Iterator[Order]:
    """On all the gold there is, and all that the King will grant."""
    yield from game.legal(do="ask_for_grant")
    yield from (each for each in game.legal(do="equip_on_docks") if each["role"] == "dragoon")
    yield from game.legal(do="enter_city")
    if game.view("standing")["gold"] >= 2 * _KIT:
        yield from game.legal(do="recruit")


def raise_guns(game: Game) -> Iterator[Order]:
    yield from game.legal(do="ask_for_grant")
    yield from (each for each in game.legal(do="buy_units") if each["type"] == "artillery")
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
    if sum(steps(chart, unit["tile"], city) <= 1 for unit in army) >= (2 * together + 2) // 3:
        yield from (each for each in game.legal(do="attack") if each["tile"] == city)
    for unit in (each for each in army if each["idle"]):
        march = {"do": "go_to", "unit": unit["id"], "to": city}
        if steps(chart, unit["tile"], city) > 1 and game.check(march) is None:
            yield march
        yield from game.legal(do="skip", unit=unit["id"])


def offer(game: Game, other: int, offered: Order) -> Iterator[Order]:
    """For as much as they say that they would give."""
    bargain = game.view("bargain", other=other, offered=offered, demanded={})
    if bargain and (bargain["fair"] or bargain["agrees"]):
        terms = bargain["fair"] or {"offered": offered, "demanded": {}}
        deal = {"do": "propose_deal", "other": other} | {
            side: terms[side] for side in ("offered", "demanded")
        }
        if not terms["offered"].get("gold") and game.check(deal) is None:
            yield deal
