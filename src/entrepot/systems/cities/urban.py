"""What projects cost and need where settlements are cities: slots, ground and citizens."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import COLONIST, Refusal, Settlement, World
from entrepot.kernel.land import RUMOUR, SITE
from entrepot.kernel.settlements import Colonist, Ruin
from entrepot.systems.cities.rules import DISTRICT, SETTLER, CityRules
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.land.state import Geography
from entrepot.systems.settlements.buildings import top_tiers
from entrepot.systems.settlements.workers import reach, remove_colonist


class NoBuildingSlot(Refusal, frozen=True): ...


class BadDistrictSite(Refusal, frozen=True):
    cause: str


class OnlyInHomeland(Refusal, frozen=True): ...


class OnlyInColony(Refusal, frozen=True): ...


class NoCitizenToSpare(Refusal, frozen=True): ...


def tiers_of(world: World, building: str) -> list[str]:
    """A building and those that it upgrades, down to the first."""
    below = world.rules.buildings[building].upgrades
    return [building, *(tiers_of(world, below) if below else [])]


def _takes_slot(world: World, building: str) -> bool:
    """The starting houses and walls take none, and an upgrade stays where it stood."""

    def slotted() -> set[str]:
        firsts = {each: tiers_of(world, each)[-1] for each in world.rules.buildings}
        return {each for each, first in firsts.items() if needs_ground(first)}

    def needs_ground(first: str) -> bool:
        table = world.rules.buildings[first]
        return bool(table.hammers) and all(
            effect.on != LandEffect.WALLS for effect in table.effects
        )

    return building in world.memo("slotted_buildings", slotted)


def slotted_buildings(world: World, settlement: Settlement) -> list[str]:
    """The top tier in each slot, in the order in which the slots were filled."""
    by_first: dict[str, str] = {}
    for building in top_tiers(world, settlement):
        if _takes_slot(world, building):
            by_first[tiers_of(world, building)[-1]] = building
    return [by_first[first] for first in settlement.buildings if first in by_first]


def free_slots(world: World, settlement: Settlement) -> int:
    city = settlement.city
    slots = world.of(CityRules).buildings_per_tile * (1 + len(city.districts))
    ruined = sum(1 for ruin in city.ruins if ruin.building)
    return max(0, slots - ruined - len(slotted_buildings(world, settlement)))


def needs_slot(world: World, building: str) -> bool:
    return _takes_slot(world, building) and not world.rules.buildings[building].upgrades


def ruin_under(world: World, settlement: Settlement, building: str) -> Ruin | None:
    """The ruin that a new building would stand on: the oldest, but never its own."""
    ruins = (ruin for ruin in settlement.city.ruins if ruin.building)
    return next((ruin for ruin in ruins if building not in tiers_of(world, ruin.building)), None)


def ruined_fields(settlement: Settlement) -> list[Tile]:
    return [ruin.tile for ruin in settlement.city.ruins if not ruin.building]


def check_district_site(world: World, settlement: Settlement, tile: Tile) -> Refusal | None:
    urban = [settlement.tile, *settlement.city.districts]
    if tile in urban:
        return BadDistrictSite("already_urban")
    if tile in ruined_fields(settlement) and not world.map.features[tile] & SITE:
        return None
    if tile not in reach(world, settlement):
        return BadDistrictSite("site_out_of_reach")
    if world.terrain(tile).water or not world.terrain(tile).habitable:
        return BadDistrictSite("uninhabitable")
    if not any(near in urban for near in world.grid.neighbours[tile]):
        return BadDistrictSite("not_adjoining")
    if world.map.features[tile] & RUMOUR:
        return BadDistrictSite("rumour_unexplored")
    users = (world.built_on.get(tile, settlement.id), world.worked_by.get(tile, settlement.id))
    if world.map.features[tile] & SITE or users != (settlement.id, settlement.id):
        return BadDistrictSite("held_by_another")
    if any(site.tile == tile for site in world.of(Geography).wonders):
        return BadDistrictSite("wonder_in_the_way")
    return None


def district_sites(world: World, settlement: Settlement) -> list[Tile]:
    tiles = reach(world, settlement)
    return [tile for tile in tiles if not check_district_site(world, settlement, tile)]


def _settler_hammers(world: World, seat: Seat) -> int:
    rules = world.of(CityRules)
    beyond = max(0, len(world.colonies_of(seat)) - rules.settler_free_settlements)
    return world.rules.unit_types[SETTLER].hammers + rules.settler_step * beyond


def settler_price(world: World, seat: Seat) -> int:
    """In gold."""
    return _settler_hammers(world, seat) * world.rules.settlements.rush_per_hammer


def hammers_for(world: World, base: int, settlement: Settlement, project: str) -> int:
    """Districts, settlers and colonists cost more the more there are."""
    rules = world.of(CityRules)
    if project == DISTRICT:
        return base + rules.works[DISTRICT].hammers_more * len(settlement.city.districts)
    if project == SETTLER:
        return _settler_hammers(world, settlement.seat)
    if project == COLONIST:
        return base + rules.colonist_step * settlement.city.colonists_built
    return base


def check_urban(world: World, settlement: Settlement, project: str) -> Refusal | None:
    """The conditions that must still hold on the day a project is finished."""
    at_home = world.is_home(settlement.seat, settlement.tile)
    if project == DISTRICT:
        has_room = district_sites(world, settlement)
        return None if has_room else BadDistrictSite("no_ground_left")
    if building := world.rules.buildings.get(project):
        if building.where == ("colony" if at_home else "homeland"):
            return OnlyInColony() if at_home else OnlyInHomeland()
        if not needs_slot(world, project) or ruin_under(world, settlement, project):
            return None
        return None if free_slots(world, settlement) else NoBuildingSlot()
    if project == COLONIST and not at_home:
        return OnlyInHomeland()
    if takes_citizen(world, project) and settlement.population < 2:
        return NoCitizenToSpare()
    return None


def takes_citizen(world: World, project: str) -> bool:
    return project in (SETTLER, COLONIST) and world.uses("cities")


def send_off_citizen(world: World, settlement: Settlement, project: str) -> Colonist | None:
    """The newest of the least skilled leaves."""
    if not takes_citizen(world, project):
        return None

    def ties(colonist: Colonist) -> tuple[bool, int, bool]:
        profession = world.rules.professions[colonist.profession]
        return profession.convert, profession.school, bool(colonist.job)

    citizen = min(reversed(settlement.colonists), key=ties)
    remove_colonist(world, settlement, citizen)
    if project == COLONIST:
        settlement.city.colonists_built += 1
    return citizen
