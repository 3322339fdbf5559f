"""Giving nations their ports."""

from copy import deepcopy

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import World, clamp
from entrepot.systems.europe import market
from entrepot.systems.europe.candidates import deal_first_candidates
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import Europe, Port, Quote


def open_ports(world: World) -> None:
    """For a new game, once each power has its homeland and capital, if it is to have them."""
    europe = world.of(Europe)
    prices: dict[str, dict[GoodId, int]] = {}
    start = world.of(EuropeRules).royal_force.start
    for nation in world.powers():
        if nation.homeland not in prices:
            prices[nation.homeland] = _open_market(world, nation.homeland)
        europe.ports[nation.seat] = Port(
            nation.seat,
            market=nation.homeland,
            city=nation.capital,
            quotes={good: Quote(price) for good, price in prices[nation.homeland].items()},
            royal_force={type: counts[world.level] for type, counts in start.items()},
        )
        deal_first_candidates(world, nation.seat)


def _open_market(world: World, name: str) -> dict[GoodId, int]:
    """Roll a market's memory, and return the prices that all its ports start with."""
    rules = world.of(EuropeRules).market
    dice = world.dice("europe")
    memory = {good: dice.roll(*rules.memory) for good in world.rules.goods}
    world.of(Europe).memory[name] = memory
    targets = market.targets_of(world, memory)
    prices = {}
    for good, row in world.rules.goods.items():
        at_target = good in targets and rules.groups[row.group].starts_at_target
        prices[good] = clamp(
            targets[good] if at_target else dice.roll(*row.start), row.min, row.max
        )
    return prices


def inherit_prices(world: World, seat: Seat, parent: Seat) -> None:
    """A seat that breaks away from another keeps its prices, for its custom houses."""
    source = market.port_of(world, parent)
    quotes = {good: Quote(quote.price) for good, quote in source.quotes.items()}
    history = deepcopy(source.history)
    world.of(Europe).ports[seat] = Port(seat, source.market, quotes=quotes, history=history)


def quote_new_goods(world: World) -> None:
    """For goods that the rules have gained since the ports opened."""
    europe = world.of(Europe)
    for good, row in world.rules.goods.items():
        for memory in europe.memory.values():
            memory.setdefault(good, world.of(EuropeRules).market.memory[0])
        for port in europe.ports.values():
            port.quotes.setdefault(good, Quote(row.start[0]))
