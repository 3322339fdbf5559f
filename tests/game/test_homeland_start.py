"""Who starts where on the three lands, and with what."""

from functools import cache

import pytest

from entrepot.core.files import BadInput
from entrepot.game.lineup import draw_lineup
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.tiles import urban_tiles
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.rules import SettlementEffect
from tests.scenario import rules_of

RULES = rules_of("exploration")


@cache
def ming_game():
    return new_game(RULES, Setup(size="small", humans=["ming"], plague="maritime"))


def test_a_civilization_starts_in_its_historic_land():
    world = ming_game()

    assert (world.nation(0).id, world.nation(0).unaided) == ("ming", True)
    assert {land_at(world, city.tile) for city in world.colonies_of(0)} == {"jungle"}


def test_a_civilization_starts_with_three_cities_three_units_and_its_homelands_map():
    world = ming_game()
    cities, chart = world.colonies_of(0), world.nation(0).chart.terrain
    lands = [land_at(world, tile) for tile in range(world.grid.size)]

    assert [city.population for city in cities] == [8, 5, 4]
    assert [len(urban_tiles(world, city)) for city in cities] == [3, 2, 2]
    assert {"explorer", "caravel", "soldier"} <= {unit.type for unit in world.units_of(0)}
    assert all(chart[tile] for tile, land in enumerate(lands) if land == "jungle")
    assert not any(chart[tile] for tile, land in enumerate(lands) if land == "maritime")


def test_every_starting_city_feeds_itself():
    world = ming_game()

    for city in world.state.settlements.values():
        assert production(world, city).net("food") >= 0


def test_the_plague_leaves_one_civilization_with_only_its_capital():
    world = ming_game()

    (survivor,) = [nation for nation in world.powers() if nation.homeland == "maritime"]

    assert len(world.colonies_of(survivor.seat)) == 1
    assert world.effects(survivor.seat).total(SettlementEffect.MOST_SETTLEMENTS) == 2


def test_a_setting_places_any_civilization_in_any_land():
    setup = Setup(size="small", humans=["england"], homelands={"england": "maritime"})

    world = new_game(RULES, setup)

    assert {land_at(world, city.tile) for city in world.colonies_of(0)} == {"maritime"}
    assert "maritime" not in (
        world.state.geography.plague_land,
        world.state.geography.invasion_land,
    )


def test_each_disaster_falls_by_lot_on_one_of_the_first_seats_distant_lands():
    lineups = [draw_lineup(RULES, Setup(seed=seed, humans=["spain"])) for seed in range(12)]

    assert {(each.plague_land, each.invasion_land) for each in lineups} == {
        ("jungle", "maritime"),
        ("maritime", "jungle"),
    }


def test_a_setting_gives_a_disaster_to_the_players_own_land():
    plagued = draw_lineup(RULES, Setup(humans=["spain"], plague="inland_sea"))
    invaded = draw_lineup(RULES, Setup(humans=["spain"], invasion="inland_sea"))

    assert list(plagued.homelands.values()).count("inland_sea") == 1
    assert len(plagued.homelands) == len(invaded.homelands) == 6
    assert invaded.homelands[invaded.invaded] == "inland_sea"
    assert invaded.invaded != "spain"


def test_all_thirteen_civilizations_can_play_at_once():
    everyone = list(RULES.nations)

    world = new_game(RULES, Setup(size="small", civilizations=everyone, humans=[]))

    assert [nation.id for nation in world.powers()] == everyone
    assert len(everyone) == 13


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [
        (Setup(humans=["mign"]), 'Did you mean "ming"'),
        (Setup(homelands={"ming": "moon"}), 'no land called "moon"'),
        (Setup(plague="jungle", invasion="jungle"), "different lands"),
        (Setup(civilizations=["inca", "inca"]), "only once"),
        (Setup(size="vast"), 'no map size called "vast"'),
    ],
)
def test_a_bad_setting_is_named(setup, complaint):
    with pytest.raises(BadInput, match=complaint):
        new_game(RULES, setup)
