"""Friendly independent powers come to trade at outposts, to the gain of both."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import FOOD, EffectSource, Settlement, Village, World, add_tons
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.land import RUMOUR
from entrepot.systems.land.nations import gain
from entrepot.systems.land.sight import is_explored, reveal_around
from entrepot.systems.land.state import Geography
from entrepot.systems.land.tiles import tiles_with
from entrepot.systems.outposts.charters import award, charter_of
from entrepot.systems.outposts.events import OutpostVisited
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.state import Outposts, Rally
from entrepot.systems.peoples.alarm import band_of
from entrepot.systems.war.odds import in_battle


def friendly_neighbours(world: World, outpost: Settlement) -> list[Village]:
    distance = world.of(OutpostRules).visit_distance
    tiles = world.grid.square(outpost.tile, distance)
    near = [world.village_at[tile] for tile in tiles if tile in world.village_at]
    return [
        village
        for village in sorted(near, key=lambda village: village.id)
        if band_of(world, village.seat, outpost.seat) <= world.of(OutpostRules).friendly_band
    ]


def pay_visits(world: World) -> None:
    dice = world.dice("outposts")
    for outpost in world.state.settlements.values():
        if outpost.kind == "outpost" and world.nation(outpost.seat).kind == "power":
            for village in friendly_neighbours(world, outpost):
                if dice.one_in(world.of(OutpostRules).visit_one_in):
                    _visit(world, outpost, village)


def _visit(world: World, outpost: Settlement, village: Village) -> None:
    rules, seat = world.of(OutpostRules), outpost.seat
    charter = charter_of(world, seat)
    amount = charter.visit_amount
    world.nation(village.seat).gold += rules.visitors_gold
    award(world, seat, rules.points_per_visit, "visits")
    reveal_around(world, seat, village.tile, 0)
    # Religious pressure is applied by the faith system, in reaction to the event.
    if charter.visit in CIVIC_YIELDS:
        gain(world, seat, charter.visit, amount)
    elif charter.visit == "food":
        _feed_nearest(world, outpost, amount)
    elif charter.visit == "rumours":
        _tell_rumour(world, seat, outpost.tile, amount)
    elif charter.visit == "combat":
        until = world.turn + rules.rally_turns + 1
        state = world.of(Outposts)
        state.rallies = [each for each in state.rallies if each.until > world.turn]
        state.rallies.append(Rally(seat, outpost.tile, amount, until))
    world.emit(OutpostVisited(seat, outpost.id, village.seat, village.id, charter.visit))


def _feed_nearest(world: World, outpost: Settlement, tons: int) -> None:
    if towns := world.colonies_of(outpost.seat):
        nearest = min(towns, key=lambda town: world.grid.distance(town.tile, outpost.tile))
        add_tons(nearest.stock, FOOD, tons)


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
