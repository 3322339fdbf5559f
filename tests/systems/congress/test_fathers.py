"""One test for each father, most of them measuring before and after the election."""

import pytest

from entrepot.kernel import BELLS, CROSSES
from entrepot.kernel.land import MINOR_RIVER, ROAD, RUMOUR
from entrepot.systems.congress.foreign_trade import BuyAbroad, ForeignTradeBarred, SellAbroad
from entrepot.systems.europe.crossing import cross_to_port
from entrepot.systems.europe.events import KingsWar
from entrepot.systems.europe.immigration import attract_immigrant
from entrepot.systems.europe.kings_wars import consider_war
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.state import ImmigrantChoice
from entrepot.systems.europe.treasure import carriage_percent
from entrepot.systems.independence.views.rivals import rivals_view
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.land.sight import is_explored
from entrepot.systems.land.yields import tile_yield
from entrepot.systems.peoples.alarm import change_alarm
from entrepot.systems.peoples.battles import plunder
from entrepot.systems.peoples.chiefs import SpeakWithChief
from entrepot.systems.peoples.events import ChiefRefusedAudience, ConvertJoined, RumourExplored
from entrepot.systems.peoples.missions import founding_alarm
from entrepot.systems.peoples.pressure import mission_calm
from entrepot.systems.peoples.tribute import threat
from entrepot.systems.settlements.events import SettlementFounded
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import Locked, SetProject
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.commands import Move
from entrepot.systems.units.roster import full_moves, tiles_in_sight
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.favours import AskFavour
from entrepot.systems.war.forces import base_strength
from entrepot.systems.war.odds import assess
from entrepot.systems.war.stances import begin_truce, make_peace, truce_left
from tests.frontier import Frontier


@pytest.fixture
def game():
    return Frontier()


def change(game, father, measure):
    before = measure()
    game.elect(father)
    return before, measure()


def output(game, colony, made):
    return lambda: production(game.world, colony).output(made)


def statesmen(game):
    colony = game.colony(10, 4, people=["elder_statesman"] * 3)
    game.employ(colony, *[BELLS] * 3)
    return output(game, colony, BELLS)


@pytest.mark.parametrize(
    ("father", "building", "below"),
    [
        ("adam_smith", "rum_factory", "rum_distillery"),
        ("adam_smith", "cigar_factory", "tobacconists_shop"),
        ("adam_smith", "textile_mill", "weavers_shop"),
        ("adam_smith", "fur_factory", "fur_trading_post"),
        ("adam_smith", "iron_works", "blacksmiths_shop"),
        ("adam_smith", "arsenal", "magazine"),
        ("peter_stuyvesant", "custom_house", "docks"),
    ],
)
def test_smith_unlocks_the_factories_and_stuyvesant_the_custom_house(game, father, building, below):
    order = SetProject(game.colony(10, 4, people=8, buildings=[below]).id, building)

    before, after = change(game, father, lambda: game.refusal(order))

    assert isinstance(before, Locked) and after is None


def test_fugger_ends_every_boycott(game):
    port_of(game.world, 0).boycotts = ["furs", "rum"]

    game.elect("jakob_fugger")

    assert port_of(game.world, 0).boycotts == []


def test_minuit_makes_native_land_free(game):
    claimed = change(game, "peter_minuit", lambda: is_claimed(game.world, 0, game.tile(5, 4)))

    assert claimed == (True, False)


def test_de_witt_opens_foreign_colonies_at_peace_and_reports_on_rivals(game):
    host = game.colony(10, 4, seat=1, ore=80)
    quotes = port_of(game.world, 1).quotes
    quotes["rum"].price, quotes["ore"].price = 11, 3
    wagon = game.unit("wagon_train", 11, 4, rum=100)
    sale = SellAbroad(wagon.id, host.tile, "rum")
    make_peace(game.world, 0, 1)
    assert isinstance(game.refusal(sale), ForeignTradeBarred)

    reports = change(game, "jan_de_witt", lambda: rivals_view(game.world, 0).rivals[0].report)
    game.do(sale)
    assert (game.nation.gold, host.stock["rum"]) == (750, 100)
    wagon.moves = 3
    game.do(BuyAbroad(wagon.id, host.tile, "ore"))

    assert (game.nation.gold, wagon.cargo) == (750 - 30 * 5, {"ore": 30})
    assert reports[0] is None and reports[1].colonies == 1


