"""Agitation, settlements that go over to the revolution, and its army."""

from entrepot.core.ids import NOBODY, NOWHERE, Seat
from entrepot.kernel import Breakdown, Settlement, Unit, World, ceil_div
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.crises.concessions import demand_concessions
from entrepot.systems.crises.events import CrisisPassed, RevolutionNear, SettlementWentOver
from entrepot.systems.crises.rules import REVOLUTION, CrisisRules
from entrepot.systems.crises.state import Crisis
from entrepot.systems.land.nations import add_nation
from entrepot.systems.land.regions import is_open_sea, is_port
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import create_unit, give_orders, place_unit, remove_unit
from entrepot.systems.war.forces import is_ship, troops_at
from entrepot.systems.war.marching import march, roads_to
from entrepot.systems.war.stances import set_stance

WARNING_TURNS = 5


def is_raging(world: World) -> bool:
    crisis = world.of(Crisis)
    return crisis.kind == REVOLUTION and crisis.began is not None and not crisis.over


def agitation_gain(world: World, settlement: Settlement) -> Breakdown:
    rules = world.of(CrisisRules).bourgeois_revolution
    gain = Breakdown()
    gain.add("specialists", len(specialists(settlement)))
    gain.add("tax_rate", world.nation(settlement.seat).tax // rules.tax_per_agitation)
    gain.add("happiness", -happiness(world, settlement).total)
    gain.add("garrison", -len(troops_at(world, settlement.tile)))
    gain.become("never_below_0", max(0, gain.total))
    return gain


def turns_to_go_over(world: World, settlement: Settlement) -> int | None:
    """At the present rate; None if the crisis would be over first."""
    rules, crisis = world.of(CrisisRules).bourgeois_revolution, world.of(Crisis)
    gain = agitation_gain(world, settlement).total
    left = rules.boiling_point - crisis.agitation.get(settlement.id, 0)
    if not is_raging(world) or (not gain and left > 0) or _is_last(world, settlement):
        return None
    turns = max(1, ceil_div(left, max(1, gain)))
    return turns if world.turn + turns - 1 <= last_turn(world) else None


def last_turn(world: World) -> int:
    rules = world.of(CrisisRules).bourgeois_revolution
    return (world.of(Crisis).began or 0) + rules.stages * rules.stage_turns


def _is_last(world: World, settlement: Settlement) -> bool:
    """A civilization's last settlement can be stormed, but does not go over of itself."""
    return len(world.colonies_of(settlement.seat)) == 1


def run_revolution(world: World, age: int) -> None:
    rules = world.of(CrisisRules).bourgeois_revolution
    stages_past, into_stage = divmod(age, rules.stage_turns)
    if not into_stage and stages_past < rules.stages:
        demand_concessions(world, stages_past + 1)
    if age:
        for nation in world.powers():
            _agitate(world, nation.seat)
    if world.turn >= last_turn(world):
        world.of(Crisis).over = True
        world.emit(CrisisPassed(0, REVOLUTION))


def _agitate(world: World, seat: Seat) -> None:
    agitation = world.of(Crisis).agitation
    limit = world.of(CrisisRules).bourgeois_revolution.boiling_point
    colonies = world.colonies_of(seat)
    for colony in colonies:
        gain = agitation_gain(world, colony).total
        before = agitation.get(colony.id, 0)
        after = agitation[colony.id] = min(limit, before + gain)
        comes_near = before < limit - WARNING_TURNS * gain <= after < limit
        if comes_near and not _is_last(world, colony):
            world.emit(RevolutionNear(seat, colony.id, ceil_div(limit - after, gain)))
    # Newest first, so that if all boil over together the oldest is the one left.
    for colony in reversed(colonies):
        if agitation[colony.id] >= limit and not _is_last(world, colony):
            _go_over(world, colony)


def _faction(world: World) -> Seat:
    crisis, rules = world.of(Crisis), world.of(CrisisRules).bourgeois_revolution
    if crisis.faction == NOBODY:
        nation = add_nation(world, "revolution", rules.faction, "faction")
        nation.adjective = rules.faction_adjective
        nation.colour, nation.emblem = rules.colour, rules.emblem
        crisis.faction = nation.seat
    return crisis.faction


def _go_over(world: World, settlement: Settlement) -> None:
    rules = world.of(CrisisRules).bourgeois_revolution
    owner, faction = settlement.seat, _faction(world)
    set_stance(world, faction, owner, "war")
    for unit in [unit for unit in world.units_at(settlement.tile) if not unit.carrier]:
        _withdraw(world, unit, settlement)
    world.emit(SettlementWentOver(owner, settlement.id))
    transfer_settlement(world, settlement, faction)
    for _ in range(max(rules.least_army, settlement.population // rules.citizens_per_unit)):
        create_unit(world, faction, rules.army_type, settlement.tile)


def _withdraw(world: World, unit: Unit, lost: Settlement) -> None:
    """Ships put to sea, and the rest fall back on the nearest loyal settlement."""
    havens = [colony.tile for colony in world.colonies_of(unit.seat) if colony is not lost]
    if is_ship(world, unit):
        havens = [tile for tile in havens if is_port(world, tile)] + [
            tile
            for tile in world.grid.neighbours[lost.tile]
            if is_open_sea(world, tile) and world.holder(tile) in (NOBODY, unit.seat)
        ]
    haven = min(havens, key=lambda tile: world.grid.distance(tile, lost.tile), default=NOWHERE)
    if haven == NOWHERE:
        remove_unit(world, unit, "revolution")
    else:
        give_orders(unit, "")
        place_unit(world, unit, haven)


def move_revolution(world: World, seat: Seat) -> None:
    """While the crisis lasts, each unit marches on the nearest enemy; after it, they hold."""
    if seat != world.of(Crisis).faction or not is_raging(world):
        return
    enemies = [nation.seat for nation in world.powers() if world.at_war(seat, nation.seat)]
    roads = {enemy: roads_to(world, seat, enemy) for enemy in enemies if world.colonies_of(enemy)}
    armies: dict[Seat, list[Unit]] = {}
    for unit in world.units_of(seat):
        if roads and unit.place == "map":
            _, nearest = min((road[unit.tile], enemy) for enemy, road in roads.items())
            armies.setdefault(nearest, []).append(unit)
    for enemy, army in armies.items():
        march(world, army, enemy)
