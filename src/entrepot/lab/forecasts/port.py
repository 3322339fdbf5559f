"""What a series of trades and waits would do to a home port's prices."""

from collections.abc import Collection
from typing import Annotated

import msgspec
from msgspec import Meta

from entrepot.core.files import BadInput, suggestion
from entrepot.core.ids import GoodId, Seat
from entrepot.core.validation import Fault, Key
from entrepot.kernel import Nation, Ruleset, World
from entrepot.kernel.land import Map
from entrepot.kernel.nations import Handicap
from entrepot.kernel.state import saved_state
from entrepot.rulesets.loader import load_rules
from entrepot.systems.europe import invoices, market
from entrepot.systems.europe.invoices import Invoice
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import Europe, Port, Quote

USUAL_MEMORY = 800
USUAL_FINISHED_PRICE = 12
MOST_TURNS_WAITED = 20_000
NO_MONEY = Invoice(0, 0, 0)

Figure = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Step(msgspec.Struct, forbid_unknown_fields=True):
    sell: GoodId | None = None
    buy: GoodId | None = None
    tons: Annotated[int, Meta(ge=1, le=100)] | None = None
    by: str | None = None
    wait: Annotated[int, Meta(ge=0, le=MOST_TURNS_WAITED)] | None = None


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    steps: list[Step]
    difficulty: str = "conquistador"
    nation: str = "france"
    turn: Annotated[int, Meta(ge=0, le=100_000)] = 0
    tax: Annotated[int, Meta(ge=0, le=100)] = 0
    prices: dict[GoodId, Figure] = {}
    counters: dict[GoodId, Figure] = {}
    memory: dict[GoodId, Figure] = {}


class Outcome(msgspec.Struct):
    gross: int
    tax: int
    net: int
    bids: dict[GoodId, int]


class Forecast(msgspec.Struct):
    steps: list[Outcome]


def forecast(plan: Plan) -> Forecast:
    rules = load_rules("classic")
    _check_plan(plan, rules)
    world = _stage(plan, rules)
    seats = {nation.id: nation.seat for nation in world.state.nations}
    own = seats[plan.nation]
    outcomes = []
    for step in plan.steps:
        trader = seats[step.by or plan.nation]
        invoice = _play(world, trader, step)
        money = invoice if trader == own else NO_MONEY
        bids = {good: market.bid(world, own, good) for good in rules.goods}
        outcomes.append(Outcome(money.gross, money.tax, money.net, bids))
    return Forecast(outcomes)


def _play(world: World, trader: Seat, step: Step) -> Invoice:
    if step.sell and step.tons:
        return invoices.sell_hold(world, trader, step.sell, step.tons)
    if step.buy and step.tons:
        return invoices.buy_hold(world, trader, step.buy, step.tons)
    for _ in range(step.wait or 0):
        world.state.turn += 1
        for seat in world.of(Europe).ports:
            market.update_port(world, seat)
    return NO_MONEY


def _stage(plan: Plan, rules: Ruleset) -> World:
    """A game of nothing but the four ports."""
    nowhere = Map(1, 1, False, bytearray(1), bytearray(1), bytearray(1), bytearray(1), bytearray(1))
    state = saved_state()(seed=0, difficulty=plan.difficulty, map=nowhere, turn=plan.turn)
    world = World(state, rules)
    world.of(Europe).memory[""] = dict.fromkeys(rules.goods, USUAL_MEMORY) | plan.memory
    prices = _usual_prices(rules) | plan.prices
    for seat, nation in enumerate(rules.nations):
        handicap: Handicap = "none" if nation == plan.nation else "original"
        grants = [f"nations.{nation}"]
        state.nations.append(
            Nation(seat, nation, nation, handicap=handicap, tax=plan.tax, grants=grants)
        )
        quotes = {good: Quote(price, plan.counters.get(good, 0)) for good, price in prices.items()}
        world.of(Europe).ports[seat] = Port(seat, quotes=quotes)
    return world


def _usual_prices(rules: Ruleset) -> dict[GoodId, int]:
    groups = rules.of(EuropeRules).market.groups
    finished = [name for name, group in groups.items() if group.starts_at_target]
    return {
        good: USUAL_FINISHED_PRICE if row.group in finished else row.start[0]
        for good, row in rules.goods.items()
    }


def _check_plan(plan: Plan, rules: Ruleset) -> None:
    _check_name(("difficulty",), "difficulty", plan.difficulty, rules.difficulties)
    _check_name(("nation",), "nation", plan.nation, rules.nations)
    if plan.tax > rules.of(EuropeRules).tax.most:
        raise _fault(("tax",), f"the tax rate never passes {rules.of(EuropeRules).tax.most}")
    for table in ("prices", "counters", "memory"):
        for good in getattr(plan, table):
            _check_name((table, good), "good", good, rules.goods)
    for good, price in plan.prices.items():
        row = rules.goods[good]
        if not row.min <= price <= row.max:
            cause = f"the hidden price of {good} is from {row.min} to {row.max}, not {price}"
            raise _fault(("prices", good), cause)
    for place, step in enumerate(plan.steps):
        _check_step(("steps", place), step, plan, rules)
    if sum(step.wait or 0 for step in plan.steps) > MOST_TURNS_WAITED:
        raise _fault(("steps",), f"a plan may wait at most {MOST_TURNS_WAITED:,} turns in all")


def _check_step(key: Key, step: Step, plan: Plan, rules: Ruleset) -> None:
    verbs = [verb for verb in ("sell", "buy", "wait") if getattr(step, verb) is not None]
    if len(verbs) != 1:
        raise _fault(key, 'a step has exactly one of "sell", "buy" and "wait"')
    if step.wait is not None:
        if step.tons is not None or step.by is not None:
            raise _fault(key, 'a wait takes neither "tons" nor "by"')
        return
    _check_name((*key, verbs[0]), "good", step.sell or step.buy or "", rules.goods)
    if step.tons is None:
        raise _fault((*key, "tons"), "this key is missing")
    if step.by is not None:
        _check_name((*key, "by"), "nation", step.by, rules.nations)
    if step.by == plan.nation:
        raise _fault((*key, "by"), f"{step.by} is the plan's own nation, not a computer seat")


def _check_name(key: Key, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        cause = f'there is no {what} called "{name}"'
        raise BadInput(str(Fault(key, cause, suggestion(name, known))))


def _fault(key: Key, cause: str) -> BadInput:
    return BadInput(str(Fault(key, cause)))