def test_magellan_speeds_ships_and_no_crossing_is_delayed(game):
    ships = [game.unit("caravel", 16, y) for y in range(3)]
    game.load_dice("europe")

    def crossing():
        cross_to_port(game.world, ship := ships.pop())
        return full_moves(game.world, ship), ship.work

    (moves, turns), after = change(game, "ferdinand_magellan", crossing)

    assert after == (moves + 3, turns - 1)


def test_coronado_charts_the_country_round_every_colony_and_keeps_scouts_safe():
    game = Frontier(explored=False, alarm=80)
    game.colony(14, 4, seat=1)

    game.elect("francisco_de_coronado")
    assert [is_explored(game.world, 0, game.tile(x, 4)) for x in (8, 9)] == [False, True]
    game.world.emit(SettlementFounded(1, game.colony(1, 7, seat=1).id))
    game.settle()
    assert is_explored(game.world, 0, game.tile(6, 2))

    game.do(SpeakWithChief(game.unit("scout", 5, 4).id, game.home.id))
    assert game.happened(ChiefRefusedAudience) and game.world.units_of(0)


def test_de_soto_lends_land_units_sight_and_scouts_a_second_try(game):
    colonist, scout = game.unit("colonist", 10, 4), game.unit("scout", 11, 4)
    seen = change(game, "hernando_de_soto", lambda: len(set(tiles_in_sight(game.world, colonist))))
    # Nothing, and then the fountain's roll raised to the golden city, on ground that is waived.
    game.load_dice("rumours", 6, 50, 1, 50, 1, 1)

    game.do(Move(scout.id, game.mark(12, 4, RUMOUR)))

    assert seen == (9, 25)
    assert game.happened(RumourExplored)[0].outcome == "golden_city"
    assert max(unit.treasure for unit in game.world.units_of(0)) == 100 * (20 + 1 + 20)


def test_hudson_doubles_furs(game):
    tile = game.tile(10, 4)
    game.world.map.terrain[tile] = game.world.rules.terrain_ids.index("mixed_forest")

    def furs():
        return tile_yield(game.world, tile, "furs", "free_colonist", 0, game.world.effects(0)).total

    assert change(game, "henry_hudson", furs) == (3, 6)


def test_la_salle_walls_every_colony_of_three(game):
    large, small = game.colony(9, 4, people=3), game.colony(12, 4, people=2)

    game.elect("sieur_de_la_salle")
    assert "stockade" in large.buildings and "stockade" not in small.buildings
    add_colonist(game.world, small, "free_colonist")

    assert "stockade" in small.buildings


def test_cortes_finds_more_treasure_ships_it_for_the_tax_and_threatens_better(game):
    game.nation.tax = 10
    game.unit("soldier", 5, 4)

    def measure():
        return carriage_percent(game.world, 0), threat(game.world, 0, game.home)

    assert change(game, "hernan_cortes", measure) == ((60, 24), (10, 36))
    game.roll(1, 8)
    assert plunder(game.world, 0, game.home) == 1200
    game.world.streams.pop("peoples")
    assert all(plunder(game.world, 0, game.home) for _ in range(20))


def test_washington_promotes_every_winner(game):
    game.elect("george_washington")
    soldier = game.unit("soldier", 10, 4)
    game.warriors(9, 4)
    game.load_dice("war", 1, 25)

    game.do(Attack(soldier.id, game.tile(9, 4)))

    assert soldier.profession == "veteran_soldier"


def test_revere_arms_an_unguarded_colony_that_has_muskets():
    game = Frontier(human=False)
    colony = game.colony(10, 4, muskets=50)
    enemy = game.unit("dragoon", 11, 4, seat=1)

    defence = change(game, "paul_revere", lambda: assess(game.world, enemy, colony.tile).defence)

    assert defence == (6, 24)


def test_drake_strengthens_privateers(game):
    ship = game.unit("privateer", 16, 4)

    def strength():
        return [base_strength(game.world, ship, role).total for role in ("attack", "defence")]

    assert change(game, "francis_drake", strength) == ([64, 64], [96, 96])


def test_jones_sends_a_frigate(game):
    game.elect("john_paul_jones")

    assert [(unit.type, unit.place) for unit in game.world.units_of(0)] == [
        ("frigate", "from_port")
    ]


def test_jefferson_adds_half_to_bells(game):
    assert change(game, "thomas_jefferson", statesmen(game)) == (19, 28)


def test_pocahontas_ends_all_alarm_and_halves_later_rises():
    game = Frontier(alarm=90)
    game.home.grudges[0] = 200

    game.elect("pocahontas")
    assert (game.alarm, game.home.grudges) == (0, {}) and game.world.at_peace(0, game.people)
    change_alarm(game.world, game.people, 0, 10)

    assert game.alarm == 5


