"""Urban and rural tiles, building slots and ruins."""

import msgspec

from entrepot.kernel import World
from entrepot.kernel.state import saved_state
from entrepot.systems.cities.districts import PlanDistrict
from entrepot.systems.cities.events import DistrictBuilt, RuinBuiltOver
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.improvements import improve
from entrepot.systems.cities.ruins import ruin_improvement, ruin_something
from entrepot.systems.cities.tiles import rural_tiles, urban_tiles
from entrepot.systems.cities.urban import (
    BadDistrictSite,
    NoBuildingSlot,
    OnlyInColony,
    OnlyInHomeland,
    free_slots,
)
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.events import ProjectAbandoned
from entrepot.systems.settlements.projects import SetProject, SetQueue, build, project_cost
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import AssignWork, TileUnavailable, reach
from tests.systems.cities.home import finish, homeland
from tests.three_lands import ThreeLands


def farm(city, tile):
    return AssignWork(city.id, city.colonists[0].id, "food", tile)


def test_a_settlement_reaches_21_tiles():
    game = homeland()

    assert len(reach(game.world, game.colony(4, 4))) + 1 == 21


def test_an_urban_tile_holds_two_buildings():
    game = homeland()
    city = game.colony(4, 4, buildings=["library", "tavern"])
    assert game.refusal(SetProject(city.id, "market")) == NoBuildingSlot()

    finish(game, city, SetProject(city.id, "district"))

    assert game.refusal(SetProject(city.id, "market")) is None
    assert free_slots(game.world, city) == 2


def test_upgrades_walls_and_the_starting_houses_take_no_new_slot():
    game = homeland()
    city = game.colony(4, 4, people=4, buildings=["warehouse", "tavern"])

    for project in ("warehouse_expansion", "stockade", "lumber_mill"):
        assert game.refusal(SetProject(city.id, project)) is None


def test_a_building_whose_slot_has_gone_is_given_up_and_its_hammers_kept():
    game = homeland()
    city = game.colony(4, 4, buildings=["library"])
    game.do(SetProject(city.id, "market"))
    add_building(game.world, city, "tavern")
    city.hammers = 60

    game.end_turn()

    assert "market" not in city.buildings
    assert city.hammers == 60
    assert game.happened(ProjectAbandoned)


def test_a_queued_building_begins_as_soon_as_a_district_makes_room():
    game = homeland()
    city = game.colony(4, 4, buildings=["library", "tavern"])
    game.do(SetQueue(city.id, ["market"]))

    finish(game, city, SetProject(city.id, "district"))

    assert city.project == "market"


def test_a_district_costs_40_hammers_and_20_more_for_each_one_there():
    game = homeland()
    city = game.colony(4, 4)
    costs = []

    for _ in range(3):
        costs.append(project_cost(game.world, city, "district").hammers)
        finish(game, city, SetProject(city.id, "district"))

    assert costs == [40, 60, 80]
    assert len(game.happened(DistrictBuilt)) == 3


def test_a_district_adjoins_an_urban_tile():
    game = homeland()
    city = game.colony(4, 4)
    far = PlanDistrict(city.id, game.tile(6, 4))
    assert game.refusal(far) == BadDistrictSite("not_adjoining")

    finish(game, city, PlanDistrict(city.id, game.tile(5, 4)))
    finish(game, city, far)

    assert urban_tiles(game.world, city) == [game.tile(x, 4) for x in (4, 5, 6)]


def test_no_district_goes_on_water_or_off_the_map():
    game = homeland()
    city = game.colony(1, 4)

    for tile in (game.tile(0, 4), -1, 10**9):
        assert isinstance(game.refusal(PlanDistrict(city.id, tile)), BadDistrictSite)


def test_a_district_replaces_an_improvement_and_its_worker():
    game = homeland()
    city, tile = game.colony(4, 4), game.tile(5, 4)
    game.do(farm(city, tile))
    improve(game.world, city, tile)

    finish(game, city, PlanDistrict(city.id, tile))

    assert rural_tiles(game.world, city) == []
    assert city.colonists[0].tile != tile
    assert game.refusal(farm(city, tile)) == TileUnavailable("tile_is_a_district")


