import pytest

from entrepot.kernel.land import ROAD
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.improvements import improve
from entrepot.systems.units.commands import Move
from entrepot.systems.unrest.course import run_unrest
from entrepot.systems.unrest.events import (
    MigrantLeft,
    PeasantRevolt,
    PlagueEnded,
    PlagueStarted,
    RabbleHoldsSettlement,
    RevoltEnded,
    TroubleBrewing,
)
from entrepot.systems.unrest.plague import start_plague
from entrepot.systems.unrest.quarantine import Quarantined
from entrepot.systems.unrest.revolts import rabble_of, start_revolt
from entrepot.systems.unrest.trouble import trouble_percent
from entrepot.systems.unrest.views import unrest_view
from entrepot.systems.war.attack import Attack
from entrepot.systems.warehouses.state import TradeLink, Warehouse
from tests.frontier import PLAIN
from tests.scenario import LoadedDice, Scenario
from tests.three_lands import ThreeLands

TROUBLE, PLAGUE, REVOLT = 1, 50, 51


class HighDice(LoadedDice):
    """The listed rolls, and after them the highest."""

    def roll(self, low, high):
        return super().roll(low, high) if self.rolls else high


class Town(Scenario):
    """Twelve citizens with housing for eight: 6 - 6 - 2 * 5 = -10 happiness, and eight farms."""

    def __init__(self, people=12, buildings=(), **settings):
        super().__init__(PLAIN, ruleset="exploration", **settings)
        self.town = self.colony(4, 4, people=people, buildings=buildings, food=20)
        for tile in self.world.grid.neighbours[self.town.tile]:
            improve(self.world, self.town, tile)
        self.unrest = self.world.state.unrest
        self.settle()
        self.roll()

    def roll(self, *rolls):
        self.world.streams["unrest"] = HighDice(rolls)

    def wait(self, turns=1):
        for _ in range(turns):
            self.world.state.turn += 1
            run_unrest(self.world)
            self.settle()

    @property
    def rabble(self):
        return rabble_of(self.world, self.town)


@pytest.mark.parametrize(("mood", "percent"), [(3, 0), (0, 0), (-1, 2), (-12, 24), (-13, 25)])
def test_each_point_of_unhappiness_is_two_percent_of_trouble_up_to_25(mood, percent):
    assert trouble_percent(Town().world, mood) == percent


@pytest.mark.parametrize(
    ("rolls", "kinds"),
    [((21,), []), ((20, PLAGUE), [PlagueStarted]), ((20, REVOLT), [PeasantRevolt])],
)
def test_trouble_is_plague_or_revolt_on_even_odds(rolls, kinds):
    game = Town()
    game.roll(*rolls)

    game.wait()

    assert [kind for kind in (PlagueStarted, PeasantRevolt) if game.happened(kind)] == kinds


def test_the_owner_is_warned_once_and_shown_the_odds_and_remedies():
    game = Town()

    game.wait(3)

    assert game.happened(TroubleBrewing) == [TroubleBrewing(0, game.town.id, -10, 20)]
    (row,) = unrest_view(game.world, 0)
    assert row.percent == 20
    assert {"Tavern", "District"} <= {action.label for action in row.remedies}


def with_supply_ships(*turns):
    game = Town(turn=30)
    game.world.state.shipping.warehouses[game.town.id] = Warehouse(supply_ships_sent=list(turns))
    return game


@pytest.mark.parametrize(
    ("sailings", "roll", "leaves"),
    [((12, 30), 40, True), ((12, 30), 41, False), ((11, 30), 40, False)],
)
def test_after_two_supply_ships_in_20_turns_four_troubles_in_ten_are_a_migrant(
    sailings, roll, leaves
):
    game = with_supply_ships(*sailings)
    game.roll(TROUBLE, roll)

    game.wait()

    assert bool(game.happened(MigrantLeft)) == leaves
    assert (game.town.population, len(game.world.units_of(0))) == (12 - leaves, leaves)


def test_trouble_is_followed_by_ten_quiet_turns():
    game = with_supply_ships(30, 30)
    game.load_dice("unrest")

    game.wait(11)
    assert len(game.happened(MigrantLeft)) == 1
    game.wait()
    assert len(game.happened(MigrantLeft)) == 2


@pytest.mark.parametrize(("people", "rabble"), [(3, 1), (11, 1), (12, 2), (18, 3)])
def test_a_revolt_ruins_an_improvement_and_raises_a_rabble_for_every_six_citizens(people, rabble):
    game = Town(people)

    start_revolt(game.world, game.town)

    assert (len(game.town.city.ruins), len(game.town.city.improvements)) == (1, 7)
    assert len(game.rabble) == rabble


def test_antiquity_buildings_are_ruined_first():
    game = Town(buildings=["tavern", "library"])

    start_revolt(game.world, game.town)

    assert [ruin.building for ruin in game.town.city.ruins] == ["library"]


