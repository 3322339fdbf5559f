"""The strangers' moves and the battles that a seat has seen since it last ended a turn.

They are no part of the state. They are gathered only for a seat that has asked for the view, so a
game that nobody watches pays nothing, and a reloaded one starts with none.
"""

from collections.abc import Iterator, Set
from typing import Literal
from weakref import WeakKeyDictionary

from entrepot.core.ids import NOBODY, Seat, Tile, UnitId
from entrepot.kernel import Answer, Command, Event, View, World
from entrepot.kernel.cursor import EndTurn
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.war.events import Battle
from entrepot.systems.war.rules import Fate, NavalRules
from entrepot.views.map import MapUnit, visible_units, watched_tiles

MOST_SIGHTS = 400


class BattleResult(View):
    victor: Seat
    ours: Literal["won", "lost", ""]
    """Empty for an onlooker."""
    fate: Fate
    """The loser's."""


class Sight(View):
    unit: MapUnit | None
    """The one that moved or attacked. None for a fort's guns, or one hidden by walls."""
    tiles: list[Tile]
    """From where to where."""
    result: BattleResult | None = None


class SightsView(View):
    round: int
    """Rises as the seat ends a turn. In between, `sights` only grows."""
    sights: list[Sight]


class _Lookout:
    def __init__(self, world: World, seat: Seat) -> None:
        self.seat, self.round = seat, 0
        self.sights: list[Sight] = []
        self._look(world)

    def _look(self, world: World) -> None:
        self._watched = watched_tiles(world, self.seat)
        self._strangers = {
            unit.id: tile
            for tile in sorted(self._watched & world.units_by_tile.keys())
            for unit in visible_units(world, self.seat, tile)
            if unit.seat != self.seat
        }

    def note(self, world: World, giver: Seat, command: Command, events: list[Event]) -> None:
        if giver == self.seat and isinstance(command, EndTurn):
            self.round, self.sights = self.round + 1, []
        near = [event for event in events if self._may_see(event)]
        if not (near or giver == self.seat or isinstance(command, EndTurn | Answer)):
            return
        watched, stood = self._watched, self._strangers
        self._look(world)
        # A command can span many nations' turns, so a tile must be in sight at both its ends.
        seen = watched & self._watched
        stepped = {event.unit for event in near if isinstance(event, UnitMoved)}
        # Native warriors walk without an event.
        for unit, tile in self._strangers.items():
            if stood.get(unit, tile) != tile and unit not in stepped:
                self.sights.append(self._move(world, unit, [stood[unit], tile]))
        self.sights.extend(self._sights_of(world, near, seen))
        del self.sights[MOST_SIGHTS:]

    def _may_see(self, event: Event) -> bool:
        if isinstance(event, UnitMoved):
            ends = event.origin, event.tile
            return event.seat != self.seat and not self._watched.isdisjoint(ends)
        return isinstance(event, Battle)

    def _sights_of(self, world: World, events: list[Event], seen: Set[Tile]) -> Iterator[Sight]:
        for event in events:
            if isinstance(event, Battle):
                ends = {event.origin, event.tile}
                if self.seat in (event.seat, event.other) or ends <= seen:
                    yield self._battle(world, event, seen)
            elif isinstance(event, UnitMoved) and (kind := _type_of(world, event.unit)):
                tiles = [event.origin, event.tile]
                # Whoever is seen at one end of a step is seen to board, or to pass the gate.
                if seen >= {*tiles} and any(_is_in_the_open(world, kind, t) for t in tiles):
                    yield Sight(self._piece(world, event.unit, event.seat, kind, tiles[0]), tiles)

    def _move(self, world: World, unit: UnitId, tiles: list[Tile]) -> Sight:
        mover = world.state.units[unit]
        return Sight(self._piece(world, unit, mover.seat, mover.type, tiles[0]), tiles)

    def _battle(self, world: World, battle: Battle, seen: Set[Tile]) -> Sight:
        is_party = self.seat in (battle.seat, battle.other)
        origin = battle.origin if battle.seat == self.seat or battle.origin in seen else battle.tile
        attacker = None
        if battle.attacker_type and (is_party or not _is_indoors(world, origin)):
            attacker = self._piece(world, battle.unit, battle.seat, battle.attacker_type, origin)
        victor, kind, losers_tile = (
            (battle.seat, battle.attacker_type, battle.tile)
            if battle.won
            else (battle.other, battle.defender_type, origin)
        )
        result = BattleResult(
            self._flag(world, victor, kind),
            "won" if victor == self.seat else "lost" if is_party else "",
            battle.loser_fate if is_party or not _is_indoors(world, losers_tile) else "",
        )
        return Sight(attacker, [origin, battle.tile], result)

    def _flag(self, world: World, owner: Seat, kind: str) -> Seat:
        return NOBODY if owner != self.seat and kind == world.of(NavalRules).privateer else owner

    def _piece(self, world: World, unit: UnitId, owner: Seat, kind: str, tile: Tile) -> MapUnit:
        """From the little that an event keeps, since the unit may be gone."""
        unit_type = world.rules.unit_types[kind]
        return MapUnit(
            id=unit,
            tile=tile,
            seat=self._flag(world, owner, kind),
            type=kind,
            icon=kind,
            ship=unit_type.domain == "sea",
            armed=unit_type.attack > 0,
            aboard=False,
            orders="",
            path=[],
            idle=False,
        )


def _type_of(world: World, unit: UnitId) -> str:
    present = world.state.units.get(unit)
    return present.type if present else world.former_names.get(unit, "")


def _is_indoors(world: World, tile: Tile) -> bool:
    return tile in world.settlement_at or tile in world.village_at


def _is_in_the_open(world: World, kind: str, tile: Tile) -> bool:
    is_below_deck = world.terrain(tile).water and world.rules.unit_types[kind].domain != "sea"
    return not (is_below_deck or _is_indoors(world, tile))


_LOOKOUTS = WeakKeyDictionary[World, dict[Seat, _Lookout]]()


def note_sights(world: World, giver: Seat, command: Command, events: list[Event]) -> None:
    """To be called straight after each command."""
    if _LOOKOUTS and (lookouts := _LOOKOUTS.get(world)):
        for lookout in lookouts.values():
            lookout.note(world, giver, command, events)


def sights_view(world: World, seat: Seat) -> SightsView:
    lookouts = _LOOKOUTS.setdefault(world, {})
    if seat not in lookouts:
        lookouts[seat] = _Lookout(world, seat)
    return SightsView(lookouts[seat].round, [*lookouts[seat].sights])
