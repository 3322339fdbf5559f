from entrepot.host.opening import record_from
from entrepot.host.runner import GameRunner
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import awaited
from entrepot.systems.independence.declaration import DeclareIndependence
from tests.original_files import REAL_FILES, OriginalSave, change, needs_real_saves

REGULARS = 6


def mid_war():
    save = OriginalSave()
    header = save.file.header
    header.flags.declared = True
    change(header, crown=2, ally=1, declaration_century=16, declaration_year=90)
    change(header.royal_force, regular=9, cavalry=2, man_o_war=1, artillery=3)
    save.file.nations[0].bells = 700
    for player in save.file.players[1:]:
        player.control = 2
    save.colony()
    save.unit(REGULARS, 5, 5, owner=2)
    return save


def test_treaties_and_wars_between_the_powers_are_kept():
    save = OriginalSave()
    for one, other, at_peace in ((0, 1, True), (1, 0, True), (0, 2, False), (2, 0, False)):
        change(save.file.nations[one].relations[other], met=True, at_peace=at_peace)
    world = save.imported()
    assert {seat: world.nation(0).stances.get(seat) for seat in (1, 2, 3)} == {
        1: "peace",
        2: "war",
        3: None,
    }


def test_a_war_in_progress_keeps_the_crowns_troops_and_reserve():
    world = mid_war().imported()

    revolution = world.state.independence.war_of(0)
    assert (revolution.crown, revolution.ally, revolution.year, revolution.bells) == (
        2,
        1,
        1690,
        700,
    )
    assert revolution.reserve == {"regular": 9, "cavalry": 2, "artillery": 3, "man_o_war": 1}
    assert (world.nation(2).kind, world.nation(2).out, world.nation(1).out) == (
        "crown",
        False,
        True,
    )
    assert [unit.type for unit in world.units_of(2)] == ["regular"]


def test_a_war_already_won_is_played_on_in_peace():
    save = mid_war()
    save.file.header.flags.won = True
    world = save.imported()
    GameRunner(world, lambda events: None).play_round()
    assert world.state.independence.rebellion_of(0).outcome == "won"
    assert world.state.ending is None


def real(name):
    return record_from(REAL_FILES / "saves" / f"dutch-viceroy-{name}.SAV").world()


@needs_real_saves
def test_the_save_from_just_before_a_declaration_can_declare():
    world = real("1525-just-before-declaration")
    seat = awaited(world)
    assert check(world, seat, DeclareIndependence()) is None
    GameRunner(world, lambda events: None).issue(seat, DeclareIndependence())
    assert world.state.independence.war_of(seat)


@needs_real_saves
def test_the_save_from_the_middle_of_a_war_is_fought_to_an_ending():
    world = real("1533-mid-war")
    runner = GameRunner(world, lambda events: None)
    while world.state.ending is None:
        runner.play_round()
    assert world.state.ending.cause in ("victory", "crushed")
