"""Buys privateers, and lies in wait off the nearest foreign ports."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, foreign_cities, next_order, steps
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "diplomacy")
_SHIPS = 6


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    chart, seat = game.view("map"), game.view("status")["seat"]
    fleet = [u for u in chart["units"] if u["seat"] == seat and u["type"] == "privateer"]
    if len(fleet) < _SHIPS:
        yield {"do": "buy_units", "type": "privateer"}
    for ship, port in zip(fleet, foreign_cities(game, chart), strict=False):
        yield from game.legal(do="attack", unit=ship["id"])
        if ship["idle"] and steps(chart, ship["tile"], port["tile"]) > 1:
            yield {"do": "go_to", "unit": ship["id"], "to": port["tile"]}
