from collections import Counter

import msgspec
import pytest

from entrepot.core.files import BadInput
from entrepot.game.commands import play_on
from entrepot.game.new_game import new_game
from entrepot.game.next_age import next_age
from entrepot.game.setup import Setup
from entrepot.kernel.cursor import EndTurn
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.kernel.state import Ending
from entrepot.rulesets.checker import faults_in
from entrepot.rulesets.loader import modern_rules
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.colonial_war.outbreak import begin_war
from entrepot.systems.colonial_war.prospects import prospect_range, prospects
from entrepot.systems.crises.dark_age import AnswerDarkAge, is_revanchist
from entrepot.systems.demand.markets import is_demanded
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.modern.events import ModernAgeBegan
from entrepot.systems.modern.factories import industry_of
from entrepot.systems.modern.opening import SpendLegacy
from entrepot.systems.modern.views import halves_view, industry_view
from entrepot.systems.outposts.charters import open_account
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.roster import create_unit
from entrepot.systems.warehouses.launching import LaunchConvoy
from entrepot.systems.warehouses.links import link
from tests.scenario import Scenario, rules_of
from tests.three_lands import ThreeLands

ALSO = ["advances", "towns", "independence", "crises", "colonial_war"]


def last_turn():
    """A capital, and two colonies that are more than a land connection apart."""
    game = ThreeLands(also=ALSO, turn=199, mod={"crises": {"turn": 1000}})
    game.port, game.mine = game.quay(10, 6), game.quay(23, 3)
    game.colony(2, 1, seat=1)
    return game


def modern(game=None):
    game = game or last_turn()
    game.end_turn()
    game.finished, game.world = game.world, next_age(game.world)
    game.events += play_on(game.world)
    game.nation = game.world.nation(0)
    for name in ("capital", "port", "mine"):
        setattr(game, name, game.world.state.settlements[getattr(game, name).id])
    return game


def with_factory(specialists=4, **stock):
    game = modern()
    game.world.map.deposit[:] = bytes(game.world.grid.size)
    add_building(game.world, game.port, "factory")
    for _ in range(specialists):
        add_colonist(game.world, game.port, "free_colonist")
    game.employ(game.port, *["bells", "bells", "hammers", "hammers", "tools"][:specialists])
    for site in game.world.settlements_of(0):
        site.stock = {"food": 100}
    game.port.stock.update(stock)
    return game


def test_the_age_of_exploration_keeps_its_ending_and_the_next_runs_from_1800_to_1900():
    game = modern()
    date = game.world.rules.calendar.date

    assert game.finished.state.ending.kind == "score" and game.happened(ModernAgeBegan)
    assert date(game.world.turn) == "1800"
    game.end_turn(50)
    assert (date(game.world.turn), game.world.state.ending.kind) == ("1900", "industrial")


def test_there_is_no_playing_on_before_the_end_after_the_modern_age_or_in_classic():
    for world in (last_turn().world, modern().world, Scenario().world):
        with pytest.raises(BadInput):
            next_age(world)


def test_the_modern_rules_pass_the_checks_of_a_mod():
    before = msgspec.to_builtins(rules_of("exploration"))
    before["systems"].append("modern")
    after = msgspec.to_builtins(modern_rules(rules_of("exploration")))
    before, after = (msgspec.json.decode(msgspec.json.encode(each)) for each in (before, after))

    assert faults_in(after, before, whole_ruleset()) == []


def test_each_legacy_buys_one_advantage_of_its_kind():
    game = last_turn()
    game.nation.legacies = ["economic", "religious"]
    gold = modern(game).nation.gold

    assert game.refusal(SpendLegacy("friendly_societies")).what == "advantage_of_that_legacy"
    game.do(SpendLegacy("counting_houses"))
    game.do(SpendLegacy("friendly_societies"))

    assert game.nation.gold == gold + 4000
    assert happiness(game.world, game.port).parts["Friendly societies"] == 3
    game.end_turn()
    assert game.world.question(0) is None


def test_the_dark_age_is_offered_again_and_takes_the_place_of_every_legacy():
    game = last_turn()
    game.world.state.crisis.overrun = game.world.state.crisis.offered_dark_age = [1]
    game.world.nation(1).legacies = ["economic"]
    modern(game).do(EndTurn())

    game.do(AnswerDarkAge(True), seat=1)

    assert game.world.question(1) is None and is_revanchist(game.world, 1)


