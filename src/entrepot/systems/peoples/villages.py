"""Making, finding and removing native nations and their villages."""

from collections.abc import Sequence

from entrepot.core.dice import Dice
from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Unit, Village, World
from entrepot.kernel.land import RUMOUR, SITE
from entrepot.systems.land.claims import villages_stamp
from entrepot.systems.land.nations import add_nation
from entrepot.systems.land.tiles import add_feature, place_resource, remove_feature
from entrepot.systems.peoples.rules import Level, PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.state import People, Peoples, Regard
from entrepot.systems.units.roster import create_unit, remove_unit


def dice(world: World) -> Dice:
    return world.dice("peoples")


def people_of(world: World, people: Seat) -> People:
    return world.of(Peoples).nations[people]


def level_of(world: World, people: Seat) -> Level:
    return world.of(PeoplesRules).levels[people_of(world, people).level]


def villages_of(world: World, people: Seat) -> Sequence[Village]:
    def by_nation() -> dict[Seat, list[Village]]:
        villages: dict[Seat, list[Village]] = {}
        for village in world.state.villages.values():
            villages.setdefault(village.seat, []).append(village)
        return villages

    return world.memo("villages", by_nation, villages_stamp(world)).get(people, ())


def villages_near(world: World, tile: Tile, reach: int) -> list[tuple[Village, int]]:
    """Each with its distance, the nearest first."""

    def search() -> list[tuple[Village, int]]:
        near = set(world.village_at)
        if (2 * reach + 1) ** 2 < len(near):
            near.intersection_update(world.grid.square(tile, reach))
        found = [(world.village_at[each], world.grid.distance(tile, each)) for each in near]
        within = [each for each in found if each[1] <= reach]
        return sorted(within, key=lambda each: (each[1], each[0].id))

    return world.memo(("villages_near", tile, reach), search, villages_stamp(world))


def home_of(world: World, warrior: Unit) -> Village | None:
    return world.state.villages.get(warrior.home)


def is_expert_mission(world: World, village: Village) -> bool:
    if village.mission == NOBODY:
        return False
    return village.expert_mission or world.effects(village.mission).has(
        PeoplesEffect.EXPERT_MISSIONS
    )


def add_people(world: World, id: str, name: str, level: str, colour: str = "") -> Seat:
    """A nation with no village yet, in a new seat."""
    rules = world.of(PeoplesRules).alarm
    people = People(level)
    for player in world.powers():
        wariness = rules.human_start * world.level if player.unaided else 0
        people.regards[player.seat] = Regard(dice(world).roll(*rules.start) + wariness)
    nation = add_nation(world, id, name, "native")
    nation.colour = colour
    world.of(Peoples).nations[nation.seat] = people
    return nation.seat


def add_village(world: World, people: Seat, tile: Tile, capital: bool = False) -> Village:
    """At the ordinary full size, and without its warriors."""
    village = Village(world.new_id(), people, tile, level_of(world, people).size, capital)
    world.state.villages[village.id] = world.village_at[tile] = village
    add_feature(world, tile, SITE)
    remove_feature(world, tile, RUMOUR)
    place_resource(world, tile)
    return village


def raise_warriors(world: World, village: Village) -> Unit:
    unit = create_unit(world, village.seat, world.of(PeoplesRules).life.warriors[0], village.tile)
    unit.home = village.id
    return unit


def remove_village(world: World, village: Village) -> None:
    """With its warriors, and any others who shelter in it. A nation with none left is out."""
    for unit in list(world.units_of(village.seat)):
        if unit.home == village.id or unit.tile == village.tile:
            remove_unit(world, unit, "village_destroyed")
    del world.state.villages[village.id]
    del world.village_at[village.tile]
    remove_feature(world, village.tile, SITE)
    place_resource(world, village.tile)
    if not villages_of(world, village.seat):
        world.nation(village.seat).out = True
        for unit in list(world.units_of(village.seat)):
            remove_unit(world, unit, "village_destroyed")
