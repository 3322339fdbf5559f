"""A seat as the computer plays it for one turn."""

from collections.abc import Callable, Set
from typing import Any, TypeVar

from entrepot.core.dice import Dice
from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Command, Hook, Unit, World
from entrepot.kernel.checking import check
from entrepot.kernel.systems import Handlers
from entrepot.systems.units.commands import GoTo, Move, ReportHitch
from entrepot.systems.units.play.personality import personality_of
from entrepot.systems.units.play.seafaring import needs_ship
from entrepot.systems.units.watch import watched_tiles

T = TypeVar("T")
Issue = Callable[[Command], object]
"""Applies and records a command that has passed its check."""


class Player:
    """It is made anew each turn, so a reloaded game is played the same."""

    def __init__(
        self, world: World, seat: Seat, issue: Issue, answer: "Callable[[Player], None] | None"
    ) -> None:
        self.world = world
        self.rules = world.rules
        self.seat = seat
        self.nation = world.nation(seat)
        self.turn = world.turn
        self.personality = personality_of(world, seat)
        self.dice = Dice(world.state.seed, f"player/{seat}/{world.turn}")
        self.in_charge = answer is not None
        """False when it only runs a person's governors and automated units."""
        self.taken: set[int] = set()
        """Units that some task has spoken for this turn."""
        self.rides: dict[int, Tile] = {}
        """Land units that want a ship, and where to."""
        self.goals: dict[int, Tile] = {}
        """Where units have been sent under their own power this turn."""
        self.explained: set[int] = set()
        """Units whose task has said why they stand."""
        self.to_review: set[int] = set()
        """Settlements whose governor should look again, as they have changed this turn."""
        self.savings = 0
        """Gold put by this turn for something that cannot be bought yet."""
        self._issue = issue
        self._answer = answer
        self._memos: dict[object, Any] = {}

    def can(self, command: Command) -> bool:
        return self.world.turn == self.turn and check(self.world, self.seat, command) is None

    def do(self, command: Command) -> bool:
        """Give a command if it is allowed, and answer any question that it raises."""
        if isinstance(command, ReportHitch):
            self.explained.add(command.unit)
        if not self.can(command):
            return False
        self._issue(command)
        if self._answer and self.world.question(self.seat):
            self._answer(self)
        return True

    def once(self, key: object, make: Callable[[], T]) -> T:
        """Work something out at most once this turn."""
        if key not in self._memos:
            self._memos[key] = make()
        result: T = self._memos[key]
        return result

    def every(self, turns: int, salt: int = 0) -> bool:
        """True one turn in so many, staggered so that costly plans do not fall together."""
        return (self.turn + self.seat + salt) % turns == 0

    @property
    def spare_gold(self) -> int:
        return self.nation.gold - self.savings

    def free_units(self) -> list[Unit]:
        """Its units, wherever they are, that no task has taken yet."""
        return [
            unit
            for unit in self.world.units_of(self.seat)
            if unit.id not in self.taken and (self.in_charge or unit.automation)
        ]

    def take(self, unit: Unit) -> None:
        self.taken.add(unit.id)

    def has(self, unit: Unit) -> bool:
        """Any command may have been the end of a unit."""
        return unit.id in self.world.state.units and unit.seat == self.seat

    def visible(self) -> Set[Tile]:
        """The tiles on which it may look at foreign units, as first asked this turn."""
        return self.once("visible", lambda: watched_tiles(self.world, self.seat))

    def send(self, unit: Unit, goal: Tile) -> bool:
        """Take a unit and bring it toward a tile, by ship if need be. Ask again every turn.

        True once it is there, or beside a tile that it cannot enter.
        """
        self.take(unit)
        if self._is_at(unit, goal):
            return True
        world = self.world
        walks = world.type_of(unit).domain == "land"
        if unit.place != "map" or (walks and needs_ship(world, unit, goal)):
            if walks and world.type_of(unit).size:
                self.rides[unit.id] = goal
            return False
        self.goals[unit.id] = goal
        if not unit.path or world.grid.steps(unit.path[-1], goal) > self._short_by(unit, goal):
            beside = goal in world.grid.neighbours[unit.tile]
            if not (beside and self.do(Move(unit.id, goal))):
                self.do(GoTo(unit.id, goal))
        return self.has(unit) and self._is_at(unit, goal)

    def _is_at(self, unit: Unit, goal: Tile) -> bool:
        ashore = unit.place == "map" and (not unit.carrier or unit.tile == goal)
        return ashore and self.world.grid.steps(unit.tile, goal) <= self._short_by(unit, goal)

    def _short_by(self, unit: Unit, goal: Tile) -> int:
        if sighting := self.nation.chart.sites.get(goal):
            return int(sighting.seat != self.seat)
        ground = self.rules.terrain_table[self.nation.chart.terrain[goal]]
        known = self.nation.chart.terrain[goal] != 0
        return int(known and ground.water != (self.world.type_of(unit).domain == "sea"))


def onlooker(world: World, seat: Seat) -> Player:
    """One who lends a person its judgement, and gives no orders."""
    return Player(world, seat, lambda command: None, None)


COMPUTER_TASKS = Hook[Callable[[Player], None]]()
"""`rivals/tasks.py` gives their order."""
AUTOMATION = Hook[Callable[[Player], None]]()
"""Tasks that also serve a person, for whom `free_units` gives only the automated ones."""
ANSWERS = Handlers[Player, Command | None]()
"""One that gives None leaves the question to the next."""
