"""The one haulage: carry this there, and say why you cannot.

Every carrier that runs by itself is moved by `press_on`. A `Haulier` for each kind of standing
task says only where the carrier is bound and what it does on getting there.
"""

from collections.abc import Callable, Sequence

from entrepot.core.ids import NOWHERE, Seat, SettlementId, Tile
from entrepot.kernel import Hitch, Hook, Query, Settlement, Unit, World
from entrepot.systems.units.commands import TASKS
from entrepot.systems.units.events import SetOut, UnitMoved, WayBarred
from entrepot.systems.units.hitches import hold_up, move_on
from entrepot.systems.units.journeys import obstacle, plan, set_out, travel
from entrepot.systems.units.making_way import way_aside
from entrepot.systems.units.movement import check_step


def open_way(world: World, unit: Unit, goals: Sequence[Tile]) -> list[Tile] | None:
    """The way to the nearest goal, if its first step can be taken."""
    path = plan(world, unit, goals)
    is_shut = path and check_step(world, unit, path[0]) and way_aside(world, unit, path) is None
    return None if is_shut else path


def head_for(world: World, unit: Unit, goals: Sequence[Tile]) -> bool:
    """Set out only if the unit will get somewhere, so that trying again can never loop."""
    if open_way(world, unit, goals) is None:
        return False
    move_on(unit)
    return set_out(world, unit, goals)


def stop_short(world: World, unit: Unit, goals: Sequence[Tile]) -> None:
    """Say why it stands. One with a task of the computer's is spoken for by the computer."""
    if unit.automation not in TASKS:
        hold_up(world, unit, obstacle(world, unit, goals))
    if not unit.automation:
        unit.barred = []


class Haulier:
    def destination(self, world: World, carrier: Unit) -> SettlementId | None:
        raise NotImplementedError

    def call(self, world: World, carrier: Unit) -> None:
        """Do its business where it was bound."""
        raise NotImplementedError

    def review(self, world: World, carrier: Unit) -> None:
        """Each turn, wherever it is."""

    def is_at(self, world: World, carrier: Unit, place: SettlementId) -> bool:
        return is_at(world, carrier, place)

    def set_off(self, world: World, carrier: Unit, place: SettlementId) -> Hitch | None:
        """Returns what keeps it from starting."""
        goals = [tile_of(world, carrier.seat, place)]
        return None if head_for(world, carrier, goals) else obstacle(world, carrier, goals)

    def stand(self, world: World, carrier: Unit, hitch: Hitch) -> None:
        hold_up(world, carrier, hitch)


HAULIERS = Hook[Haulier]()
"""Each under the name of its standing task."""


def tile_of(world: World, seat: Seat, place: SettlementId) -> Tile:
    """As the seat knows it: a foreign settlement may have gone without its hearing."""
    if settlement := world.state.settlements.get(place):
        return settlement.tile
    sites = world.nation(seat).chart.sites
    return next((tile for tile, site in sites.items() if site.id == place), NOWHERE)


def is_at(world: World, carrier: Unit, place: SettlementId) -> bool:
    """In its own settlement, or beside a foreign one."""
    tile = tile_of(world, carrier.seat, place)
    if carrier.place != "map" or tile == NOWHERE:
        return False
    return world.grid.steps(carrier.tile, tile) <= (world.holder(tile) != carrier.seat)


def press_on(world: World, carrier: Unit) -> None:
    haulier = world.named(HAULIERS)[carrier.automation]
    haulier.review(world, carrier)
    is_busy = carrier.path or carrier.repair or carrier.place in ("to_port", "from_port")
    if is_busy or (place := haulier.destination(world, carrier)) is None:
        return
    if haulier.is_at(world, carrier, place):
        haulier.call(world, carrier)
    else:
        head_on(world, carrier)


def head_on(world: World, carrier: Unit) -> bool:
    """If no way is open, it says why and tries again each turn. False if it is bound nowhere."""
    haulier = world.named(HAULIERS).get(carrier.automation)
    if haulier is None or (place := haulier.destination(world, carrier)) is None:
        return False
    hitch = haulier.set_off(world, carrier, place)
    carrier.haul.lost = carrier.haul.lost + 1 if hitch else 0
    if hitch:
        haulier.stand(world, carrier, hitch)
    return True


def run_hauls(*tasks: str) -> Callable[[World, Seat], None]:
    """The step of the turn for carriers with these standing tasks."""

    def run(world: World, seat: Seat) -> None:
        for carrier in list(world.units_of(seat)):
            if carrier.automation in tasks:
                press_on(world, carrier)

    return run


def promise(world: World, carrier: Unit, site: Settlement, worth: float, stay: int) -> float:
    """What a call is worth for each step of the way. `stay` counts the call itself, in steps."""
    return worth / (stay + world.grid.steps(carrier.tile, site.tile))


reroute = Query[[Unit, Tile], bool]()
"""Whatever sent a unit toward a tile that is barred may know of another that serves as well."""


def travel_on(world: World, event: UnitMoved | SetOut | WayBarred) -> None:
    """After all other reactions, so that whatever a step brought about can stop the journey."""
    if unit := world.state.units.get(event.unit):
        if not isinstance(event, WayBarred):
            travel(world, unit)
        elif not head_on(world, unit) and not reroute(world, unit, event.goal):
            stop_short(world, unit, [event.goal])
