"""Making, handing over and removing settlements. Only this module changes their indexes."""

from typing import Literal

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Settlement, World
from entrepot.kernel.land import RUMOUR, SITE
from entrepot.kernel.settlements import City
from entrepot.systems.land.reach import radius_of
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.land.sight import reveal_around
from entrepot.systems.land.tiles import add_feature, remove_feature
from entrepot.systems.settlements.buildings import add_free_buildings
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.settlements.names import name_under, next_name
from entrepot.systems.settlements.rules import LibertyRules, SettlementEffect
from entrepot.systems.settlements.workers import assign, move_displaced, remove_colonist
from entrepot.systems.units.events import GoodsLost
from entrepot.systems.units.roster import disembark, place_unit, remove_unit


def create_settlement(
    world: World,
    seat: Seat,
    tile: Tile,
    name: str = "",
    kind: Literal["colony", "outpost"] = "colony",
) -> Settlement:
    """An empty one; a colony has the buildings that need no hammers."""
    name = name or next_name(world, seat)
    settlement = Settlement(world.new_id(), seat, name, tile, kind, founded=world.turn)
    world.state.settlements[settlement.id] = settlement
    world.settlement_at[tile] = settlement
    world.settlements_by_seat.setdefault(seat, []).append(settlement)
    add_feature(world, tile, SITE)
    remove_feature(world, tile, RUMOUR)
    if kind == "colony":
        make_colony(world, settlement)
    if tile in world.worked_by:
        move_displaced(world, world.state.settlements[world.worked_by[tile]])
    look_out(world, settlement)
    return settlement


def make_colony(world: World, settlement: Settlement) -> None:
    settlement.kind = "colony"
    settlement.bell_divisor = world.of(LibertyRules).per_colonist
    free = [name for name, building in world.rules.buildings.items() if not building.hammers]
    settlement.buildings = list(dict.fromkeys([*free, *settlement.buildings]))
    world.forget_effects(settlement)


def make_outpost(world: World, settlement: Settlement) -> None:
    """Its people scatter, and only its stock is left."""
    for colonist in list(settlement.colonists):
        remove_colonist(world, settlement, colonist)
    _give_up_ground(world, settlement)
    settlement.kind = "outpost"
    settlement.buildings, settlement.queue = [], []
    settlement.project, settlement.governor = "", ""
    settlement.hammers = settlement.rebel_bells = settlement.liberty_bonus = 0
    world.forget_effects(settlement)
    look_out(world, settlement)


def _give_up_ground(world: World, settlement: Settlement) -> None:
    for tile in settlement.city.ground():
        del world.built_on[tile]
    settlement.city = City()


def look_out(world: World, settlement: Settlement) -> None:
    charted = world.effects_at(settlement).total(SettlementEffect.SETTLEMENT_SIGHT)
    radius = max(radius_of(world, settlement.kind), charted)
    reveal_around(world, settlement.seat, settlement.tile, radius)


def transfer_settlement(
    world: World, settlement: Settlement, seat: Seat, inherited: bool = False
) -> None:
    """With its people, buildings and stock. The caller deals with the units in it."""
    former = settlement.seat
    world.forget_effects(settlement)
    world.settlements_by_seat[former].remove(settlement)
    settlement.name = name_under(world, seat, settlement.name)
    settlement.seat = seat
    if not inherited:
        settlement.governor = ""
    held = world.settlements_by_seat.setdefault(seat, [])
    held.append(settlement)
    held.sort(key=lambda s: s.id)
    add_free_buildings(world, settlement)
    look_out(world, settlement)
    reveal_around(world, former, settlement.tile, 0)
    world.emit(SettlementChangedHands(seat, settlement.id, former, inherited))


def remove_settlement(world: World, settlement: Settlement, cause: str) -> None:
    """Its stock is lost on the record, and the ships in it put to sea."""
    for colonist in settlement.colonists:
        assign(world, settlement, colonist, "")
    if settlement.stock:
        world.emit(GoodsLost(settlement.seat, dict(settlement.stock), cause, settlement.id))
    _give_up_ground(world, settlement)
    world.former_names[settlement.id] = settlement.name
    world.forget_effects(settlement)
    world.settlements_by_seat[settlement.seat].remove(settlement)
    del world.settlement_at[settlement.tile]
    del world.state.settlements[settlement.id]
    remove_feature(world, settlement.tile, SITE)
    _put_ships_to_sea(world, settlement.tile, cause)
    reveal_around(world, settlement.seat, settlement.tile, 0)
    world.emit(SettlementRemoved(settlement.seat, settlement.id, settlement.tile, cause))


def _put_ships_to_sea(world: World, tile: Tile, cause: str) -> None:
    for ship in [unit for unit in world.units_at(tile) if world.type_of(unit).domain == "sea"]:
        berths = [
            near
            for near in world.grid.neighbours[tile]
            if is_open_sea(world, near) and all(u.seat == ship.seat for u in world.units_at(near))
        ]
        if berths:
            place_unit(world, ship, berths[0])
        else:
            for passenger in list(world.passengers(ship)):
                disembark(world, passenger)
            remove_unit(world, ship, cause)