@pytest.mark.parametrize("seed", [1, 2])
def test_coal_and_rubber_lie_mostly_in_hills_and_jungle_and_unevenly(seed):
    world = new_game(rules_of("exploration"), Setup(seed))
    hidden = prospects(world)

    for good, ground in (("coal", ["hills"]), ("rubber", ["rain_forest", "tropical_forest"])):
        tiles = [tile for tile in hidden if hidden[tile] == good]
        by_land = Counter(world.map.land[tile] for tile in tiles)
        assert 2 * sum(world.terrain_id(tile) in ground for tile in tiles) > len(tiles)
        assert max(by_land.values()) > 1.5 * min(by_land.values())


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_an_outlooks_range_holds_the_truth_and_a_survey_narrows_it(seed):
    world = new_game(rules_of("exploration"), Setup(seed, size="small"))
    hidden = prospects(world)

    for nation in world.powers():
        sites = world.settlements_of(nation.seat)
        tiles = {tile for site in sites for tile in tiles_in_reach(world, site.tile, site.kind)}
        truth = sum(hidden.get(tile) == "coal" for tile in tiles)
        least, most = prospect_range(world, nation.seat, sites, "coal")
        assert least <= truth <= most and least < most
        open_account(world, nation.seat).surveys = [site.tile for site in sites]
        assert prospect_range(world, nation.seat, sites, "coal") == (truth, truth)


def test_what_lay_hidden_comes_to_light():
    game = last_turn()
    hidden = prospects(game.world)
    assert hidden and not any(game.world.map.deposit[tile] for tile in hidden)

    modern(game)

    assert {tile: deposit_at(game.world, tile) for tile in hidden} == hidden


def test_a_factory_turns_coal_a_resource_and_specialists_into_industry_and_manufactures():
    game = with_factory(coal=50, tea=50)
    (row,) = [row for row in industry_view(game.world, 0).factories if row.build is None]

    game.end_turn()

    assert industry_of(game.world, 0) == 2 * 10 == row.industry.total
    assert [game.port.stock[good] for good in ("coal", "tea", "manufactures")] == [30, 30, 6]
    assert all(
        is_demanded(game.world.rules, land, "manufactures") for land in game.world.rules.lands
    )
    assert happiness(game.world, game.port).parts["Factory"] == -2


@pytest.mark.parametrize(
    ("specialists", "stock", "industry"),
    [
        (4, {"coal": 50}, 0),
        (4, {"tea": 50}, 0),
        (0, {"coal": 50, "tea": 50}, 0),
        (4, {"coal": 19, "tea": 50}, 10),
        (4, {"coal": 50, "tea": 50, "rubber": 10}, 15 + 10),
    ],
)
def test_it_needs_all_three_and_does_best_with_rubber(specialists, stock, industry):
    game = with_factory(specialists, **stock)

    game.end_turn()

    assert industry_of(game.world, 0) == industry


def test_it_draws_on_other_places_only_by_a_route():
    game = with_factory(tea=50)
    game.mine.stock["coal"] = 50
    game.end_turn()
    assert industry_of(game.world, 0) == 0

    link(game.world, game.mine.id, game.capital.id)
    game.end_turn()

    assert (industry_of(game.world, 0), game.mine.stock["coal"]) == (20, 30)


def test_a_railway_doubles_a_wagons_pace_and_load():
    game = modern()
    inland = game.colony(14, 3, buildings=["warehouse", "railway"], tea=400)

    game.do(LaunchConvoy(inland.id, "wagon", {"tea": 400}))

    (wagon,) = game.units("wagon")
    assert game.world.grid.steps(wagon.tile, inland.tile) == 4


def test_migrants_go_from_a_crowded_homeland_to_a_roomy_colony():
    game = modern()
    for _ in range(7):
        add_colonist(game.world, game.capital, "free_colonist")

    game.end_turn(3)

    assert (game.capital.population, game.port.population + game.mine.population) == (7, 3)


def test_most_industry_wins_and_no_other_victory_ends_the_age():
    game = modern()
    game.world.state.modern.industry[1] = {"homeland": 100}
    game.nation.gold = 1_000_000

    game.end_turn(50)

    assert game.world.state.ending.winner == 1
    assert game.world.rules.age.victories == ()


def test_colonies_that_drew_go_on_and_the_last_page_recalls_the_outlook():
    game = last_turn()
    begin_war(game.world, 0, "colonies")
    game.world.nation(0).seat_a_person()
    create_unit(game.world, 0, "regular", game.tile(12, 3))
    game.settle()
    game.world.state.ending = Ending("score", 0)
    world = next_age(game.world)
    assert world.at_peace(0, 2) and not world.nation(2).out
    world.state.modern.industry = {0: {"homeland": 30}, 2: {"colonies": 80}}
    assert halves_view(world, 2) is None
    world.state.ending = Ending("industrial", 2)

    page = halves_view(world, 2)

    each = next(line for line in page.now if line.label == "Industry for each citizen")
    assert (each.homeland, each.colonies) == ((30, 30), (40, 40))
    assert "colonies made more" in page.verdict and "you chose the colonies" in page.verdict
    assert "Coal to be found" in [line.label for line in page.then]
