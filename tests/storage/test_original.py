"""The import of 1994 saves and maps."""

import json

import msgspec
import pytest

from entrepot import BadInput, load_game
from entrepot.host.opening import record_from
from entrepot.host.summary import summary
from entrepot.kernel.land import MAJOR_RIVER, MINOR_RIVER, PLOWED, ROAD
from entrepot.systems.europe import market
from entrepot.systems.europe.state import PORT
from tests.original_files import (
    PLAINS,
    REAL_FILES,
    SIDE,
    OriginalSave,
    change,
    map_file,
    needs_real_saves,
    padded,
)

SOLDIER, PIONEER, TREASURE, ARTILLERY, CARAVEL, GALLEON = 1, 2, 10, 11, 13, 15
FURS, SILVER, TOOLS = 4, 7, 14
REAL_SAVES = sorted(path.name for path in REAL_FILES.glob("saves/*"))


@needs_real_saves
@pytest.mark.parametrize("name", REAL_SAVES or ["absent"])
def test_a_real_save_is_read_as_published_and_can_be_played_on(name):
    path = REAL_FILES / "saves" / name
    expected = json.loads((REAL_FILES / "expected.json").read_text())[name]
    record = record_from(path)

    assert msgspec.to_builtins(summary(record.world(), with_digest=False)) == expected
    assert not [line for line in record.head.left_out if line.startswith(("A unit", "A colony"))]
    game = load_game(path)
    game.autopilot()
    assert (game.turn, game.ending) == (expected["turn"] + 1, None)


@pytest.mark.parametrize(
    ("byte", "terrain", "river"),
    [
        (0x02, "plains", 0),
        (0x0A, "mixed_forest", 0),
        (0x12, "mixed_forest", 0),
        (0x2A, "hills", 0),
        (0xAA, "mountains", 0),
        (0x44, "grassland", MINOR_RIVER),
        (0xC4, "grassland", MAJOR_RIVER),
        (0x59, "ocean", 0),
    ],
)
def test_a_terrain_byte_gives_ground_relief_and_river(byte, terrain, river):
    save = OriginalSave()
    save.file.terrain[5 * SIDE + 5] = byte

    world = save.imported()

    assert world.terrain_id(5 * SIDE + 5) == terrain
    assert world.map.features[5 * SIDE + 5] & (MINOR_RIVER | MAJOR_RIVER) == river


def test_roads_fields_and_each_nations_chart_carry_over():
    save, tile = OriginalSave(), 5 * SIDE + 5
    save.file.features[tile] = 0x48
    save.file.explored[tile] = 0x20

    world = save.imported()

    assert world.map.features[tile] & (ROAD | PLOWED) == ROAD | PLOWED
    assert [bool(world.nation(seat).chart.terrain[tile]) for seat in (0, 1)] == [False, True]


def test_resources_follow_from_the_seed():
    save = OriginalSave()
    save.file.seed = 1601  # in the block from (4, 4), h = (17 + 19 + 1601) % 16 = 5

    world = save.imported()

    block = [(x, y) for x in range(4, 8) for y in range(4, 8)]
    assert [at for at in block if world.map.resource[world.grid.tile(*at)]] == [(5, 5), (7, 7)]


def test_a_colony_keeps_its_people_buildings_project_and_stores():
    save = OriginalSave()

    save.colony(
        name="Ça remplit tout le champ",
        jobs=[0, 13],
        professions=[0, 26],
        workers=[-1, -1, -1, 0],
        buildings=[0, 1, 15, 45],
        warehouse_level=2,
        project=43,
        hammers=12,
        stock=padded([30, -5], 16),
    )

    world = save.imported()

    [colony] = world.colonies_of(0)
    assert (len(colony.name), colony.name[0]) == (24, "Ç")
    assert [(each.profession, each.job, each.tile) for each in colony.colonists] == [
        ("expert_farmer", "food", world.grid.tile(8, 6)),
        ("petty_criminal", "hammers", -1),
    ]
    assert {"stockade", "fort", "warehouse_expansion", "town_hall"} <= set(colony.buildings)
    assert (colony.project, colony.hammers, colony.stock) == ("wagon_train", 12, {"food": 30})


def test_passengers_are_shared_out_by_free_holds():
    save = OriginalSave()
    save.unit(SOLDIER, 11, 6, orders=1)
    save.unit(TREASURE, 11, 6, orders=1, detail=35)
    save.unit(GALLEON, 11, 6)
    save.unit(CARAVEL, 11, 6, holds_filled=1, hold_goods=[FURS] * 6, hold_tons=[60] * 6)

    world = save.imported()

    galleon, caravel, treasure, soldier = world.units_of(0)
    assert (treasure.carrier, treasure.treasure) == (galleon.id, 3500)
    assert (soldier.carrier, caravel.cargo) == (caravel.id, {"furs": 60})


