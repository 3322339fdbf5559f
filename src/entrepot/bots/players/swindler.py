"""A treaty-breaker. It takes a city, sells it back with a peace, and attacks again in the truce."""

from collections.abc import Iterator

from entrepot.bots.tricks import AT_HOME, Order, next_order, offer, raise_horse, storm
from entrepot.host.api import Game

DELEGATED = (*AT_HOME, "settling")
_KEPT = 3
_ARMS_FROM = 20


def play(game: Game) -> Order:
    return next_order(game, orders)


def orders(game: Game) -> Iterator[Order]:
    own = game.view("settlements")
    for rival in (
        game.view("diplomacy")["rivals"]
        if game.turn % 3 == 0 and game.legal(do="propose_deal")
        else ()
    ):
        if rival["table"]:
            for site in rival["table"]["ours"]["settlements"][-1:] if len(own) > _KEPT else ():
                yield from offer(game, rival["seat"], {"settlements": [site["id"]]})
            if rival["at_war"]:
                yield from offer(game, rival["seat"], {"gold_a_turn": 100})
    if game.turn >= _ARMS_FROM:
        yield from raise_horse(game)
        yield from storm(game, together=6)
