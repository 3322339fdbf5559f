"""Where the line between a homeland and its colonies would fall, and what lies on each side."""

import msgspec

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Settlement, Unit, World
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.independence.rules import Side
from entrepot.systems.settlements.census import population


class Half(msgspec.Struct):
    settlements: list[Settlement] = []
    units: list[Unit] = []
    gold: int = 0
    monopolies: list[tuple[str, str]] = []


def halves(world: World, seat: Seat) -> dict[Side, Half]:
    """The outlooks that the player compares and the split itself are both made from this."""
    nation = world.nation(seat)
    home, colonies = Half(), Half()
    both: dict[Side, Half] = {"homeland": home, "colonies": colonies}
    for settlement in world.settlements_of(seat):
        both[_side_of(world, seat, settlement.tile)].settlements.append(settlement)
    for unit in world.units_of(seat):
        side = _side_of(world, seat, unit.tile) if unit.place == "map" else "homeland"
        both[side].units.append(unit)
    for land, good in monopolies_of(world, seat):
        (home if land == nation.homeland else colonies).monopolies.append((land, good))
    people_abroad = sum(colony.population for colony in colonies.settlements)
    colonies.gold = max(0, nation.gold) * people_abroad // max(1, population(world, seat))
    home.gold = nation.gold - colonies.gold
    return both


def _side_of(world: World, seat: Seat, tile: Tile) -> Side:
    """A ship at sea sides with the nearest settlement."""
    if world.terrain(tile).water and (sites := world.settlements_of(seat)):
        tile = min(sites, key=lambda site: world.grid.distance(site.tile, tile)).tile
    return "homeland" if world.is_home(seat, tile) else "colonies"
