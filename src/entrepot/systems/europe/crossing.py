"""Sailing to the home port and back."""

import numpy as np

from entrepot.core.ids import NOBODY, NOWHERE, Seat, Tile
from entrepot.kernel import Answer, Command, Refusal, Unit, World
from entrepot.kernel.refusals import NoChange
from entrepot.kernel.units import Place
from entrepot.systems.europe.events import BackFromPort, ReachedPort
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import in_port, on_docks, port_tile
from entrepot.systems.europe.refusals import UnitInPort, check_open
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules
from entrepot.systems.europe.state import CrossingOffer, Europe
from entrepot.systems.europe.treasure import cash_treasure_in_port
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.units.cargo import is_carrier
from entrepot.systems.units.checks import UnderRepair, UnitOnMap, WrongUnit
from entrepot.systems.units.commands import NoPath
from entrepot.systems.units.events import Arrived, UnitMoved
from entrepot.systems.units.hauling import head_for, stop_short
from entrepot.systems.units.journeys import plan, turns_along
from entrepot.systems.units.movement import check_free_to_leave, take_on_sentries
from entrepot.systems.units.roster import (
    create_unit,
    disembark,
    give_orders,
    place_unit,
    take_off_map,
)


def can_cross(world: World, unit: Unit) -> bool:
    """Ships can; fleets, which have no holds, sail only on the map."""
    unit_type = world.type_of(unit)
    return unit_type.domain == "sea" and not unit_type.tons


def charted_lanes(world: World, seat: Seat) -> list[Tile]:
    """The known tiles from which a crossing can begin: high seas, and water at the map's sides."""

    def find() -> list[Tile]:
        terrains = world.rules.terrain_table
        known = np.frombuffer(world.nation(seat).chart.terrain or world.map.terrain, np.uint8)
        lanes = np.array([terrain.high_seas for terrain in terrains])[known]
        if not world.map.wraps:
            column = np.arange(world.grid.size) % world.map.width
            at_side = (column == 0) | (column == world.map.width - 1)
            lanes |= at_side & np.array([terrain.water for terrain in terrains])[known]
        tiles: list[Tile] = np.flatnonzero(lanes).tolist()
        return tiles

    return world.memo(("lanes", seat), find, world.chart_edits.get(seat, 0))


def _has_way_to_port(world: World, unit: Unit) -> bool:
    """Asked whenever a ship is shown, so the way to the nearest goal is enough."""
    return plan(world, unit, port_goals(world, unit)) is not None


def _way_to_port(world: World, unit: Unit) -> list[Tile] | None:
    """To the nearest high seas, or straight to the port's city if that is no slower."""
    city = port_tile(world, unit.seat)
    direct = None if city == NOWHERE else plan(world, unit, [city])
    if not can_cross(world, unit):
        return direct
    lanes = charted_lanes(world, unit.seat)
    to_lane = plan(world, unit, lanes)
    if direct is None or to_lane is None:
        return to_lane if direct is None else direct
    by_crossing = _turns(world, unit, to_lane) + world.of(EuropeRules).crossing.turns
    return direct if _turns(world, unit, direct) <= by_crossing else to_lane


def _turns(world: World, unit: Unit, path: list[Tile]) -> int:
    return max(turns_along(world, unit, path), default=0)


def port_goals(world: World, unit: Unit) -> list[Tile]:
    """Every tile that would bring it to port."""
    city = port_tile(world, unit.seat)
    lanes = charted_lanes(world, unit.seat) if can_cross(world, unit) else []
    return lanes if city == NOWHERE else [city, *lanes]


def head_for_port(world: World, unit: Unit) -> bool:
    """Returns whether it could set out."""
    path = _way_to_port(world, unit)
    if path is None:
        return False
    goal = path[-1] if path else unit.tile
    if not head_for(world, unit, [goal]):
        return False
    if goal != port_tile(world, unit.seat):
        world.of(Europe).bound_for_port[unit.id] = goal
    return True


def seek_another_lane(world: World, ship: Unit, barred: Tile) -> bool:
    """A ship that is barred from its tile of the high seas makes for another."""
    return world.of(Europe).bound_for_port.get(ship.id) == barred and head_for_port(world, ship)


