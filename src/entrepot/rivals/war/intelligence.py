"""What a player knows of its enemies: the troops that it sees or remembers, and its chart."""

from collections import Counter
from functools import cache

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.game.conquest import capitals_held, capitals_needed
from entrepot.kernel import Settlement, Unit, clamp
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.cities.watch import full_watch
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.diplomacy.promises import defenders_of, distrusts
from entrepot.systems.diplomacy.records import has_open_borders
from entrepot.systems.faith.state import Faith
from entrepot.systems.settlements.census import population
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_native, is_ship, is_troop
from entrepot.systems.war.memory import campaign_of, troops_seen
from entrepot.systems.war.stances import dealings
from entrepot.systems.war.state import TroopSeen

ALARM_RANGE = 3
_RIDING_RANGE = 8
_TROOPS_AT_A_BORDER = 3
_TROOPS_PER_DEFENDER = 1.2
_MORE_PER_WALL = 0.35
_FOR_THE_RALLY = 2
_FIRST_ARMIES, _TURNS_PER_GUARD = 45, 8
_HIDDEN = (2, 4)
"""The fewest and the most troops that it expects behind the walls."""
_BEFORE_THE_WALLS = 6
_MONOPOLIES_TO_GO = _CAPITALS_TO_GO = 1
"""A rival this near to a victory is worth a war."""


def foes(player: Player) -> list[Seat]:
    world = player.world
    stances = player.nation.stances.items()
    return [seat for seat, stance in stances if stance == "war" and not world.nation(seat).out]


def is_at_war(player: Player) -> bool:
    """With anyone but native nations, against whom it only defends itself."""
    return any(not is_native(player.world, seat) for seat in foes(player))


def is_fighting(player: Player, other: Seat) -> bool:
    """In a war that somebody has begun, and not merely without a treaty."""
    between = dealings(player.world, player.seat, other)
    return player.world.at_war(player.seat, other) and between.war_since is not None


def known_troops(player: Player) -> list[TroopSeen]:
    """Those of other powers whom it cannot count on to keep the peace."""

    def recall() -> list[TroopSeen]:
        troops = troops_seen(player.world, player.seat).values()
        wary = {seat: _is_wary_of(player, seat) for seat in {troop.seat for troop in troops}}
        return [troop for troop in troops if wary[troop.seat]]

    return player.once("known_troops", recall)


def _is_wary_of(player: Player, other: Seat) -> bool:
    world = player.world
    if world.nation(other).out:
        return False
    if not world.at_peace(player.seat, other) or distrusts(world, player.seat, other):
        return True
    return other not in defenders_of(world, player.seat) or is_about_to_win(player, other)


def strength_near(player: Player, tile: Tile, steps: int) -> int:
    near = (t for t in known_troops(player) if player.world.grid.steps(t.tile, tile) <= steps)
    return sum(player.rules.unit_types[troop.type].attack for troop in near)


def is_at_border(player: Player, other: Seat) -> bool:
    world = player.world
    tiles = [troop.tile for troop in known_troops(player) if troop.seat == other]
    if len(tiles) < _TROOPS_AT_A_BORDER or has_open_borders(world, player.seat, other):
        return False
    homes = {colony.tile for colony in world.colonies_of(player.seat)}
    near = [tile for tile in tiles if not homes.isdisjoint(world.grid.square(tile, ALARM_RANGE))]
    return len(near) >= _TROOPS_AT_A_BORDER


