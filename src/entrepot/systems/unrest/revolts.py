"""Peasant revolts. The rabble camps by its own settlement, and by turns storms and ruins it."""

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Settlement, Unit, World
from entrepot.kernel.land import RUMOUR
from entrepot.systems.land.nations import add_nation
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import reach
from entrepot.systems.units.roster import create_unit, full_moves, place_unit, remove_unit
from entrepot.systems.unrest.events import PeasantRevolt, RabbleHoldsSettlement, RevoltEnded
from entrepot.systems.unrest.ravages import dice, ravage
from entrepot.systems.unrest.rules import UnrestRules
from entrepot.systems.unrest.state import Revolt, Unrest
from entrepot.systems.war.battle import fight
from entrepot.systems.war.forces import is_ship
from entrepot.systems.war.odds import assess
from entrepot.systems.war.stances import set_stance


def rabble_of(world: World, settlement: Settlement) -> list[Unit]:
    mob = world.units_of(world.of(Unrest).rabble)
    return [unit for unit in mob if unit.home == settlement.id]


def is_defended(world: World, settlement: Settlement) -> bool:
    units = world.units_at(settlement.tile)
    return any(world.type_of(unit).attack and not is_ship(world, unit) for unit in units)


def start_revolt(world: World, settlement: Settlement) -> None:
    """Where no ground is free for a rabble, the ruin is all that comes of it."""
    rules = world.of(UnrestRules)
    seat = _rabble_seat(world, settlement.seat)
    camps = _camps(world, settlement, seat)
    count = max(1, settlement.population // rules.citizens_per_rabble) if camps else 0
    world.emit(PeasantRevolt(settlement.seat, settlement.id, count))
    ravage(world, settlement, "revolt")
    for _ in range(count):
        create_unit(world, seat, rules.rabble, dice(world).pick(camps)).home = settlement.id
    world.of(Unrest).revolts.setdefault(settlement.id, Revolt(world.turn))


def _rabble_seat(world: World, enemy: Seat) -> Seat:
    unrest, rules = world.of(Unrest), world.of(UnrestRules)
    if unrest.rabble == NOBODY:
        nation = add_nation(world, rules.rabble, "Peasants in revolt", "faction")  # not shown
        nation.adjective, nation.colour, nation.emblem = "peasant", rules.rabble_colour, "revolt"
        unrest.rabble = nation.seat
    set_stance(world, unrest.rabble, enemy, "war")
    return unrest.rabble


def _camps(world: World, settlement: Settlement, seat: Seat) -> list[Tile]:
    """The free land nearest the settlement."""
    free = {
        tile: world.grid.steps(tile, settlement.tile)
        for tile in reach(world, settlement)
        if landmass(world, tile) == landmass(world, settlement.tile)
        and world.holder(tile) in (NOBODY, seat)
        and not world.map.features[tile] & RUMOUR
    }
    return [tile for tile, steps in free.items() if steps == min(free.values())]


def run_revolt(world: World, settlement: Settlement) -> None:
    revolt = world.of(Unrest).revolts[settlement.id]
    if is_defended(world, settlement):
        revolt.held = None
    if end_if_beaten(world, settlement):
        return
    _rabble_seat(world, settlement.seat)
    if (world.turn - revolt.began) % world.of(UnrestRules).riot_every == 0:
        ravage(world, settlement, "revolt")
    elif revolt.held is None:
        _storm(world, settlement, revolt)
        end_if_beaten(world, settlement)
        return
    if revolt.held is not None:
        _hold(world, settlement, revolt, revolt.held + 1)


def end_if_beaten(world: World, settlement: Settlement) -> bool:
    if rabble_of(world, settlement):
        return False
    del world.of(Unrest).revolts[settlement.id]
    world.emit(RevoltEnded(settlement.seat, settlement.id))
    return True


def _storm(world: World, settlement: Settlement, revolt: Revolt) -> None:
    """Beating the townsfolk of an undefended settlement gives the rabble hold of it."""
    for unit in rabble_of(world, settlement):
        if settlement.tile not in world.grid.neighbours[unit.tile]:
            place_unit(world, unit, _camps(world, settlement, unit.seat)[0])
            continue
        unit.moves = full_moves(world, unit)
        undefended = not is_defended(world, settlement)
        if fight(world, assess(world, unit, settlement.tile)) and undefended:
            _hold(world, settlement, revolt, 0)
            return


def _hold(world: World, settlement: Settlement, revolt: Revolt, turns: int) -> None:
    revolt.held = turns
    if left := world.of(UnrestRules).raze_turns - turns:
        world.emit(RabbleHoldsSettlement(settlement.seat, settlement.id, left))
    else:
        remove_settlement(world, settlement, "razed_in_a_revolt")


def disperse_homeless(world: World) -> None:
    """A rabble whose revolt has no settlement left goes home."""
    unrest = world.of(Unrest)
    for unit in list(world.units_of(unrest.rabble)):
        if unit.home not in unrest.revolts:
            remove_unit(world, unit, "dispersed")
