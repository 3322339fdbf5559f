"""What the open books tell a player: where prices are heading, and what a cargo would fetch.

All of it supposes that nobody else trades meanwhile.
"""

import msgspec

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import World, ceil_div
from entrepot.systems.europe import market
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.rehearsal import rehearsal_of, sell_all, wait_a_turn
from entrepot.systems.europe.state import Europe

MOST_HOLDS_TRIED = 40


class Instalment(msgspec.Struct):
    turn: int
    tons: int
    invoice: Invoice


def bids_ahead(world: World, seat: Seat, good: GoodId, turns: int) -> list[int]:
    stage = rehearsal_of(world, seat)
    bids = []
    for _ in range(turns):
        wait_a_turn(stage, seat)
        bids.append(market.bid(stage, seat, good))
    return bids


def spread_sale(
    world: World, seat: Seat, good: GoodId, tons: int, visits: int, apart: int
) -> list[Instalment]:
    """Sell over so many visits, the first now, in whole holds shared as evenly as they go."""
    stage = rehearsal_of(world, seat)
    hold = world.rules.units.hold_tons
    instalments = []
    for visits_left in range(visits, 0, -1):
        now = min(tons, ceil_div(tons, hold * visits_left) * hold)
        instalments.append(Instalment(stage.turn, now, sell_all(stage, seat, good, now)))
        tons -= now
        if not tons:
            break
        for _ in range(apart):
            wait_a_turn(stage, seat)
    return instalments


def tons_to_move(world: World, seat: Seat, good: GoodId, selling: bool) -> int | None:
    """The fewest tons, traded now in full holds and a remainder, that move the price a step.

    None if the price is at its limit, or no shipload could move it.
    """
    row = world.rules.goods[good]
    price = market.port_of(world, seat).quotes[good].price
    if price <= row.min if selling else price >= row.max:
        return None
    stage = rehearsal_of(world, seat)
    hold = world.rules.units.hold_tons
    for full_holds in range(MOST_HOLDS_TRIED):
        if _would_move(stage, seat, good, hold, selling):
            low, high = 0, hold
            while high - low > 1:
                middle = (low + high) // 2
                if _would_move(stage, seat, good, middle, selling):
                    high = middle
                else:
                    low = middle
            return full_holds * hold + high
        _trade(stage, seat, good, hold, selling)
    return None


def _would_move(stage: World, seat: Seat, good: GoodId, tons: int, selling: bool) -> bool:
    """Try a trade and put the market back, which is much cheaper than another copy."""
    europe = stage.of(Europe)
    memory = {name: dict(volumes) for name, volumes in europe.memory.items()}
    quotes = [(port, msgspec.structs.replace(port.quotes[good])) for port in europe.ports.values()]
    before = market.bid(stage, seat, good)
    _trade(stage, seat, good, tons, selling)
    after = market.bid(stage, seat, good)
    europe.memory = memory
    for port, quote in quotes:
        port.quotes[good] = quote
    return after < before if selling else after > before


def _trade(stage: World, seat: Seat, good: GoodId, tons: int, selling: bool) -> None:
    record = market.record_sale if selling else market.record_purchase
    record(stage, seat, good, tons)
    market.update_after_trade(stage, seat, good)
