import pytest

from entrepot.kernel.land import RUMOUR
from entrepot.storage.original.importing import import_save
from entrepot.systems.congress.state import congress_of
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.peoples.daily_life import run_peoples
from tests.original_files import REAL_FILES, SIDE, OriginalSave, change, needs_real_saves
from tests.scenario import rules_of

AZTEC, BRAVE, FRIGATE = 5, 19, 17


def test_a_native_nation_comes_with_its_villages_warriors_alarm_and_missions():
    save = OriginalSave()
    save.village(5, 5, AZTEC, population=6, mission=0x11, anger=[40, 0, 0, 0])
    save.village(8, 8, AZTEC)
    save.unit(BRAVE, 6, 6, owner=AZTEC, home=1)
    record = save.file.peoples[1]
    change(record, muskets=2, herds=3, horses=30, alarm=[80, 0, 0, 0])
    change(record.relations[0], met=True, at_peace=True)

    world = save.imported()

    first, second = world.state.villages.values()
    aztec = world.state.peoples.nations[first.seat]
    assert (first.size, first.mission, first.expert_mission, first.grudges) == (6, 1, True, {0: 40})
    assert (aztec.lots, aztec.herds, aztec.horses, aztec.regards[0].alarm) == (2, 3, 30, 80)
    assert world.at_war(0, first.seat) and not world.has_met(1, first.seat)
    assert [unit.home for unit in world.units_of(first.seat)] == [second.id]


def test_bought_land_stays_bought():
    save = OriginalSave()
    save.village(5, 5, AZTEC)
    change(save.file.peoples[1].relations[0], met=True, at_peace=True)
    save.file.features[5 * SIDE + 6] = 0x10

    world = save.imported()

    assert not is_claimed(world, 0, world.grid.tile(6, 5))
    assert is_claimed(world, 0, world.grid.tile(6, 6))


def test_a_village_at_sea_is_left_out_and_the_player_is_told():
    save = OriginalSave()
    save.village(1, 1)

    assert not save.imported().state.villages
    assert any("native settlement" in line for line in save.left_out)


def test_a_rumour_lies_where_the_seed_puts_it_unless_somebody_has_been_there():
    # In the block at (4, 4), seed 25 gives (17 + 19 + 25 + 8) % 32 = 5, the cell at (5, 5).
    save = OriginalSave()
    save.file.seed = 25
    tile = 5 * SIDE + 5

    assert save.imported().map.features[tile] & RUMOUR
    save.file.claims[tile] = 0x00
    assert not save.imported().map.features[tile] & RUMOUR


def test_fathers_come_with_their_lasting_effects_and_do_no_deed_again():
    save = OriginalSave()
    change(save.file.nations[0], fathers=[5, 14], father_sought=0, bells=77)
    save.unit(FRIGATE, 12, 6)

    world = save.imported()

    congress = congress_of(world, 0)
    assert congress.fathers == ["ferdinand_magellan", "john_paul_jones"]
    assert (congress.sought, congress.bells) == ("adam_smith", 77)
    assert [unit.moves for unit in world.units_of(0)] == [3 * 7]


@needs_real_saves
@pytest.mark.parametrize("name", ["COLONY00.SAV", "dutch-viceroy-1533-mid-war.SAV"])
def test_the_natives_of_a_real_save_all_have_homes_and_take_their_turn(name):
    world, _ = import_save((REAL_FILES / "saves" / name).read_bytes(), name, rules_of("classic"))
    warriors = [u for u in world.state.units.values() if u.seat in world.state.peoples.nations]
    before = [unit.tile for unit in warriors]

    assert warriors and all(world.state.villages[u.home].seat == u.seat for u in warriors)
    run_peoples(world)
    assert [unit.tile for unit in warriors] != before