def test_an_improvement_appears_after_three_turns_work_and_stays():
    game = homeland()
    city, tile = game.colony(4, 4), game.tile(6, 4)
    game.do(farm(city, tile))

    game.end_turn(2)
    assert rural_tiles(game.world, city) == []
    game.end_turn()
    game.do(farm(city, game.tile(5, 4)))
    game.end_turn()

    assert rural_tiles(game.world, city) == [tile]


def test_a_rural_tile_is_its_settlements_alone_until_that_is_gone():
    game = homeland()
    west, east, between = game.colony(4, 4), game.colony(8, 4), game.tile(6, 4)
    improve(game.world, west, between)
    saved = msgspec.json.decode(msgspec.json.encode(game.world.state), type=saved_state())

    assert World(saved, game.world.rules).built_on == {between: west.id}
    assert game.refusal(farm(east, between)) == TileUnavailable("tile_of_another")
    remove_settlement(game.world, west, "razed")
    assert game.refusal(farm(east, between)) is None


def test_wharves_are_for_the_homeland_and_workshops_for_colonies():
    game = homeland()
    city, colony = game.colony(1, 4), game.colony(21, 4)

    assert game.refusal(SetProject(city.id, "crafts_workshop")) == OnlyInColony()
    assert game.refusal(SetProject(colony.id, "wharf")) == OnlyInHomeland()
    assert game.refusal(SetProject(city.id, "wharf")) is None


def test_antiquity_buildings_are_ruined_first():
    game = homeland()
    city = game.colony(4, 4, buildings=["tavern", "library"])
    for tile in reach(game.world, city):
        improve(game.world, city, tile)

    assert ruin_something(game.world, city).building == "library"
    assert "library" not in city.buildings
    assert free_slots(game.world, city) == 0


def test_walls_and_starting_houses_are_never_ruined():
    game = homeland()

    assert ruin_something(game.world, game.colony(4, 4, buildings=["stockade"])) is None


def test_each_ruin_costs_one_happiness():
    game = homeland()
    city = game.colony(4, 4)
    moods = []

    for tile in reach(game.world, city)[:4]:
        improve(game.world, city, tile)
        ruin_improvement(game.world, city, tile)
        moods.append(happiness(game.world, city).total)

    assert moods == [5, 4, 3, 2]


def test_a_ruined_field_never_comes_back_and_takes_a_district_that_adjoins_nothing():
    game = homeland()
    city, tile = game.colony(4, 4), game.tile(6, 4)
    improve(game.world, city, tile)
    ruin_improvement(game.world, city, tile)
    assert game.refusal(farm(city, tile)) == TileUnavailable("tile_in_ruins")

    finish(game, city, PlanDistrict(city.id, tile))

    assert (city.city.ruins, city.city.districts) == ([], [tile])
    assert tile not in rural_tiles(game.world, city) and game.happened(RuinBuiltOver)


def test_a_ruined_building_is_built_over_only_by_another_at_its_full_price():
    game = homeland()
    city = game.colony(4, 4, buildings=["tavern", "library"])
    ruin_something(game.world, city)
    assert game.refusal(SetProject(city.id, "library")) == NoBuildingSlot()

    game.do(SetProject(city.id, "market"))
    city.hammers = 55
    game.end_turn()
    assert city.city.ruins
    city.hammers = 56
    game.end_turn()

    assert city.city.ruins == [] and "library" not in city.buildings
    assert free_slots(game.world, city) == 0


def test_an_upgrade_is_given_up_if_the_building_below_it_has_been_ruined():
    game = ThreeLands()
    city = game.colony(2, 2, buildings=["library"])
    city.project = "academy"
    ruin_something(game.world, city)

    build(game.world, city, 500)
    game.settle()

    assert "academy" not in city.buildings and city.hammers == 500
    assert game.happened(ProjectAbandoned)


def test_both_upgrades_of_a_warehouse_are_ruined_with_it():
    game = ThreeLands()
    tiers = ["warehouse", "factorie", "warehouse_expansion"]
    colony = game.colony(12, 4, buildings=tiers)

    ruin_something(game.world, colony)

    assert not set(tiers) & set(colony.buildings) and len(colony.city.ruins) == 1
