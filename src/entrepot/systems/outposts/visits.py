"""Friendly independent powers come to trade at outposts, to the gain of both."""

from entrepot.core.ids import Seat, Tile
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.goods import FOOD, add_tons
from entrepot.model.land import RUMOUR
from entrepot.model.outposts import OutpostVisited
from entrepot.model.peoples import Village
from entrepot.model.settlements import Settlement
from entrepot.model.war import Advantage
from entrepot.model.world import World
from entrepot.systems.cities.treasury import gain
from entrepot.systems.land.sight import is_explored, reveal_around
from entrepot.systems.land.tiles import tiles_with
from entrepot.systems.outposts.charters import award, charter_of
from entrepot.systems.peoples.alarm import band_of
from entrepot.systems.war.advantages import grant_advantage


def friendly_neighbours(world: World, outpost: Settlement) -> list[Village]:
    distance = world.rules.outposts.visit_distance
    tiles = world.grid.square(outpost.tile, distance)
    near = [world.village_at[tile] for tile in tiles if tile in world.village_at]
    return [
        village
        for village in sorted(near, key=lambda village: village.id)
        if band_of(world, village.seat, outpost.seat) <= world.rules.outposts.friendly_band
    ]


def pay_visits(world: World) -> None:
    dice = world.dice("outposts")
    for outpost in world.state.settlements.values():
        if outpost.kind == "outpost" and world.nation(outpost.seat).kind == "power":
            for village in friendly_neighbours(world, outpost):
                if dice.one_in(world.rules.outposts.visit_one_in):
                    _visit(world, outpost, village)


def _visit(world: World, outpost: Settlement, village: Village) -> None:
    rules, seat = world.rules.outposts, outpost.seat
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
        rally = Advantage(seat, "Outpost's allies", amount, until=until)
        rally.tile, rally.radius = outpost.tile, rules.rally_radius
        grant_advantage(world, rally)
    world.emit(OutpostVisited(seat, outpost.id, village.seat, village.id, charter.visit))


def _feed_nearest(world: World, outpost: Settlement, tons: int) -> None:
    if towns := world.colonies_of(outpost.seat):
        nearest = min(towns, key=lambda town: world.grid.distance(town.tile, outpost.tile))
        add_tons(nearest.stock, FOOD, tons)


def _tell_rumour(world: World, seat: Seat, origin: Tile, radius: int) -> None:
    """The nearest unknown wonder, power or rumour, with the trail that leads there."""
    grid = world.grid
    places = [wonder.tile for wonder in world.state.geography.wonders]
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
