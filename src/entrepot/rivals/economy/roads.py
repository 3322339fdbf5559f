"""Roads between the heartland's ports, so that the army can meet a landing at any of them."""

from entrepot.core.ids import Tile
from entrepot.rivals.economy.heartland import heartland
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.land.paths import Gait, find_path
from entrepot.systems.units.pioneers import JOBS, Improve, check_ground
from entrepot.systems.units.play.caution import is_safe_to_reach
from entrepot.systems.units.play.player import Player

_PRICE_OF_LAND = 500


def pave_heartland(player: Player) -> None:
    world = player.world
    pioneers = [u for u in player.free_units() if world.type_of(u).pioneer and u.place == "map"]
    idle = [unit for unit in pioneers if unit.orders not in JOBS and not unit.path]
    if not idle:
        return
    spoken_for = {u.path[-1] if u.path else u.tile for u in pioneers if u not in idle}
    gaps = [tile for tile in _gaps(player) if tile not in spoken_for]
    for unit in idle:
        gaps.sort(key=lambda tile: world.grid.steps(tile, unit.tile))
        if gaps and is_safe_to_reach(player, unit, gaps[0]) and player.send(unit, gaps.pop(0)):
            player.do(Improve(unit.id, "road"))


def _gaps(player: Player) -> list[Tile]:
    """What is still unpaved of the shortest links that join them all."""
    world, apart = player.world, [colony.tile for colony in heartland(player)]
    gait = Gait(sails=False, points=world.rules.units.points_per_move * 2, charted=True)
    joined = [apart.pop()] if apart else []
    ways: list[Tile] = []
    while apart:
        start, end = min(
            ((a, b) for a in apart for b in joined), key=lambda pair: world.grid.steps(*pair)
        )
        ways += find_path(world, player.seat, gait, start, [end]) or []
        apart.remove(start)
        joined.append(start)
    return [
        tile
        for tile in dict.fromkeys(ways)
        if not check_ground(world, tile, "road")
        if player.spare_gold >= _PRICE_OF_LAND or not is_claimed(world, player.seat, tile)
    ]
