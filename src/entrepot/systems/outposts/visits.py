"""Friendly independent powers send visitors to trade at outposts, to the gain of both."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import FOOD, EffectSource, Settlement, Unit, Village, World, add_tons
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.land import RUMOUR
from entrepot.systems.land.nations import gain
from entrepot.systems.land.regions import landmass
from entrepot.systems.land.sight import is_explored, reveal_around
from entrepot.systems.land.state import Geography
from entrepot.systems.land.tiles import tiles_with
from entrepot.systems.outposts.charters import award, charter_of
from entrepot.systems.outposts.events import OutpostVisited, VisitorSetOut, VisitorTurnedBack
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.state import Outposts, Rally, Visit
from entrepot.systems.peoples.alarm import band_of
from entrepot.systems.peoples.warriors import approach
from entrepot.systems.units.roster import create_unit, dissolve_unit
from entrepot.systems.war.odds import in_battle
from entrepot.systems.warehouses.slots import served_by


def friendly_neighbours(world: World, outpost: Settlement) -> list[Village]:
    """Those whose people could walk there."""
    tiles = world.grid.square(outpost.tile, world.of(OutpostRules).visit_distance)
    near = [world.village_at[tile] for tile in world.village_at.keys() & tiles]
    return [
        village
        for village in sorted(near, key=lambda village: village.id)
        if _is_friendly(world, village, outpost)
        and landmass(world, village.tile) == landmass(world, outpost.tile)
    ]


def _is_friendly(world: World, village: Village, outpost: Settlement) -> bool:
    is_open = outpost.kind == "outpost" and world.nation(outpost.seat).kind == "power"
    return (
        is_open
        and band_of(world, village.seat, outpost.seat) <= world.of(OutpostRules).friendly_band
    )


def visitors_to(world: World, outpost: Settlement) -> list[Unit]:
    visits, units = world.of(Outposts).visits, world.state.units
    return [units[v.unit] for v in visits if v.outpost == outpost.id and v.unit in units]


def pay_visits(world: World) -> None:
    state, rules = world.of(Outposts), world.of(OutpostRules)
    state.visits = [visit for visit in state.visits if _walk(world, visit)]
    under_way = {(visit.village, visit.outpost) for visit in state.visits}
    for outpost in world.state.settlements.values():
        for village in friendly_neighbours(world, outpost) if outpost.kind == "outpost" else ():
            is_due = world.dice("outposts").one_in(rules.visit_one_in)
            if is_due and (village.id, outpost.id) not in under_way:
                unit = create_unit(world, village.seat, rules.visitor, village.tile)
                state.visits.append(Visit(unit.id, village.id, outpost.id, world.turn))
                reveal_around(world, outpost.seat, village.tile, 0)
                world.emit(VisitorSetOut(outpost.seat, village.seat, village.tile, outpost.id))


def _walk(world: World, visit: Visit) -> bool:
    """Whether the visitors are still on their way."""
    state = world.state
    if (unit := state.units.get(visit.unit)) is None:
        return False
    village, outpost = state.villages.get(visit.village), state.settlements.get(visit.outpost)
    if village and outpost and _is_friendly(world, village, outpost):
        approach(world, unit, outpost.tile)
        if outpost.tile in world.grid.neighbours[unit.tile]:
            _visit(world, outpost, village)
        elif world.turn - visit.since < world.of(OutpostRules).visit_patience:
            return True
        else:
            world.emit(VisitorTurnedBack(outpost.seat, unit.seat, outpost.id))
    dissolve_unit(world, unit)
    return False


def _visit(world: World, outpost: Settlement, village: Village) -> None:
    rules, seat = world.of(OutpostRules), outpost.seat
    charter = charter_of(world, seat)
    amount = charter.visit_amount
    world.nation(village.seat).gold += rules.visitors_gold
    award(world, seat, rules.points_per_visit, "visits")
    # Religious pressure is applied by the faith system, in reaction to the event.
    if charter.visit in CIVIC_YIELDS:
        gain(world, seat, charter.visit, amount)
    elif charter.visit == "food":
        add_tons(served_by(world, outpost).stock, FOOD, amount)
    elif charter.visit == "rumours":
        _tell_rumour(world, seat, outpost.tile, amount)
    elif charter.visit == "combat":
        until = world.turn + rules.rally_turns + 1
        state = world.of(Outposts)
        state.rallies = [each for each in state.rallies if each.until > world.turn]
        state.rallies.append(Rally(seat, outpost.tile, amount, until))
    world.emit(OutpostVisited(seat, outpost.id, village.seat, village.id, charter.visit))


def _tell_rumour(world: World, seat: Seat, origin: Tile, radius: int) -> None:
    """The nearest unknown wonder, power or rumour, with the trail that leads there."""
    grid = world.grid
    places = [wonder.tile for wonder in world.of(Geography).wonders]
    places += [village.tile for village in world.state.villages.values()]
    places += tiles_with(world, RUMOUR)
    unknown = [tile for tile in places if not is_explored(world, seat, tile)]
    if not unknown:
        return
    goal = min(unknown, key=lambda tile: (grid.distance(origin, tile), tile))
    step = origin
    while step != goal:
        step = min(grid.neighbours[step], key=lambda tile: sum(grid.gap(tile, goal)))
        reveal_around(world, seat, step, 0)
    reveal_around(world, seat, goal, radius)


def allies_near(world: World, seat: Seat, tile: Tile, enemy: Seat) -> list[EffectSource]:
    """Only the strongest rally counts."""
    percents = [
        rally.percent
        for rally in world.of(Outposts).rallies
        if rally.seat == seat and rally.until > world.turn
        if world.grid.steps(rally.tile, tile) <= world.of(OutpostRules).rally_radius
    ]
    return [in_battle("Outpost's allies", max(percents))] if percents else []