def test_the_rabble_ruins_more_until_it_is_beaten():
    game = Town(people=6)
    start_revolt(game.world, game.town)
    game.load_dice("war")
    game.wait(2)
    assert len(game.town.city.ruins) == 2

    game.do(Attack(game.unit("soldier", 4, 4).id, game.rabble[0].tile))
    game.wait(6)

    assert game.happened(RevoltEnded) and len(game.town.city.ruins) == 2


def held_town():
    game = Town(people=6)
    start_revolt(game.world, game.town)
    game.load_dice("war")
    game.wait()
    assert game.happened(RabbleHoldsSettlement)
    return game


def test_a_settlement_held_undefended_for_three_turns_is_razed():
    game = held_town()

    game.wait(2)
    assert game.town.id in game.world.state.settlements
    game.wait()

    assert not game.world.state.settlements and not game.rabble and not game.unrest.revolts


def test_an_armed_unit_that_comes_in_breaks_the_rabbles_hold():
    game = held_town()
    game.wait(2)
    game.unit("soldier", 4, 4)

    game.wait()

    assert game.unrest.revolts[game.town.id].held is None


def test_the_computer_marches_on_a_rabble_and_beats_it():
    game = held_town()
    game.unit("dragoon", 4, 1)

    game.autoplay()

    assert game.happened(RevoltEnded)


def test_plague_kills_and_ruins_every_second_turn_until_the_city_is_content_then_leaves_immunity():
    game = Town(people=20)
    start_plague(game.world, game.town, "crowding")

    game.wait(7)
    assert (game.town.population, len(game.town.city.ruins)) == (17, 3)
    # Nine citizens are at 6 - 4 - 5, and eight at 6 - 4.
    game.wait(2 * 12 - 8)
    assert not game.happened(PlagueEnded)
    game.wait()
    assert game.happened(PlagueEnded) and game.town.population == 8

    game.wait(19)
    game.roll(TROUBLE, PLAGUE)
    game.wait()
    assert not game.unrest.outbreaks


def test_plague_ends_once_happiness_apart_from_its_own_ruins_is_back_at_zero():
    game = Town(people=9)
    game.nation.tax = 30
    start_plague(game.world, game.town, "crowding")

    game.wait(2)

    assert game.happened(PlagueEnded)
    assert (game.town.population, happiness(game.world, game.town).total) == (8, -1)


def test_plague_spares_the_last_citizen():
    game = Town(people=2)
    game.nation.tax = 200
    start_plague(game.world, game.town, "crowding")

    game.wait(8)

    assert game.town.population == 1


def stricken(link, quarantine=False):
    """The neighbour is five tiles off, which is a land connection only where the test says so."""
    game = Town(mod={"faith": {"conversion": {"land_steps": 8 if link == "land" else 0}}})
    neighbour = game.colony(9, 4, people=4)
    if link == "road":
        for x in range(5, 9):
            game.mark(x, 4, ROAD)
    elif link == "trade":
        game.world.state.shipping.links.append(TradeLink(game.town.id, neighbour.id, 100))
    if quarantine:
        game.world.grant(game.nation, "advances.quarantine")
    start_plague(game.world, game.town, "crowding")
    return game, neighbour


@pytest.mark.parametrize(
    ("link", "roll", "spreads"),
    [("land", 1, True), ("road", 1, True), ("trade", 1, True), ("road", 2, False), ("", 1, False)],
)
def test_plague_spreads_one_time_in_ten_along_land_connections_and_trade_routes(
    link, roll, spreads
):
    game, neighbour = stricken(link)
    game.roll(roll)

    game.wait()

    assert (neighbour.id in game.unrest.outbreaks) == spreads


def test_plague_that_has_spread_lasts_four_turns_even_in_a_happy_settlement():
    game, neighbour = stricken("trade")
    game.roll(1)

    game.wait(1 + 3)
    assert neighbour.id in game.unrest.outbreaks
    game.wait()

    assert neighbour.id not in game.unrest.outbreaks and neighbour.population == 2


def test_plague_travels_with_a_unit_that_leaves():
    game, neighbour = stricken("")
    rider = game.unit("scout", 4, 4)
    game.roll(1)

    for x in range(5, 10):
        rider.moves = 3
        game.do(Move(rider.id, game.tile(x, 4)))

    assert neighbour.id in game.unrest.outbreaks


def test_quarantine_keeps_plague_and_units_in_until_it_is_over():
    game, _ = stricken("road", quarantine=True)
    leave = Move(game.unit("scout", 4, 4).id, game.tile(5, 4))
    game.unrest.quiet_until[game.town.id] = 100
    game.load_dice("unrest")

    assert game.refusal(leave) == Quarantined(game.town.id)
    game.wait(8)

    assert [event.settlement for event in game.happened(PlagueStarted)] == [game.town.id]
    assert game.refusal(leave) is None


def test_a_ship_in_quarantine_cannot_fight_its_way_out():
    game = ThreeLands(also=["unrest"])
    game.world.grant(game.nation, "advances.quarantine")
    start_plague(game.world, game.capital, "trade")
    frigate, prey = game.unit("frigate", 5, 6), game.unit("caravel", 5, 7, seat=1)

    assert game.refusal(Attack(frigate.id, prey.tile)) == Quarantined(game.capital.id)
