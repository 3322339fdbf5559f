"""A foreign power comes to the rebels' aid."""

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Settlement, World
from entrepot.systems.independence.events import AllyLanded, Intervention
from entrepot.systems.independence.rules import Force, IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.independence.theatre import rebel_ports
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.settlements.census import colonists
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.forces import power, power_of
from entrepot.systems.war.rules import CombatRules, NavalRules


def bells_needed(world: World) -> int:
    return world.of(IndependenceRules).intervention.bells.at(world.level)


def pledge(world: World, revolution: Revolution, ally: Seat) -> None:
    revolution.ally = ally
    if ally != NOBODY:
        revolution.ally_force = force_of(world, ally)


def force_of(world: World, ally: Seat) -> Force:
    """What a power would send, from its strength now."""
    rules, crown = (world.of(IndependenceRules).intervention, world.of(IndependenceRules).crown)
    naval, units = world.of(NavalRules), world.units_of(ally)
    goodwill = rules.goodwill.at(world.level) // 2
    in_the_field = power_of(world, [unit for unit in units if unit.tile not in world.settlement_at])
    field = min(rules.most_field_power, in_the_field)

    warships = sum(unit.type in (naval.privateer, naval.frigate) for unit in units)
    ships = (warships + goodwill + rules.ships_base) // 2
    spare_guns = (power(world, ally) + 1) // rules.power_per_gun
    guns = min(rules.support_per_ship * ships, (spare_guns + goodwill + rules.guns_base) // 2)
    spare_horse = (field + 1) // rules.power_per_horse
    horse = min(rules.support_per_ship * ships, (spare_horse + goodwill + rules.horse_base) // 2)
    spare_foot = colonists(world, ally) // rules.colonists_per_foot
    berths = rules.troops_per_ship * ships - guns - horse
    foot = min(berths, (spare_foot + rules.foot_base.at(world.level)) // 2)
    return {crown.ship: ships, crown.guns: guns, rules.horse: horse, rules.foot: foot}


def count_bells(world: World, seat: Seat, bells: int) -> None:
    if revolution := world.of(Independence).rebellion_of(seat):
        revolution.bells += bells
        if revolution.ally_joined:
            revolution.bells_with_ally += bells


def send_aid(world: World, revolution: Revolution) -> None:
    """Once enough bells have rung, one ship arrives each turn."""
    if revolution.ally == NOBODY or revolution.bells < bells_needed(world):
        return
    if not revolution.ally_joined:
        revolution.ally_joined = True
        world.emit(Intervention(revolution.rebel, revolution.ally))
    ports = {port.id: port.population for port in rebel_ports(world, revolution.rebel)}
    if any(ports.values()) and revolution.ally_force.get(world.of(IndependenceRules).crown.ship):
        port = world.state.settlements[world.dice("independence").weighted(ports)]
        if (anchorage := _free_anchorage(world, port)) is not None:
            _put_ashore(world, revolution, port, anchorage)


def _free_anchorage(world: World, port: Settlement) -> Tile | None:
    for tile in world.grid.neighbours[port.tile]:
        if is_open_sea(world, tile) and world.holder(tile) in (NOBODY, port.seat):
            return tile
    return None


def _put_ashore(world: World, revolution: Revolution, port: Settlement, anchorage: Tile) -> None:
    rules, crown = (world.of(IndependenceRules).intervention, world.of(IndependenceRules).crown)
    force = revolution.ally_force
    force[crown.ship] -= 1
    create_unit(world, port.seat, crown.ship, anchorage)
    landed = 0
    for kind in (rules.horse, crown.guns, rules.foot):
        room = rules.troops_per_ship - landed if kind == rules.foot else rules.support_per_ship
        profession = world.of(CombatRules).veteran if world.rules.unit_types[kind].person else ""
        for _ in range(min(room, force.get(kind, 0))):
            create_unit(world, port.seat, kind, port.tile, profession)
            force[kind] -= 1
            landed += 1
    world.emit(AllyLanded(port.seat, port.id, landed))