def cross_on_arrival(world: World, arrived: Arrived) -> None:
    goal = world.of(Europe).bound_for_port.pop(arrived.unit, None)
    ship = world.state.units.get(arrived.unit)
    if ship and goal == ship.tile and is_open(world, ship.seat) and not ship.repair:
        cross_to_port(world, ship)


def cross_to_port(world: World, ship: Unit) -> None:
    _note_lane(world, ship)
    world.of(Europe).left_from[ship.id] = ship.tile
    port_of(world, ship.seat).last_departure = ship.tile
    _begin_crossing(world, ship, "to_port")


def cross_from_port(world: World, ship: Unit, tile: Tile = NOWHERE) -> None:
    """Whoever waits on the docks for a ship goes along, as far as there is room."""
    if tile != NOWHERE:
        world.of(Europe).left_from[ship.id] = tile
    take_on_sentries(world, ship, at_the_quay(world, ship))
    _begin_crossing(world, ship, "from_port")


def at_the_quay(world: World, ship: Unit) -> list[Unit]:
    """Those whom a ship in port could take, from the city and from the docks."""
    return [*world.units_at(ship.tile), *on_docks(world, ship.seat)]


def send_from_port(world: World, seat: Seat, type_id: str) -> Unit:
    """A ship that the nation is given, already on its way."""
    ship = create_unit(world, seat, type_id, port_tile(world, seat))
    if ship.place == "port":
        _begin_crossing(world, ship, "from_port")
    return ship


def _begin_crossing(world: World, ship: Unit, place: Place) -> None:
    rules = world.of(EuropeRules).crossing
    ships = sum(1 for unit in world.units_of(ship.seat) if can_cross(world, unit))
    risky = ships >= rules.delay_from_ships and not world.effects(ship.seat).has(
        EuropeEffect.SURE_CROSSING
    )
    take_off_map(world, ship, place)
    ship.work = rules.turns + (risky and world.dice("europe").chance(rules.delay_percent, 100))


def landfall_of(world: World, ship: Unit) -> Tile:
    """Where a ship that is off the map would come back."""
    choices = (
        world.of(Europe).left_from.get(ship.id, NOWHERE),
        port_of(world, ship.seat).last_departure,
        *port_of(world, ship.seat).lanes[-1:],
    )
    return next((tile for tile in choices if tile != NOWHERE), world.nation(ship.seat).start)


def advance_crossings(world: World, seat: Seat) -> None:
    """While a ship is crossing, its `work` counts the turns that are left."""
    bound = world.of(Europe).bound_for_port
    for unit in list(world.units_of(seat)):
        if unit.id in bound and unit.path[-1:] != [bound[unit.id]]:
            del bound[unit.id]
        if unit.place in ("to_port", "from_port") and not unit.carrier:
            unit.work -= 1
            if unit.work > 0:
                continue
            if unit.place == "to_port" and is_open(world, seat):
                _reach_port(world, unit)
            else:
                _reach_map(world, unit)
        elif unit.place == "port" and can_cross(world, unit) and not unit.repair:
            _leave_the_yard(world, unit)
    cash_treasure_in_port(world, seat)


def _leave_the_yard(world: World, ship: Unit) -> None:
    """A ship that was repaired in a port on the map comes to lie in its city."""
    if (city := port_tile(world, ship.seat)) != NOWHERE:
        place_unit(world, ship, city)


def _reach_port(world: World, ship: Unit) -> None:
    city = port_tile(world, ship.seat)
    give_orders(ship, "")
    if city == NOWHERE:
        take_off_map(world, ship, "port")
    else:
        place_unit(world, ship, city)
    for passenger in list(world.passengers(ship)):
        disembark(world, passenger)
        give_orders(passenger, "sentry" if city == NOWHERE else "")
    world.emit(ReachedPort(ship.seat, ship.id))


def _reach_map(world: World, ship: Unit) -> None:
    tile = _nearest_berth(world, ship.seat, landfall_of(world, ship))
    if tile == NOWHERE:
        return
    world.of(Europe).left_from.pop(ship.id, None)
    give_orders(ship, "")
    place_unit(world, ship, tile)
    world.emit(BackFromPort(ship.seat, ship.id, tile))