def test_units_keep_their_tools_orders_wounds_and_spent_moves():
    save = OriginalSave()
    save.unit(PIONEER, 5, 5, detail=20, hold_tons=[0] * 5 + [60], orders=9, counter=2)
    save.unit(ARTILLERY, 6, 6, orders=6, moves_spent=1).flags.damaged = True

    pioneer, guns = save.imported().units_of(0)

    assert (pioneer.profession, pioneer.tools) == ("hardy_pioneer", 60)
    assert (pioneer.orders, pioneer.work) == ("road", 2)
    assert (guns.type, guns.orders, guns.moves) == ("damaged_artillery", "fortified", 2)


@pytest.mark.parametrize(
    ("at", "place", "turns"),
    [(236, "port", 0), (244, "to_port", 2), (240, "to_port", 1), (232, "from_port", 2)],
)
def test_a_ship_off_the_map_is_in_port_or_on_the_crossing(at, place, turns):
    save = OriginalSave()
    save.unit(CARAVEL, at + 1, at + 1, owner=1, goal_x=13, goal_y=3)

    world = save.imported()

    [ship] = world.units_of(1)
    assert (ship.place, ship.work) == (place, turns)
    assert world.state.europe.left_from[ship.id] == world.grid.tile(13, 3)


def test_a_port_keeps_its_prices_pressure_and_boycotts():
    save = OriginalSave()
    england = save.file.nations[0]
    change(england, gold=1234, tax=17, boycotts=[FURS, TOOLS])
    england.prices[SILVER], england.counters[SILVER] = 20, -40
    save.file.header.market_memory[SILVER] = -300

    world = save.imported()

    port = market.port_of(world, 0)
    assert (world.nation(0).gold, world.nation(0).tax) == (1234, 17)
    assert (market.bid(world, 0, "silver"), port.quotes["silver"].counter) == (19, -40)
    assert port.boycotts == ["furs", "tools"]
    assert world.state.europe.memory[port.market]["silver"] == -300


def test_a_trade_route_and_its_ship_carry_on():
    save = OriginalSave()
    save.colony()
    save.file.header.route_count = 1
    route = save.file.routes[0]
    change(route, name="Fur run", by_sea=1, stop_count=2)
    change(route.stops[0], colony=0, unload_and_load_counts=[0, 1], load=[FURS] * 6)
    change(route.stops[1], colony=999, unload_and_load_counts=[1, 0], unload=[FURS] * 6)
    save.unit(CARAVEL, 11, 6, orders=2, detail=0x10)

    world = save.imported()

    [(id, kept)] = market.port_of(world, 0).routes.items()
    assert [(stop.settlement, stop.unload, stop.load) for stop in kept.stops] == [
        (world.colonies_of(0)[0].id, [], ["furs"]),
        (PORT, ["furs"], []),
    ]
    [run] = [unit.haul for unit in world.units_of(0) if unit.automation == "route"]
    assert (run.route, run.stop) == (id, 1)


def test_what_cannot_be_placed_is_listed_for_the_player():
    save = OriginalSave()
    save.unit(SOLDIER, 12, 12)
    save.unit(SOLDIER, 12, 11)
    save.colony(x=200)

    world = save.imported()

    assert not world.state.units
    assert save.left_out[0].startswith("A colony with no")
    assert save.left_out[1].startswith("A unit at sea") and save.left_out[1].endswith("(2)")


def test_another_releases_version_word_is_accepted():
    save = OriginalSave()
    change(save.file.header, version=80, turn=108, year=1600)

    assert save.imported().year == 1600


def test_a_year_that_was_edited_is_kept():
    save = OriginalSave()
    change(save.file.header, turn=10, year=1550)

    world = save.imported()

    assert (world.turn, world.year) == (10, 1550)


def test_a_map_starts_a_new_classic_game_whatever_it_is_called(tmp_path):
    path = tmp_path / "island.bin"
    path.write_bytes(map_file())

    world = record_from(path).world()

    assert (world.rules.id, world.map.width, world.turn) == ("classic", SIDE, 0)
    assert world.terrain_id(world.grid.tile(4, 4)) == "plains"
    assert all(world.terrain(nation.start).water for nation in world.powers())


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("A.SAV", OriginalSave().content()[:100], "cut off after 100 bytes"),
        ("A.SAV", OriginalSave().content()[:-1], "is cut off: it has 5530 bytes"),
        ("A.SAV", OriginalSave().content() * 2, "too long"),
        ("A.SAV", b"", "empty"),
        ("A.SAV", b"GIF89a" * 99, "neither a save"),
        ("A.MP", map_file()[:-1], "cut off"),
        ("A.MP", b"\xff" * 50, "65535 by 65535"),
        ("A.MP", map_file(bytes([PLAINS]) * SIDE**2), "too little sea"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_whole_is_refused_with_its_name(tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)

    with pytest.raises(BadInput, match=f"{name}: .*{complaint}"):
        load_game(tmp_path / name)
