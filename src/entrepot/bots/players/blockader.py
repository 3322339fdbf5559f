"""Buys privateers, and lies in wait off the nearest foreign ports."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, END, Order, foreign_cities, steps
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling", "port", "budget", "diplomacy")
_SHIPS = 6


def play(game: Game) -> Order:
    return next(orders(game), END)


def orders(game: Game) -> Iterator[Order]:
    if game.view("question"):
        yield game.legal()[0]
    chart, seat = game.view("map"), game.view("status")["seat"]
    fleet = [u for u in chart["units"] if u["seat"] == seat and u["type"] == "privateer"]
    if len(fleet) < _SHIPS:
        yield from (each for each in game.legal(do="buy_units") if each["type"] == "privateer")
    ports = foreign_cities(game, chart) if fleet else []
    for ship, port in zip(fleet, ports, strict=False):
        yield from game.legal(do="attack", unit=ship["id"])
        voyage = {"do": "go_to", "unit": ship["id"], "to": port["tile"]}
        if ship["idle"] and steps(chart, ship["tile"], port["tile"]) > 1 and not game.check(voyage):
            yield voyage
        yield from game.legal(do="skip", unit=ship["id"]) if ship["idle"] else ()
