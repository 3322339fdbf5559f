"""A seat's next turn, played by the turn's own steps on a copy of the game.

Left out are chance, the carriers' journeys and whatever other nations choose to do, so that a
forecast tells nothing that the seat may not know.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.dice import Dice
from entrepot.core.ids import GoodId, Seat
from entrepot.game.colony_turn import NO_ROOM, Witness, run_settlements
from entrepot.game.reactions import react
from entrepot.game.turn import ROUND_STEPS, SEAT_STEPS
from entrepot.model.base import Event, Refusal
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.goods import Stock
from entrepot.model.settlements import Settlement
from entrepot.model.state import GameState
from entrepot.model.world import World
from entrepot.systems.cities.treasury import held
from entrepot.systems.demand.market_day import hold_market_day
from entrepot.systems.diplomacy.endeavours import pact_income, run_pacts
from entrepot.systems.europe.immigration import attract_immigrant
from entrepot.systems.europe.market import has_port, is_open
from entrepot.systems.europe.ports import find_port_a_city
from entrepot.systems.europe.rehearsal import wait_a_turn
from entrepot.systems.faith.offerings import offerings
from entrepot.systems.faith.steps import faith_step
from entrepot.systems.settlements.production import Production
from entrepot.systems.settlements.projects import check_finishing
from entrepot.systems.warehouses.crafts import tend_workshop
from entrepot.systems.warehouses.gathering import gather, harvest
from entrepot.systems.warehouses.slots import tend_slots
from entrepot.systems.warehouses.turn import is_gathering

E = TypeVar("E", bound=Event)

_CAUSES = {"centre": "The settlement's own tile"}
# Steps that are run just as they are, each with the name of what it brings.
_AS_THEY_ARE = {
    "deposits": "New deposits",
    "subsidy": "Subsidy",
    "cities": "Natural wonders",
    "work": "Cleared forest",
}


class NoLuck(Dice):
    """Whatever takes a lucky or an unlucky roll does not happen."""

    def roll(self, low: int, high: int) -> int:
        return max(low, high)


class _Stage(World):
    def dice(self, stream: str) -> Dice:
        return NoLuck(0, stream)


@dataclass
class Account:
    """What the turn does to one settlement."""

    after: Settlement
    stock_before: Stock
    changes: defaultdict[GoodId, Breakdown] = field(default_factory=lambda: defaultdict(Breakdown))
    produced: Production = field(default_factory=Production)
    stock_to_work: Stock = field(default_factory=dict)
    """The stores as work begins."""
    stock_to_build: Stock = field(default_factory=dict)
    """The stores as the builders come to them."""
    obstacle: Refusal | None = None
    """Why the project would be given up instead of finished."""


def rehearsal(world: World, seat: Seat) -> "Rehearsal":
    """Shared between callers, who must not change it."""
    state = msgspec.msgpack.encode(world.state)
    return world.memo(("rehearsal", seat), lambda: Rehearsal(world, seat, state), state)


def net_of(world: World, produced: Production, good: str) -> Breakdown:
    """What is made of a good or yield, less what is used."""
    net = Breakdown()
    for sign, causes in ((1, produced.made), (-1, produced.used)):
        for cause, amount in causes.get(good, Breakdown()).parts.items():
            job = world.rules.jobs.get(cause)
            net.add(job.name if job else _CAUSES.get(cause, cause), sign * amount)
    return net


class Rehearsal(Witness):
    """Every change is read off the copy, and only its name is given here."""

    def __init__(self, world: World, seat: Seat, state: bytes) -> None:
        self.seat = seat
        self.after: World = _Stage(msgspec.msgpack.decode(state, type=GameState), world.rules)
        self.after.regions = world.regions
        self.after.state.questions.clear()
        self.accounts = {
            site.id: Account(site, dict(site.stock)) for site in self.after.settlements_of(seat)
        }
        self.incomes = {kind: Breakdown() for kind in CIVIC_YIELDS}
        self._held_before = {kind: held(world, seat, kind) for kind in CIVIC_YIELDS}
        self._play()

    def happened(self, kind: type[E]) -> list[E]:
        return [e for e in self.after.history if isinstance(e, kind) and e.seat == self.seat]

    def made(self, good: str) -> Breakdown:
        """By settlement."""
        made = Breakdown()
        for account in self.accounts.values():
            made.add(account.after.name, account.produced.output(good))
        return made

    def _play(self) -> None:
        stage, seat = self.after, self.seat
        stand_ins: dict[str, tuple[Callable[[], None], str]] = {
            "demand": (lambda: hold_market_day(stage, only=seat), "Turned in"),
            "faith": (self._faith, "Faith"),
            "diplomacy": (self._pacts, "Endeavours"),
            "next_turn": (self._next_turn, ""),
            "europe": (self._port, "The port"),
            "settlements": (lambda: run_settlements(stage, seat, self), "Settlements"),
            "warehouses": (self._warehouses, "Warehouses"),
        }
        for step in (*ROUND_STEPS, *SEAT_STEPS):
            if step.system and not stage.uses(step.system):
                continue
            if step.name in stand_ins:
                run, cause = stand_ins[step.name]
                run()
            elif step.run and step.name in _AS_THEY_ARE:
                cause = _AS_THEY_ARE[step.name]
                step.run(*((stage,) if step in ROUND_STEPS else (stage, seat)))
            else:
                continue
            react(stage)
            for account in self.accounts.values():
                self._settle_stores(account, cause)
            self._settle_incomes(cause)

    # What stands in for a step that is partly chance, or whose parts have names of their own

    def _faith(self) -> None:
        if self.after.state.faith.religions:
            self._expect(offerings(self.after, self.seat))
        faith_step(self.after)

    def _pacts(self) -> None:
        self._expect(pact_income(self.after, self.seat))
        run_pacts(self.after)

    def _next_turn(self) -> None:
        """Prices move by hidden counters, which only open books may tell of."""
        if self.after.state.options.open_books and has_port(self.after, self.seat):
            wait_a_turn(self.after, self.seat)
        else:
            self.after.state.turn += 1

    def _port(self) -> None:
        find_port_a_city(self.after, self.seat)
        if is_open(self.after, self.seat):
            attract_immigrant(self.after, self.seat)

    def _warehouses(self) -> None:
        stage = self.after
        for site in stage.settlements_of(self.seat):
            if is_gathering(stage, site):
                for good, tons in harvest(stage, site).items():
                    self.accounts[site.id].changes[good].add("Gathered from deposits", tons)
                gather(stage, site)
                self.saw(site, NO_ROOM)
            if site.id in stage.state.shipping.warehouses:
                tend_slots(stage, site)
                self.saw(site, "Renews its slot")
                tend_workshop(stage, site)
                self.saw(site, "The workshop")

    # Keeping the books

    def will_deliver(self, colony: Settlement, produced: Production) -> None:
        account = self.accounts[colony.id]
        account.produced, account.stock_to_work = produced, dict(colony.stock)
        for good in {**produced.made, **produced.used}:
            if good in self.after.rules.goods:
                for cause, amount in net_of(self.after, produced, good).parts.items():
                    account.changes[good].add(cause, amount)

    def will_build(self, colony: Settlement) -> None:
        account = self.accounts[colony.id]
        account.stock_to_build = dict(colony.stock)
        if colony.project:
            account.obstacle = check_finishing(self.after, colony, colony.project)

    def saw(self, site: Settlement, cause: str) -> None:
        self._settle_stores(self.accounts[site.id], cause)
        self._settle_incomes(cause)

    def _expect(self, incomes: Mapping[str, Breakdown]) -> None:
        for kind, income in incomes.items():
            for cause, amount in income.parts.items():
                self.incomes[kind].add(cause, amount)

    def _settle_stores(self, account: Account, cause: str) -> None:
        """Put down to this cause whatever has changed and has none yet."""
        now, before = account.after.stock, account.stock_before
        for good in {**before, **now, **account.changes}:
            account.changes[good].become(cause, now.get(good, 0) - before.get(good, 0))

    def _settle_incomes(self, cause: str) -> None:
        for kind, income in self.incomes.items():
            income.become(cause, held(self.after, self.seat, kind) - self._held_before[kind])
