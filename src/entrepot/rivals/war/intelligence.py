"""What a player knows of its enemies: their units in sight, and their settlements on its chart."""

from collections import Counter

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Settlement, Unit
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.settlements.census import population
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_native, is_ship

ALARM_RANGE = 3
_MONOPOLIES_TO_GO = 1
"""A rival this near to the economic victory is worth a war."""


def foes(player: Player) -> list[Seat]:
    world = player.world
    stances = player.nation.stances.items()
    return [seat for seat, stance in stances if stance == "war" and not world.nation(seat).out]


def is_at_war(player: Player) -> bool:
    """With anyone but native nations, against whom it only defends itself."""
    return any(not is_native(player.world, seat) for seat in foes(player))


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
    """The summed attack of the enemies near it, as the turn began."""

    def survey() -> Counter[Tile]:
        world = player.world
        felt: Counter[Tile] = Counter()
        for unit in enemies_afoot(player):
            for tile in world.settlement_at.keys() & world.grid.square(unit.tile, ALARM_RANGE):
                felt[tile] += world.type_of(unit).attack
        return felt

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
    if not world.uses("demand"):
        return False
    to_go = player.rules.of(DemandRules).victory_monopolies - len(monopolies_of(world, rival))
    return to_go <= _MONOPOLIES_TO_GO