def _nearest_berth(world: World, seat: Seat, wanted: Tile) -> Tile:
    def is_free(tile: Tile) -> bool:
        return is_open_sea(world, tile) and world.holder(tile) in (NOBODY, seat)

    def remoteness(tile: Tile) -> tuple[int, bool]:
        return world.grid.distance(wanted, tile), not world.terrain(tile).high_seas

    # All of these are nearer than any other tile.
    beside = sorted(world.grid.square(wanted, 1)) if wanted != NOWHERE else []
    free = list(filter(is_free, beside)) or filter(is_free, range(world.grid.size))
    return min(free, key=remoteness, default=NOWHERE)


def _note_lane(world: World, ship: Unit) -> None:
    port = port_of(world, ship.seat)
    if port.city and ship.tile not in port.lanes:
        port.lanes.append(ship.tile)


def notice_high_seas(world: World, moved: UnitMoved) -> None:
    """Remember the lane, and ask a player who steers east along it whether to make for port."""
    if not world.terrain(moved.tile).high_seas or not is_open(world, moved.seat):
        return
    ship = world.state.units.get(moved.unit)
    if ship is None or ship.tile != moved.tile or not can_cross(world, ship):
        return
    _note_lane(world, ship)
    steered = not (ship.path or ship.automation or ship.id in world.of(Europe).bound_for_port)
    eastward = moved.tile in [world.grid.offset(moved.origin, 1, dy) for dy in (-1, 0, 1)]
    outward = eastward and world.terrain(moved.origin).high_seas
    if steered and outward and world.nation(moved.seat).unaided:
        world.ask(CrossingOffer(moved.seat, ship.id))


class SailToPort(Command, frozen=True):
    """Make for the home port from anywhere on the map, by the crossing if that is the way."""

    unit: UnitOnMap

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := (check_open(world, seat)):
            return refusal
        unit = world.state.units[self.unit]
        overland = is_carrier(world, unit) and port_tile(world, seat) != NOWHERE
        if not can_cross(world, unit) and not overland:
            return WrongUnit(self.unit)
        if in_port(world, unit):
            return NoChange()
        return None if _has_way_to_port(world, unit) else NoPath()

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        if not head_for_port(world, unit):
            unit.path = []
            stop_short(world, unit, port_goals(world, unit))


class LaneNotVisited(Refusal, frozen=True): ...


class SailFromPort(Command, frozen=True):
    """Begin the crossing back. From a port on the map, `to` may be any visited high seas."""

    unit: UnitInPort
    to: Tile = NOWHERE

    def check(self, world: World, seat: Seat) -> Refusal | None:
        ship, port = world.state.units[self.unit], port_of(world, seat)
        if not can_cross(world, ship):
            return WrongUnit(self.unit)
        if ship.repair:
            return UnderRepair(self.unit)
        if refusal := check_free_to_leave(world, ship.tile):
            return refusal
        if self.to == NOWHERE:
            return LaneNotVisited() if port.city and not port.lanes else None
        return None if self.to in port.lanes else LaneNotVisited()

    def apply(self, world: World, seat: Seat) -> None:
        cross_from_port(world, world.state.units[self.unit], self.to)


class NotAtTheEdge(Refusal, frozen=True): ...


class SailOffEdge(Command, frozen=True):
    """Steer off the side of the map, and be asked whether to make for port."""

    unit: UnitOnMap

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := (check_open(world, seat)):
            return refusal
        ship = world.state.units[self.unit]
        if not can_cross(world, ship):
            return WrongUnit(self.unit)
        sides = [world.grid.offset(ship.tile, dx, 0) for dx in (-1, 1)]
        return None if NOWHERE in sides and world.terrain(ship.tile).water else NotAtTheEdge()

    def apply(self, world: World, seat: Seat) -> None:
        world.ask(CrossingOffer(seat, self.unit))


class AnswerCrossing(Answer[CrossingOffer], frozen=True):
    """Sail on for the home port, or stay in these waters."""

    accept: bool

    def objection(self, world: World, seat: Seat, offer: CrossingOffer) -> Refusal | None:
        return SailToPort(offer.unit).refusal(world, seat) if self.accept else None

    def settle(self, world: World, seat: Seat, offer: CrossingOffer) -> None:
        if self.accept:
            cross_to_port(world, world.state.units[offer.unit])