def test_paine_adds_the_tax_rate_to_bells(game):
    game.nation.tax = 30

    assert change(game, "thomas_paine", statesmen(game)) == (19, 24)


def test_bolivar_adds_twenty_points_of_rebels(game):
    colony = game.colony(10, 4)

    assert change(game, "simon_bolivar", lambda: rebel_percent(game.world, colony)) == (0, 20)


def test_franklin_stops_the_kings_wars_and_halves_truces():
    game = Frontier(turn=200)
    game.load_dice("europe")

    def measure():
        make_peace(game.world, 0, 1)
        begin_truce(game.world, 0, 1)
        truce = truce_left(game.world, 1, 0)
        consider_war(game.world, 0)
        return truce, any(isinstance(event, KingsWar) for event in game.settle())

    assert change(game, "benjamin_franklin", measure) == ((8, True), (4, False))


def test_brewster_frees_the_recruits_and_lets_the_player_pick(game):
    port = port_of(game.world, 0)
    port.candidates = ["petty_criminal", "indentured_servant", "expert_farmer"]

    game.elect("william_brewster")
    port.crosses = 1000
    attract_immigrant(game.world, 0)

    assert port.candidates == ["free_colonist", "free_colonist", "expert_farmer"]
    assert game.world.asked(0, ImmigrantChoice)


def test_penn_adds_half_to_preachers(game):
    colony = game.colony(10, 4, buildings=["church"])
    game.employ(colony, CROSSES)

    assert change(game, "william_penn", output(game, colony, CROSSES)) == (2 + 3, 2 + 4)


def test_brebeuf_makes_every_mission_expert(game):
    game.home.mission = 0

    assert change(game, "jean_de_brebeuf", lambda: mission_calm(game.world, game.home)) == (1, 4)


def missionary_work(game, convert_roll):
    """A mission's calm, the alarm at a third, and whether beating its village gives a convert."""
    game.village(9, 7).mission = game.home.mission = 0
    game.home.expert_mission = True

    def measure():
        game.regard().alarm = 0
        figures = mission_calm(game.world, game.home), founding_alarm(game.world, 0, game.home)
        game.load_dice("war")
        game.roll(convert_roll)
        events = game.do(Attack(game.unit("soldier", 5, 4).id, game.home.tile))
        return *figures, any(isinstance(event, ConvertJoined) for event in events)

    return measure


def test_sepulveda_wins_more_converts_by_war_and_calms_less(game):
    before, after = change(game, "juan_de_sepulveda", missionary_work(game, 12))

    assert (before, after) == ((4, 16 - 25, False), (2, 32 - 25, True))


def test_las_casas_frees_converts_calms_more_and_wins_fewer_by_war(game):
    colony = game.colony(12, 4, people=["convert"])
    walker = game.unit("colonist", 12, 2, profession="convert")

    before, after = change(game, "bartolome_de_las_casas", missionary_work(game, 5))

    assert (before, after) == ((4, 16 - 25, True), (8, 8 - 25, False))
    assert colony.colonists[0].profession == walker.profession == "free_colonist"


def test_hudson_doubles_an_experts_furs_after_beaver_road_and_river(game):
    tile = game.mark(10, 4, ROAD | MINOR_RIVER, "beaver")
    game.world.map.terrain[tile] = game.world.rules.terrain_ids.index("mixed_forest")

    def furs():
        effects = game.world.effects(0)
        return tile_yield(game.world, tile, "furs", "expert_fur_trapper", 0, effects).total

    assert change(game, "henry_hudson", furs) == (20, 40)


def test_penn_adds_his_half_after_a_cathedral_has_doubled_an_expert(game):
    colony = game.colony(10, 4, people=["firebrand_preacher"], buildings=["church", "cathedral"])
    game.employ(colony, CROSSES)

    assert change(game, "william_penn", output(game, colony, CROSSES)) == (3 + 12, 3 + 18)


def test_a_newspaper_doubles_bells_after_jefferson_has_added_his_half(game):
    presses = ["printing_press", "newspaper"]
    colony = game.colony(10, 4, people=["elder_statesman"] * 3, buildings=presses)
    game.employ(colony, *[BELLS] * 3)

    assert change(game, "thomas_jefferson", output(game, colony, BELLS)) == (38, 56)


def test_franklin_halves_the_price_of_a_favour(game):
    game.colony(10, 4)
    game.unit("dragoon", 11, 4, seat=1)

    def price():
        return AskFavour(1, "pay_to_withdraw").price(game.world, 0)

    assert change(game, "benjamin_franklin", price) == (3 * 100, 3 * 50)
