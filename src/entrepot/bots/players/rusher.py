"""An opening rush: take the King's grant, mount whoever comes, and make for the nearest city."""

from collections.abc import Iterator
from typing import Any

from entrepot.host.api import Game

_TROOPS = ("soldier", "dragoon", "artillery")


def play(game: Game) -> dict[str, Any]:
    return next(orders(game))


def orders(game: Game) -> Iterator[dict[str, Any]]:
    if game.view("question"):
        yield game.legal()[0]
    if game.turn == 0:
        yield from game.legal(do="ask_for_grant")
    yield from (each for each in game.legal(do="equip_on_docks") if each["role"] == "dragoon")
    yield from game.legal(do="enter_city")
    chart, seat = game.view("map"), game.view("status")["seat"]
    cities = [s["tile"] for s in chart["sites"] if s["seat"] != seat and s["kind"] == "colony"]
    yield from (each for each in game.legal(do="attack") if each["tile"] in cities)

    def steps(a: int, b: int) -> int:
        (ay, ax), (by, bx) = divmod(a, chart["width"]), divmod(b, chart["width"])
        return int(max(abs(ax - bx), abs(ay - by)))

    for unit in (each for each in chart["units"] if each["idle"] and each["type"] in _TROOPS):
        for city in sorted(cities, key=lambda tile: steps(unit["tile"], tile))[:1]:
            march = {"do": "go_to", "unit": unit["id"], "to": city}
            if game.check(march) is None:
                yield march
            yield from game.legal(do="skip", unit=unit["id"])
    yield {"do": "end_turn"}
