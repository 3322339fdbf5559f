import pytest

from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.faith.believers import NoReligion
from entrepot.systems.faith.missionaries import (
    AlreadyFollows,
    BuildCentre,
    ClosedByWar,
    ConvertPower,
    HasBuiltHere,
    NoCentresInOutposts,
    NoFreeUrbanTile,
    NotBeside,
    charges_left,
)
from entrepot.systems.faith.powers import convert_power, power_faith
from entrepot.systems.faith.relics import relics_of
from entrepot.systems.outposts.events import OutpostVisited
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.units.roster import place_unit
from entrepot.systems.war.stances import set_stance
from tests.systems.faith.parish import Parish


def build(game, unit, town):
    place_unit(game.world, unit, town.tile + game.world.grid.width)
    unit.moves = 1
    game.do(BuildCentre(unit.id, town.id))


@pytest.mark.parametrize(("civics", "charges"), [([], 3), (["evangelism"], 4)])
def test_the_last_of_three_charges_or_four_with_evangelism_uses_a_missionary_up(civics, charges):
    game = Parish("catholic")
    game.learn(*civics)
    missionary = game.unit("missionary", 1, 1)

    for place in range(charges):
        assert missionary.id in game.world.state.units
        build(game, missionary, game.town(2 + 5 * place, 3, seat=1))

    assert missionary.id not in game.world.state.units


def test_charges_are_usable_only_once_the_owner_has_a_religion():
    game = Parish()
    town = game.town(3, 3)

    assert game.refusal(BuildCentre(game.unit("missionary", 3, 3).id, town.id)) == NoReligion()


def test_blessing_costs_100_gold_in_a_church_and_in_port():
    game = Parish(gold=299)
    game.town(3, 3, buildings=["church"])

    game.do(Equip(game.unit("colonist", 3, 3).id, "missionary"))
    game.do(EquipOnDocks(game.unit("colonist").id, "missionary"))

    assert game.refusal(Equip(game.unit("colonist", 3, 3).id, "missionary")) == NotEnoughGold(
        100, 99
    )
    assert game.refusal(EquipOnDocks(game.unit("colonist").id, "missionary")) == NotEnoughGold(
        100, 99
    )


def test_only_a_settlements_first_centre_converts_all_its_rural_tiles():
    game = Parish("catholic", "sunni")
    fresh = game.town(3, 3, seat=1, rural=["sunni", "", "sunni"])
    taken = game.town(9, 3, seat=1, centres=["sunni"], rural=["sunni", ""])
    missionary = game.unit("missionary", 1, 1)

    build(game, missionary, fresh)
    build(game, missionary, taken)

    assert list(game.of(fresh).rural.values()) == ["catholic"] * 3
    assert list(game.of(taken).rural.values()) == ["sunni", ""]
    assert list(game.of(taken).centres.values()) == ["sunni", "catholic"]


def test_each_missionary_builds_one_centre_a_settlement_and_each_urban_tile_takes_one():
    game = Parish("catholic", "sunni")
    town = game.town(3, 3, centres=["sunni"])
    first, second, third = (game.unit("missionary", 3, 4) for _ in range(3))
    buildings = list(town.buildings)

    build(game, first, town)
    assert game.refusal(BuildCentre(first.id, town.id)) == HasBuiltHere()
    build(game, second, town)
    assert game.refusal(BuildCentre(third.id, town.id)) == NoFreeUrbanTile()
    assert town.buildings == buildings


def test_no_centre_is_built_from_afar_in_an_outpost_or_for_an_enemy():
    game = Parish("catholic")
    missionary = game.unit("missionary", 5, 4)
    set_stance(game.world, 0, 1, "war")

    assert game.refusal(BuildCentre(missionary.id, game.town(9, 9).id)) == NotBeside()
    assert game.refusal(BuildCentre(missionary.id, 999)) == NotBeside()
    assert game.refusal(BuildCentre(missionary.id, game.outpost(6, 5).id)) == NoCentresInOutposts()
    assert game.refusal(BuildCentre(missionary.id, game.town(3, 3, seat=1).id)) == ClosedByWar(1)


def test_spains_explorer_has_two_charges_and_outlasts_them():
    game = Parish("catholic", nations=("spain", "england"))
    explorer = game.unit("explorer", 1, 1)
    assert charges_left(game.world, game.unit("explorer", 20, 9, seat=1)) == 0

    build(game, explorer, game.town(3, 3))
    build(game, explorer, game.town(9, 3))

    assert charges_left(game.world, explorer) == 0
    assert explorer.id in game.world.state.units


def test_one_charge_converts_an_independent_power_and_founds_the_mission():
    game = Parish("catholic")
    village, missionary = game.power(5, 5), game.unit("missionary", 4, 5)

    game.do(ConvertPower(missionary.id, village.id))

    assert (power_faith(game.world, village).creed, village.mission) == ("catholic", 0)
    assert charges_left(game.world, missionary) == 2
    assert game.refusal(ConvertPower(missionary.id, village.id)) == AlreadyFollows("catholic")


def test_a_power_feels_one_from_a_settlement_and_three_from_an_outpost_and_turns_at_30():
    game = Parish("catholic")
    village = game.power(14, 6)
    game.town(9, 6, urban="catholic", zeal=10)
    game.town(20, 6, urban="catholic", zeal=10)
    game.outpost(16, 9)

    game.step(7)
    assert power_faith(game.world, village).pressure == {"catholic": 28}
    game.step()
    assert power_faith(game.world, village).creed == "catholic"


def test_a_power_between_two_religions_does_not_flip_back_and_forth():
    game = Parish("catholic", "sunni")
    village = game.power(14, 6)
    game.outpost(16, 9)
    game.town(10, 6, seat=1, urban="sunni")

    game.step(60)

    assert power_faith(game.world, village).pressure == {}
    assert power_faith(game.world, village).creed == "catholic"


def test_visitors_to_a_spanish_mission_take_pressure_home():
    game = Parish("catholic", nations=("spain", "england"))
    village = game.power(14, 6)

    game.world.emit(OutpostVisited(0, game.outpost(20, 6).id, village.seat, village.id, "pressure"))
    game.settle()

    assert power_faith(game.world, village).pressure == {
        "catholic": game.world.rules.charters["spain"].visit_amount
    }


def test_every_third_power_earns_a_relic_and_eight_complete_a_legacy():
    game = Parish("catholic")
    relics = []
    for place in range(8):
        assert game.nation.legacies == []
        convert_power(game.world, game.power(2 + 2 * place, 9), "catholic")
        relics.append(len(relics_of(game.world, 0)))

    assert relics == [0, 0, 1, 1, 1, 2, 2, 2]
    assert game.nation.legacies == ["independent_powers"]


def test_a_converted_power_gives_its_founder_influence_charter_points_and_converts():
    game = Parish("catholic")
    town = game.town(3, 3)
    convert_power(game.world, game.power(20, 9), "catholic")
    game.load_dice("faith", 2, 1, 2)

    game.step(3)

    assert game.nation.influence == 3
    assert game.world.state.outposts.charters[0].earned == {"conversions": 5}
    assert [unit.profession for unit in game.world.units_at(town.tile)] == ["convert"]


def test_no_convert_comes_from_a_power_that_the_founder_has_not_met():
    game = Parish("catholic")
    town, village = game.town(3, 3), game.power(20, 9)
    del game.nation.stances[village.seat]
    convert_power(game.world, village, "catholic")
    game.load_dice("faith")

    game.step(3)

    assert not game.world.units_at(town.tile)
