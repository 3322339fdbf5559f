"""Trades tried out on a copy of the markets, by the functions that make real ones."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import World
from entrepot.kernel.state import saved_state
from entrepot.systems.europe import invoices, market
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.state import Europe


def rehearsal_of(world: World, seat: Seat) -> World:
    """A world that holds only the seat's market, and can be traded in without harm."""
    name = market.port_of(world, seat).market
    ports = {
        port.seat: replace(port, history={}, routes={}, lanes=[])
        for port in market.ports_in(world, name)
    }
    europe = Europe(memory={name: world.of(Europe).memory[name]}, ports=ports)
    state = saved_state()(
        seed=world.state.seed,
        difficulty=world.state.difficulty,
        map=world.map,
        options=world.state.options,
        turn=world.turn,
        nations=[replace(nation) for nation in world.state.nations],
    )
    stage = World(state, world.rules)
    copy = msgspec.msgpack.decode(msgspec.msgpack.encode(europe), type=Europe)
    stage.of(Europe).memory, stage.of(Europe).ports = copy.memory, copy.ports
    return stage


def wait_a_turn(stage: World, seat: Seat) -> None:
    """Run the updates between this turn of the seat and its next."""
    seats = [other for other in stage.of(Europe).ports if market.is_open(stage, other)]
    for other in seats:
        if other > seat:
            market.update_port(stage, other)
    stage.state.turn += 1
    for other in seats:
        if other <= seat:
            market.update_port(stage, other)


def sell_all(stage: World, seat: Seat, good: GoodId, tons: int) -> Invoice:
    holds = invoices.holds_of(stage, tons)
    return total_of(invoices.sell_hold(stage, seat, good, hold) for hold in holds)


def _buy_all(stage: World, seat: Seat, good: GoodId, tons: int) -> Invoice:
    holds = invoices.holds_of(stage, tons)
    return total_of(invoices.buy_hold(stage, seat, good, hold) for hold in holds)


def quote_purchase(world: World, seat: Seat, good: GoodId, tons: int) -> int:
    if tons <= world.rules.units.hold_tons or not world.nation(seat).unaided:
        return invoices.purchase_cost(world, seat, good, tons)
    return -_buy_all(rehearsal_of(world, seat), seat, good, tons).gross


def total_of(parts: Iterable[Invoice]) -> Invoice:
    listed = list(parts)
    gross = sum(part.gross for part in listed)
    tax = sum(part.tax for part in listed)
    return Invoice(gross, tax, gross - tax)
