"""Tulip mania: a market in bulb contracts that climbs until it crashes."""

from entrepot.core.ids import Seat
from entrepot.core.numbers import trunc_div
from entrepot.kernel import Command, Refusal, World, ceil_div, clamp, plus_percent
from entrepot.kernel.refusals import check_gold, check_range
from entrepot.systems.crises.events import BulbsCrashed, BulbsTraded, CrisisPassed
from entrepot.systems.crises.rules import TULIPS, CrisisRules
from entrepot.systems.crises.state import Crisis, Speculator
from entrepot.systems.demand.state import Commerce
from entrepot.systems.europe.market import is_open
from entrepot.systems.europe.refusals import check_open

REGRET = f"crises.{TULIPS}.regret"


def is_booming(world: World) -> bool:
    return bool(world.of(Crisis).prices) and world.of(Crisis).crashed is None


def position_of(world: World, seat: Seat) -> Speculator:
    """For reading only: it is not kept for a seat that has never placed an order."""
    return world.of(Crisis).speculators.get(seat) or Speculator()


def crash_percent(world: World) -> int:
    """The chance that the market crashes when this turn ends."""
    rules = world.of(CrisisRules).tulip_mania
    turns_traded = len(world.of(Crisis).prices) - 1
    return min(100, rules.first_crash_percent + rules.crash_percent_step * turns_traded)


def regret_for(world: World, loss: int) -> int:
    """The happiness that such a loss costs each homeland city."""
    rules = world.of(CrisisRules).tulip_mania
    return clamp(ceil_div(loss, rules.loss_per_regret), 0, rules.most_regret)


def run_mania(world: World) -> None:
    crisis, rules = world.of(Crisis), world.of(CrisisRules).tulip_mania
    if not crisis.prices:
        crisis.prices.append(rules.first_price)
        world.of(Commerce).luxury_percent = rules.boom_luxury_percent
    elif crisis.crashed is not None:
        if world.turn >= crisis.crashed + rules.slump_turns:
            _recover(world)
    elif world.dice("crises").chance(crash_percent(world), 100):
        _crash(world)
    else:
        _settle_orders(world)


def _settle_orders(world: World) -> None:
    """The orders move the price first, and then all are filled at it."""
    crisis, rules = world.of(Crisis), world.of(CrisisRules).tulip_mania
    last = crisis.prices[-1]
    for seat, speculator in crisis.speculators.items():
        affordable = _affordable(world, seat, speculator.order, last)
        speculator.order = affordable if is_open(world, seat) else 0
    net_buying = sum(speculator.order for speculator in crisis.speculators.values())
    swing = trunc_div(net_buying, rules.contracts_per_point)
    climb = world.dice("crises").roll(*rules.climb)
    price = max(1, plus_percent(last, climb + clamp(swing, -rules.most_swing, rules.most_swing)))
    crisis.prices.append(price)
    for seat, speculator in crisis.speculators.items():
        filled = _affordable(world, seat, speculator.order, price)
        speculator.order = 0
        if filled:
            speculator.contracts += filled
            speculator.outlay += filled * price
            world.nation(seat).gold -= filled * price
            world.emit(BulbsTraded(seat, "bought" if filled > 0 else "sold", abs(filled), price))


def _affordable(world: World, seat: Seat, order: int, price: int) -> int:
    return min(order, max(0, world.nation(seat).gold) // price)


def _crash(world: World) -> None:
    crisis = world.of(Crisis)
    crisis.crashed = world.turn
    crisis.prices.append(0)
    world.of(Commerce).luxury_percent = world.of(CrisisRules).tulip_mania.slump_luxury_percent
    for nation in world.powers():
        speculator = position_of(world, nation.seat)
        loss = max(0, speculator.outlay)
        world.emit(BulbsCrashed(nation.seat, speculator.contracts, loss))
        speculator.contracts = speculator.order = 0
        for city in world.colonies_of(nation.seat):
            if world.is_home(nation.seat, city.tile):
                for _ in range(regret_for(world, loss)):
                    world.grant(city, REGRET)


def _recover(world: World) -> None:
    world.of(Commerce).luxury_percent = 100
    for settlement in world.state.settlements.values():
        while REGRET in settlement.grants:
            world.revoke(settlement, REGRET)
    world.of(Crisis).over = True
    world.emit(CrisisPassed(0, TULIPS))


class NoBulbMarket(Refusal, frozen=True): ...


class OrderBulbs(Command, frozen=True):
    """Set this turn's order for bulb contracts: to buy, or if negative to sell; 0 withdraws it."""

    contracts: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not is_booming(world):
            return NoBulbMarket()
        held = position_of(world, seat).contracts
        most = world.of(CrisisRules).tulip_mania.most_per_order
        cost = max(0, self.contracts) * world.of(Crisis).prices[-1]
        return (
            check_open(world, seat)
            or check_range("order", self.contracts, -held, most)
            or check_gold(world.nation(seat).gold, cost)
        )

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Crisis).speculators.setdefault(seat, Speculator()).order = self.contracts
