"""Prices, and how trade and time move them."""

from collections.abc import Iterable

from entrepot.core.ids import GoodId, Seat
from entrepot.core.numbers import sign, trunc_div
from entrepot.kernel import World, clamp
from entrepot.systems.europe.events import PriceChanged
from entrepot.systems.europe.quirks import is_original
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules, Quirk
from entrepot.systems.europe.state import Europe, Port


def has_port(world: World, seat: Seat) -> bool:
    """Whether it has prices at all. They outlast the port's closing."""
    return seat in world.of(Europe).ports


def port_of(world: World, seat: Seat) -> Port:
    return world.of(Europe).ports[seat]


def is_open(world: World, seat: Seat) -> bool:
    nation = world.nation(seat)
    port = world.of(Europe).ports.get(seat)
    return port is not None and not (port.displaced or nation.has_declared or nation.out)


def bid_at(price: int) -> int:
    return max(0, price - 1)


def bid(world: World, seat: Seat, good: GoodId) -> int:
    return bid_at(port_of(world, seat).quotes[good].price)


def ask(world: World, seat: Seat, good: GoodId) -> int:
    return port_of(world, seat).quotes[good].price + world.rules.goods[good].extra


def ports_in(world: World, market: str) -> list[Port]:
    return [port for port in world.of(Europe).ports.values() if port.market == market]


def push_of(world: World, seat: Seat, good: GoodId, tons: int) -> int:
    rules = world.of(EuropeRules).market
    human = world.nation(seat).unaided
    percent = rules.push_percent[world.level] if human else rules.computer_push_percent
    return tons * world.rules.goods[good].weight + trunc_div(percent * tons, 100)


def record_sale(world: World, seat: Seat, good: GoodId, tons: int) -> None:
    seller = port_of(world, seat)
    seller.quotes[good].net_sold += tons
    push = push_of(world, seat, good, tons)
    for port in ports_in(world, seller.market):
        port.quotes[good].counter += world.effects(port.seat).apply(EuropeEffect.SALE_PUSH, push)


def record_purchase(world: World, seat: Seat, good: GoodId, tons: int) -> None:
    buyer = port_of(world, seat)
    buyer.quotes[good].net_sold -= tons
    push = push_of(world, seat, good, tons)
    for port in ports_in(world, buyer.market):
        port.quotes[good].counter -= push


def _volumes_of(world: World, market: str) -> dict[GoodId, int]:
    """The tons of each good that weigh on a market's demand."""
    volumes = dict(world.of(Europe).memory[market])
    for port in ports_in(world, market):
        for good, quote in port.quotes.items():
            if quote.net_sold > 0:
                volumes[good] += quote.net_sold
    return volumes


def targets_of(world: World, volumes: dict[GoodId, int]) -> dict[GoodId, int]:
    """The price that each grouped good is pulled toward: the scarcer in its group, the higher."""
    targets = {}
    for name, group in world.of(EuropeRules).market.groups.items():
        counted = {
            good: volumes[good] // group.volume_divisors.get(good, 1)
            for good, row in world.rules.goods.items()
            if row.group == name
        }
        total = max(1, sum(counted.values()))
        for good, volume in counted.items():
            bonus = sum(world.year < year for year in group.bonus_before.get(good, ()))
            targets[good] = group.target_factor * total // max(1, volume) + bonus
    return targets


def update_port(world: World, seat: Seat) -> None:
    """The update of all goods that opens a nation's turn."""
    port = port_of(world, seat)
    port.bought_this_turn.clear()
    port.sold_this_turn.clear()
    _update(world, port, world.rules.goods, instant=False)


def update_after_trade(world: World, seat: Seat, good: GoodId) -> None:
    """Only a human seat's prices answer a ship's trade at once."""
    if world.nation(seat).unaided:
        _update(world, port_of(world, seat), [good], instant=True)


def _update(world: World, port: Port, goods: Iterable[GoodId], instant: bool) -> None:
    volumes = _volumes_of(world, port.market)
    if _keeps_time(world, port) and (not instant or is_original(world, Quirk.ENGLAND_FADE)):
        memory = world.of(Europe).memory[port.market]
        for good, volume in volumes.items():
            memory[good] -= volume // world.of(EuropeRules).market.fade
    targets = targets_of(world, volumes)
    for good in goods:
        before = port.quotes[good].price
        _move_price(world, port, good, targets.get(good), instant)
        if port.quotes[good].price != before and world.nation(port.seat).unaided:
            _announce(world, port, good, before)


def shift_price(world: World, seat: Seat, good: GoodId, by: int) -> None:
    port, row = port_of(world, seat), world.rules.goods[good]
    before = port.quotes[good].price
    port.quotes[good].price = clamp(before + by, row.min, row.max)
    if port.quotes[good].price != before and world.nation(seat).unaided:
        _announce(world, port, good, before)


def _keeps_time(world: World, port: Port) -> bool:
    """Whether this is the port whose updates fade its market's memory."""
    ports = ports_in(world, port.market)
    if world.of(EuropeRules).market.fade_passes_on or not is_original(world, Quirk.ENGLAND_FADE):
        ports = [other for other in ports if other is port or is_open(world, other.seat)]
    return port is ports[0]


def _move_price(world: World, port: Port, good: GoodId, target: int | None, instant: bool) -> None:
    rules = world.of(EuropeRules).market
    row = world.rules.goods[good]
    quote = port.quotes[good]
    if target is not None:
        pull = (row.rise + row.fall) // 2 * rules.groups[row.group].pull
        quote.counter += sign(quote.price - target) * pull
    drift = row.drift
    if world.turn % 2:
        drift = world.effects(port.seat).apply(EuropeEffect.ODD_TURN_DRIFT, drift)
    quote.counter += drift
    if quote.counter <= -rules.counter_step * row.rise:
        quote.counter += rules.counter_step * row.rise
        if quote.price < row.max:
            quote.price += 1
    if quote.counter >= rules.counter_step * row.fall:
        quote.counter -= rules.counter_step * row.fall
        if quote.price > row.min:
            quote.price -= 1
    if instant:
        quote.counter -= drift
    if good in rules.capped_for_computers and not world.nation(port.seat).unaided:
        quote.price = min(quote.price, rules.computer_cap[world.level])


def _announce(world: World, port: Port, good: GoodId, before: int) -> None:
    now = bid(world, port.seat, good)
    changes = port.history.setdefault(good, [(max(0, world.turn - 1), before - 1)])
    if len(changes) > 1 and changes[-1][0] == world.turn:
        changes.pop()
    changes.append((world.turn, now))
    movement = "risen" if port.quotes[good].price > before else "fallen"
    world.emit(PriceChanged(port.seat, good, now, movement))
