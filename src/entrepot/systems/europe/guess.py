"""A bot knows its own port, and the counters behind its prices only with open books."""

from entrepot.core.ids import Seat
from entrepot.kernel import FREE_COLONIST, World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.europe.state import Europe, Port, Quote


def guess_europe(world: World, seat: Seat) -> None:
    europe, own = world.of(Europe), own_ids(world, seat)
    for table in (europe.left_from, europe.bound_for_port, europe.exports):
        keep(table, own)
    mine, is_open = europe.ports.get(seat), world.state.options.open_books
    for memory in () if is_open else europe.memory.values():
        memory.update(dict.fromkeys(memory, 0))
    for quote in mine.quotes.values() if mine and not is_open else ():
        quote.counter = 0
    for other, port in europe.ports.items():
        if other != seat:
            goods = world.rules.goods
            europe.ports[other] = Port(
                other,
                port.market,
                world.nation(other).capital if port.city else 0,
                quotes={good: Quote(goods[good].start[0]) for good in port.quotes},
                candidates=[FREE_COLONIST for _ in port.candidates],
                royal_force=dict.fromkeys(port.royal_force, 0),
            )
