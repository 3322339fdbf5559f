"""Urban tiles: where a district goes, and what it replaces."""

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import FOOD, LUMBER, Command, Refusal, Settlement, World
from entrepot.systems.cities.events import DistrictBuilt, RuinBuiltOver
from entrepot.systems.cities.rules import DISTRICT
from entrepot.systems.cities.urban import check_district_site, district_sites, ruined_fields
from entrepot.systems.land.yields import raw_yield
from entrepot.systems.settlements.checks import OwnCity
from entrepot.systems.settlements.workers import move_displaced


class PlanDistrict(Command, frozen=True):
    """Make a district on this tile the settlement's project."""

    settlement: OwnCity
    tile: Tile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_district_site(world, world.state.settlements[self.settlement], self.tile)

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        settlement.project = DISTRICT
        settlement.city.next_district = self.tile


def best_district_site(world: World, settlement: Settlement) -> Tile:
    """The planned tile while it can still be built on, else the one that is least missed."""
    sites = district_sites(world, settlement)
    if settlement.city.next_district in sites:
        return settlement.city.next_district
    ruined = ruined_fields(settlement)

    def loss(tile: Tile) -> tuple[bool, bool, bool, bool, int]:
        return (
            tile not in ruined,
            bool(world.map.deposit[tile]),
            bool(world.map.resource[tile]),
            tile in world.worked_by,
            2 * raw_yield(world, tile, FOOD) + 3 * raw_yield(world, tile, LUMBER),
        )

    return min(sites, key=loss, default=NOWHERE)


def lay_district(world: World, settlement: Settlement, tile: Tile) -> None:
    """It takes the place of the tile's improvement or ruin, and of whoever worked it."""
    city = settlement.city
    city.labour.pop(tile, None)
    city.improvements = [rural for rural in city.improvements if rural != tile]
    city.ruins = [ruin for ruin in city.ruins if ruin.tile != tile]
    city.districts.append(tile)
    city.next_district = NOWHERE
    world.built_on[tile] = settlement.id
    move_displaced(world, settlement)


def finish_district(world: World, settlement: Settlement) -> None:
    tile = best_district_site(world, settlement)
    if tile in ruined_fields(settlement):
        world.emit(RuinBuiltOver(settlement.seat, settlement.id, tile))
    if tile != NOWHERE:
        lay_district(world, settlement, tile)
        world.emit(DistrictBuilt(settlement.seat, settlement.id, tile))
