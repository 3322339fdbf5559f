"""A game in memory: its state, its rules, and indexes that can be rebuilt from the two."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from entrepot.core.dice import Dice
from entrepot.core.grid import grid_of
from entrepot.core.ids import NOBODY, NOWHERE, Seat, SettlementId, Tile, UnitId
from entrepot.kernel.base import Event, Question
from entrepot.kernel.effects import Effects, EffectSource
from entrepot.kernel.land import Terrain
from entrepot.kernel.nations import Nation
from entrepot.kernel.regions import Regions
from entrepot.kernel.ruleset import Ruleset
from entrepot.kernel.settlements import Settlement
from entrepot.kernel.state import GameState
from entrepot.kernel.systems import Hook, additions, manifests, parts_of
from entrepot.kernel.units import Unit, UnitType
from entrepot.kernel.villages import Village

T = TypeVar("T")
Q = TypeVar("Q", bound=Question)


@cache
def _hooks_of(systems: tuple[str, ...]) -> dict[object, dict[str, Any]]:
    return {hook: dict(parts) for hook, parts in additions(systems).items()}


def _states_of(state: GameState, rules: Ruleset) -> dict[type, Any]:
    """Gives each listed system a state if it has none yet, and leaves the others none."""
    kinds = {key: kind for each in manifests(rules.systems) for key, kind in each.state.items()}
    for key in state.__struct_fields__[len(GameState.__struct_fields__) :]:
        setattr(state, key, getattr(state, key) or kinds[key]() if key in kinds else None)
    return {kind: getattr(state, key) for key, kind in kinds.items()}


class _Parts(dict[type, Any]):
    def __missing__(self, kind: type) -> Any:
        """A system that the ruleset does not list has no state, and reads as blank."""
        return kind()


class _Of(Protocol):
    def __call__(self, kind: type[T], /) -> T: ...


class _Added(Protocol):
    def __call__(self, hook: Hook[T], kind: type | None = None, /) -> Sequence[T]: ...


class World:
    """Every index lists in order of id, so that a reloaded game plays on the same."""

    def __init__(self, state: GameState, rules: Ruleset) -> None:
        self.state = state
        self.rules = rules
        self._systems = frozenset(rules.systems)
        self._named = _hooks_of(tuple(rules.systems))
        # These three are asked so often that the call of a method would show in a turn's time.
        self.added: _Added = parts_of(tuple(rules.systems))
        self.of: _Of = _Parts(rules.sections | _states_of(state, rules)).__getitem__
        """A system's state, or its section of the rules."""
        self.nation: Callable[[Seat], Nation] = state.nations.__getitem__
        self._terrains = rules.terrain_table
        self.map = state.map
        self.grid = grid_of(state.map.width, state.map.height, state.map.wraps)
        self.difficulty = rules.difficulties[state.difficulty]
        self.level = self.difficulty.level
        self.events: deque[Event] = deque()
        """Emitted, and not yet reacted to."""
        self.history: list[Event] = []
        """Reacted to, and not yet collected."""
        self.former_names: dict[int, str] = {}
        """The name of each settlement, and the type of each unit, that has lately left the game."""

        self.units_by_tile: dict[Tile, list[Unit]] = {}
        self.units_by_seat: dict[Seat, list[Unit]] = {}
        self.units_by_carrier: dict[UnitId, list[Unit]] = {}
        for unit in state.units.values():
            self.units_by_seat.setdefault(unit.seat, []).append(unit)
            if unit.tile != NOWHERE:
                self.units_by_tile.setdefault(unit.tile, []).append(unit)
            if unit.carrier:
                self.units_by_carrier.setdefault(unit.carrier, []).append(unit)

        self.settlements_by_seat: dict[Seat, list[Settlement]] = {}
        self.settlement_at: dict[Tile, Settlement] = {}
        self.worked_by: dict[Tile, SettlementId] = {}
        self.built_on: dict[Tile, SettlementId] = {}
        """Districts, improvements and their ruins."""
        for settlement in state.settlements.values():
            self.built_on.update(dict.fromkeys(settlement.city.ground(), settlement.id))
            self.settlements_by_seat.setdefault(settlement.seat, []).append(settlement)
            self.settlement_at[settlement.tile] = settlement
            for colonist in settlement.colonists:
                if colonist.tile != NOWHERE:
                    self.worked_by[colonist.tile] = settlement.id
        self.village_at: dict[Tile, Village] = {v.tile: v for v in state.villages.values()}

        self.chart_edits: dict[Seat, int] = {}
        """Rises whenever a seat learns something, so that its path costs are made anew."""
        self.commands_given = 0
        """Since it was loaded: a stamp for what any command may change."""
        self.streams: dict[str, Dice] = {}
        # `cached_property` would slow the reading of every other attribute.
        self._regions: Regions | None = None
        self._effects: dict[Seat, Effects] = {}
        self._local_effects: dict[SettlementId, Effects] = {}
        self._memos: dict[object, tuple[object, Any]] = {}

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def dice(self, stream: str) -> Dice:
        if stream not in self.streams:
            self.streams[stream] = Dice(self.state.seed, stream, self.state.rolls)
        return self.streams[stream]

    def new_id(self) -> int:
        """Units, colonists, settlements and villages share one series."""
        self.state.last_id += 1
        return self.state.last_id

    def memo(self, key: object, make: Callable[[], T], stamp: object = None) -> T:
        """Keep a result until `stamp` changes. Key and stamp must cover all that it depends on."""
        kept = self._memos.get(key)
        if kept is None or kept[0] != stamp:
            kept = self._memos[key] = (stamp, make())
        result: T = kept[1]
        return result

    def named(self, hook: Hook[T]) -> Mapping[str, T]:
        return self._named.get(hook, {})

    def uses(self, system: str) -> bool:
        return system in self._systems

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def year(self) -> int:
        """The year that rules are tied to, which need not be the one that players see."""
        return self.rules.calendar.year(self.state.turn)

    # Nations

    def powers(self) -> list[Nation]:
        """The players still in the game."""
        return [n for n in self.state.nations if n.kind == "power" and not n.out]

    def has_met(self, seat: Seat, other: Seat) -> bool:
        return other in self.state.nations[seat].stances

    def at_peace(self, seat: Seat, other: Seat) -> bool:
        return seat == other or self.state.nations[seat].stances.get(other) == "peace"

    def at_war(self, seat: Seat, other: Seat) -> bool:
        return self.state.nations[seat].stances.get(other) == "war"

    # The map and what stands on it

    @property
    def regions(self) -> Regions:
        if self._regions is None:
            self._regions = Regions(self.grid, self.map.terrain, self.rules.terrain_table)
        return self._regions

    @regions.setter
    def regions(self, same: Regions) -> None:
        self._regions = same

    def terrain(self, tile: Tile) -> Terrain:
        return self._terrains[self.map.terrain[tile]]

    def terrain_id(self, tile: Tile) -> str:
        return self.rules.terrain_ids[self.map.terrain[tile]]

    def is_home(self, seat: Seat, tile: Tile) -> bool:
        """Whether the tile lies in the seat's homeland. The New World is nobody's."""
        land = self.map.land[tile]
        return land != 0 and self.rules.land_ids[land] == self.state.nations[seat].homeland

    def type_of(self, unit: Unit) -> UnitType:
        return self.rules.unit_types[unit.type]

    def units_at(self, tile: Tile) -> Sequence[Unit]:
        """Passengers included. Like the next three, this is live: copy it before changing it."""
        return self.units_by_tile.get(tile, ())

    def units_of(self, seat: Seat) -> Sequence[Unit]:
        return self.units_by_seat.get(seat, ())

    def passengers(self, carrier: Unit) -> Sequence[Unit]:
        return self.units_by_carrier.get(carrier.id, ())

    def settlements_of(self, seat: Seat) -> Sequence[Settlement]:
        """Outposts included."""
        return self.settlements_by_seat.get(seat, ())

    def colonies_of(self, seat: Seat) -> list[Settlement]:
        """The settlements that people live in."""
        return [s for s in self.settlements_of(seat) if s.kind == "colony"]

    def holder(self, tile: Tile) -> Seat:
        """Whose settlement, village or units stand on a tile."""
        if tile in self.settlement_at:
            return self.settlement_at[tile].seat
        if tile in self.village_at:
            return self.village_at[tile].seat
        return self.units_by_tile[tile][0].seat if tile in self.units_by_tile else NOBODY

    def strangers_beside(self, seat: Seat, tile: Tile) -> list[Tile]:
        """The neighbouring tiles that another seat holds."""
        units, settlements, villages = self.units_by_tile, self.settlement_at, self.village_at
        found = []
        for near in self.grid.neighbours[tile]:
            is_held = near in units or near in settlements or near in villages
            if is_held and self.holder(near) != seat:
                found.append(near)
        return found

    # Effects

    def effects(self, seat: Seat) -> Effects:
        effects = self._effects.get(seat)
        if effects is None:
            effects = self._effects[seat] = self._gather(
                self.nation(seat), self.nation(seat).grants
            )
        return effects

    def effects_at(self, settlement: Settlement) -> Effects:
        """Its buildings', its own and its owner's."""
        effects = self._local_effects.get(settlement.id)
        if effects is None:
            effects = self._gather(settlement, self.sources_at(settlement))
            self._local_effects[settlement.id] = effects
        return effects

    def sources_at(self, settlement: Settlement) -> list[str]:
        built = [f"buildings.{building}" for building in settlement.buildings]
        return [*built, *settlement.grants, *self.nation(settlement.seat).grants]

    def _gather(self, holder: Nation | Settlement, paths: list[str]) -> Effects:
        def in_force(path: str) -> EffectSource:
            source = self.rules.effect_sources[path]
            if path not in self.rules.conditional_sources:
                return source
            effects = enumerate(source.effects)
            acting = [
                each for n, each in effects if not each.when or f"{path}/{n}" in holder.active
            ]
            return replace(source, effects=acting)

        return Effects(map(in_force, paths))

    def grant(self, holder: Nation | Settlement, path: str) -> None:
        holder.grants.append(path)
        self.forget_effects(holder)

    def revoke(self, holder: Nation | Settlement, path: str) -> None:
        holder.grants.remove(path)
        self.forget_effects(holder)

    def regrant(self, holder: Nation | Settlement, table: str, wanted: Iterable[str]) -> None:
        """Make the holder's grants from one table of the ruleset exactly those wanted."""
        paths = [f"{table}.{name}" for name in wanted]
        if paths != [path for path in holder.grants if path.startswith(table)]:
            holder.grants = [path for path in holder.grants if not path.startswith(table)] + paths
            self.forget_effects(holder)

    def forget_effects(self, holder: Nation | Settlement) -> None:
        """To be called after any change to its grants, buildings or owner."""
        if isinstance(holder, Settlement):
            self._local_effects.pop(holder.id, None)
        else:
            self._effects.pop(holder.seat, None)
            for settlement in self.settlements_of(holder.seat):
                self.forget_effects(settlement)

    # Questions

    def ask(self, question: Question) -> None:
        """It is put to the seat at once in its own turn, else when its turn comes. One that need
        not wait for that goes ahead of those that must."""
        questions = self.state.questions
        slower = (at for at, each in enumerate(questions) if not each.out_of_turn)
        place = next(slower, len(questions)) if question.out_of_turn else len(questions)
        questions.insert(place, question)

    def question(self, seat: Seat) -> Question | None:
        """The one that the seat must answer next."""
        for question in self.state.questions:
            if question.seat == seat:
                return question
        return None

    def asked(self, seat: Seat, kind: type[Q]) -> Q | None:
        question = self.question(seat)
        return question if isinstance(question, kind) else None

    def answered(self, seat: Seat, kind: type[Q]) -> Q:
        """Close the seat's question, which `check` found to be of this kind."""
        question = self.question(seat)
        assert isinstance(question, kind)
        self.state.questions.remove(question)
        return question
