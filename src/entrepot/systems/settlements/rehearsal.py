"""A seat's next turn, played by the turn's own steps on a copy of the game.

Left out are chance, the carriers' journeys and whatever other nations choose to do, so that a
forecast tells nothing that the seat may not know.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import msgspec

from entrepot.core.dice import Dice
from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Breakdown, Event, Hook, Refusal, Settlement, Stock, World
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.hooks import ROUND_STEPS, SEAT_STEPS
from entrepot.kernel.reactions import react
from entrepot.kernel.state import saved_state
from entrepot.systems.land.nations import held
from entrepot.systems.order import COLONY_TURN, ROUND_END, SEAT_TURN
from entrepot.systems.settlements.colony_turn import NO_ROOM, run_settlements
from entrepot.systems.settlements.production import Production
from entrepot.systems.settlements.projects import check_finishing

E = TypeVar("E", bound=Event)

_CAUSES = {"centre": "own_tile"}
_COLONY_CAUSES = {
    "deliver": "going_hungry",
    "custom_house": "sold_by_the_custom_house",
    "birth": "a_birth",
    "build": "construction",
    "sell_excess": "sold_for_want_of_room",
    "discard_excess": NO_ROOM,
}


class Rehearsed(NamedTuple):
    cause: str
    """The name of what the step brings."""
    stand_in: "Callable[[Rehearsal], object] | None" = None
    """For a step that is partly chance, or whose parts have names of their own."""


REHEARSED = Hook[Rehearsed]()
"""The steps that a rehearsal takes, by name."""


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


class Rehearsal:
    """Every change is read off the copy, and only its name is given here."""

    def __init__(self, world: World, seat: Seat, state: bytes) -> None:
        self.seat = seat
        self.after: World = _Stage(msgspec.msgpack.decode(state, type=saved_state()), world.rules)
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
        rehearsed = stage.named(REHEARSED)
        for step in (step for step in (*ROUND_END, *SEAT_TURN) if step in rehearsed):
            cause, stand_in = rehearsed[step]
            if stand_in:
                stand_in(self)
            elif step in SEAT_TURN:
                stage.named(SEAT_STEPS)[step](stage, seat)
            else:
                stage.named(ROUND_STEPS)[step](stage)
            react(stage)
            for account in self.accounts.values():
                self._settle_stores(account, cause)
            self._settle_incomes(cause)

    def run_settlements(self) -> None:
        run_settlements(self.after, self.seat, self._witness)

    def _witness(self, step: str, colony: Settlement, produced: Production) -> None:
        done = COLONY_TURN[COLONY_TURN.index(step) - 1 if step else -1]
        if step == "deliver":
            self._will_deliver(colony, produced)
        elif step != COLONY_TURN[0]:
            self.saw(colony, _COLONY_CAUSES.get(done, colony.name))
        if step == "build":
            self._will_build(colony)

    def _will_deliver(self, colony: Settlement, produced: Production) -> None:
        account = self.accounts[colony.id]
        account.produced, account.stock_to_work = produced, dict(colony.stock)
        for good in {**produced.made, **produced.used}:
            if good in self.after.rules.goods:
                for cause, amount in net_of(self.after, produced, good).parts.items():
                    account.changes[good].add(cause, amount)

    def _will_build(self, colony: Settlement) -> None:
        account = self.accounts[colony.id]
        account.stock_to_build = dict(colony.stock)
        if colony.project:
            account.obstacle = check_finishing(self.after, colony, colony.project)

    def saw(self, site: Settlement, cause: str) -> None:
        """Names the cause of whatever has changed since it was last shown."""
        self._settle_stores(self.accounts[site.id], cause)
        self._settle_incomes(cause)

    def expect(self, incomes: Mapping[str, Breakdown]) -> None:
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