def troops_to_take(player: Player, tile: Tile) -> int:
    """Enough to beat its watch, a guard or two and the troops last seen there, and then hold it."""
    world, site = player.world, player.nation.chart.sites.get(tile)
    if site is None:
        # Any step of a march may show that it is there no more.
        return 0
    seen = sum(world.grid.steps(t.tile, tile) <= ALARM_RANGE for t in known_troops(player))
    if site.kind != "colony":
        return 2 + seen
    is_lately_taken = site.id in dealings(world, player.seat, site.seat).taken
    has_watch = world.is_home(site.seat, tile) and not is_lately_taken
    # Troops are bought at a capital, and pile up there out of sight.
    is_capital = site.id == world.nation(site.seat).capital and has_watch
    hidden = clamp(is_capital * (player.turn - _FIRST_ARMIES) // _TURNS_PER_GUARD, *_HIDDEN)
    defenders = hidden + seen + full_watch(player.rules, site.size) * has_watch
    # A homeland city builds walls and buys arms while the army comes, and its watch rallies.
    each = _TROOPS_PER_DEFENDER + _MORE_PER_WALL * max(site.walls, has_watch)
    return 1 + _FOR_THE_RALLY * has_watch + round(defenders * each)


def besiegers(player: Player) -> set[int]:
    """Its troops that have all but reached the settlement that they march on, as the turn began."""

    def count() -> set[int]:
        world, plan = player.world, campaign_of(player.world, player.seat)
        if not (plan and plan.marching):
            return set()
        return {
            unit.id
            for unit in world.units_of(player.seat)
            if is_troop(world, unit) and unit.place == "map"
            if world.grid.steps(unit.tile, plan.target) <= _BEFORE_THE_WALLS
            if unit.tile not in world.settlement_at
        }

    return player.once("besiegers", count)


def in_sight(player: Player, unit: Unit) -> bool:
    """Walls and decks hide those behind them."""
    world = player.world
    is_hidden = unit.carrier or unit.tile in world.settlement_at or unit.tile in world.village_at
    return not is_hidden and unit.tile in player.visible()


def enemies_afoot(player: Player) -> list[Unit]:
    world, enemies = player.world, foes(player)
    visible = player.visible() if enemies else set()
    return [
        unit
        for seat in enemies
        for unit in world.units_of(seat)
        if unit.tile in visible and not is_ship(world, unit) and in_sight(player, unit)
    ]


def threat_to(player: Player, colony: Settlement) -> int:
    """The summed attack of those who could fall on it soon, as the turn began. Troops at peace
    count for half, and horse that are a few turns' ride away for a third."""

    def survey() -> Counter[Tile]:
        world, types = player.world, player.rules.unit_types
        colonies = {colony.tile for colony in world.colonies_of(player.seat)}
        near = cache(lambda tile, reach: colonies.intersection(world.grid.square(tile, reach)))
        known = known_troops(player)
        # Lookouts remember only the troops of other powers.
        others = [u for u in enemies_afoot(player) if world.nation(u.seat).kind != "power"]
        sixths: Counter[Tile] = Counter()
        for seat, type_id, place in [(u.seat, u.type, u.tile) for u in known] + [
            (u.seat, u.type, u.tile) for u in others
        ]:
            kind, is_power = types[type_id], world.nation(seat).kind == "power"
            weight = kind.attack * (1 if world.at_peace(player.seat, seat) else 2)
            reach = _RIDING_RANGE if is_power and kind.moves > 1 else ALARM_RANGE
            for tile in near(place, reach):
                sixths[tile] += weight * (3 if world.grid.steps(tile, place) <= ALARM_RANGE else 1)
        return Counter({tile: felt // 6 for tile, felt in sixths.items()})

    return player.once("threats", survey)[colony.tile]


def front_runner(player: Player) -> Seat:
    """The rival worth hindering: one that is near a victory, or else far ahead in people."""

    def find() -> Seat:
        charted: Counter[Seat] = Counter()
        for site in player.nation.chart.sites.values():
            if site.kind == "colony" and site.seat != player.seat:
                charted[site.seat] += site.size
        rivals = [nation.seat for nation in player.world.powers() if nation.seat in charted]
        if close := [seat for seat in rivals if is_about_to_win(player, seat)]:
            return close[0]
        largest = max(rivals, key=lambda seat: charted[seat], default=NOBODY)
        is_ahead = 2 * charted[largest] > 3 * population(player.world, player.seat)
        return largest if is_ahead else NOBODY

    return player.once("front_runner", find)


def is_about_to_win(player: Player, rival: Seat) -> bool:
    """Everyone's progress toward a victory is public."""
    world = player.world
    believer = world.of(Faith).believers.get(rival)
    if believer and believer.turns_held:
        return True
    if "dominion" in player.rules.of(AgeRules).victories:
        # Everyone holds one from the start.
        capitals = len(capitals_held(world, rival))
        if capitals > 1 and capitals_needed(world) - capitals <= _CAPITALS_TO_GO:
            return True
    if not world.uses("demand"):
        return False
    to_go = player.rules.of(DemandRules).victory_monopolies - len(monopolies_of(world, rival))
    return to_go <= _MONOPOLIES_TO_GO
