from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.core.texts import reading_in
from entrepot.game.digest import digest
from entrepot.kernel import World
from entrepot.kernel.cursor import awaited
from entrepot.kernel.state import saved_state
from entrepot.systems.colonial_war.course import muster, settle_wars
from entrepot.systems.colonial_war.events import ColonialWarBegan, SideAwaited
from entrepot.systems.colonial_war.outbreak import ChooseSide, begin_war, break_out
from entrepot.systems.colonial_war.split import reunite, split
from entrepot.systems.colonial_war.views import outlook_view
from entrepot.systems.congress.elections import seat_father
from entrepot.systems.demand.state import LandDemand, Market
from entrepot.systems.diplomacy.gifts import gives_relics
from entrepot.systems.europe.exports import SetExport, exports_of
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.faith.powers import power_faith
from entrepot.systems.faith.state import Relic
from entrepot.systems.independence.declaration import DeclareIndependence, TooFewRebels
from entrepot.systems.outposts.events import OutpostVisited
from entrepot.systems.settlements.census import professions
from entrepot.systems.settlements.founding import SetGovernor
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import embark, remove_unit
from entrepot.systems.war.deals import send_home
from entrepot.systems.war.stances import add_grievance, set_stance
from entrepot.systems.warehouses.launching import SetWarehouse
from entrepot.systems.warehouses.slots import SlotGood
from tests.systems.faith.parish import Parish
from tests.systems.war.arena import set_rebels
from tests.three_lands import SYSTEMS, ThreeLands

AT_WAR = {"systems": [*SYSTEMS, "demand", "independence", "colonial_war"]}


def empire(rebels=50, **settings):
    """One citizen at home, and two ports of four and one in the jungle land."""
    game = ThreeLands(mod=AT_WAR, **settings)
    game.abroad = [game.colony(10, 6, people=4), game.colony(16, 6)]
    for colony in game.abroad:
        set_rebels(colony, rebels)
    return game


def war_of(game):
    return game.world.state.independence.revolutions[0]


def test_half_rebel_colonies_may_start_the_war_but_not_by_the_classic_declaration():
    assert empire(49).refusal(ChooseSide("colonies")) == TooFewRebels(50, 49)
    assert empire(50).refusal(ChooseSide("colonies")) is None
    assert empire(50).refusal(DeclareIndependence())


def test_at_turn_165_it_breaks_out_whatever_the_sentiment_and_the_player_must_pick_a_side():
    game = empire(0, turn=164)
    game.end_turn()
    assert isinstance(reloaded(game.world).question(0), SideAwaited)
    game.do(ChooseSide("homeland"))
    assert game.happened(ColonialWarBegan)


def test_it_passes_by_a_player_with_one_colony():
    game = ThreeLands(mod=AT_WAR, turn=165)
    game.colony(10, 6)
    break_out(game.world, 0)
    assert game.world.question(0) is None


@pytest.mark.parametrize(("side", "humans"), [("homeland", [0]), ("colonies", [2])])
def test_the_computer_takes_the_side_that_the_player_leaves(side, humans):
    game = empire()
    game.do(ChooseSide(side))
    assert [nation.seat for nation in game.world.state.nations if nation.unaided] == humans
    assert game.world.at_war(0, 2)


def test_the_outlook_is_shown_in_the_readers_language_and_saved_in_none():
    english, german = empire(), empire()
    english.do(ChooseSide("homeland"))
    with reading_in("de"):
        labels = [line.label for line in outlook_view(german.world, 0).lines]
        german.do(ChooseSide("homeland"))

    assert {"Einwohner", "Kohle, noch zu finden", "Hämmer je Runde"} <= set(labels)
    assert digest(german.world.state) == digest(english.world.state)


def test_the_colonies_get_outposts_units_abroad_fathers_monopolies_and_gold_by_population():
    game = empire(gold=600)
    world = game.world
    outpost, abroad, home = (
        game.outpost(24, 3),
        game.unit("soldier", 12, 3),
        game.unit("soldier", 3, 3),
    )
    in_port = game.unit("caravel")
    seat_father(world, 0, "thomas_jefferson")
    for land in ("inland_sea", "jungle"):
        world.state.commerce.lands[land] = LandDemand({"tea": Market(holder=0)})
    people = {line.label: line for line in outlook_view(world, 0).lines}["People"]

    game.do(ChooseSide("homeland"))

    colonies = world.nation(2)
    assert (people.homeland, people.colonies) == ((1, 1), (5, 5))
    assert [each.seat for each in (outpost, abroad, home, in_port, game.capital)] == [2, 2, 0, 0, 0]
    assert (game.nation.gold, colonies.gold) == (100, 500)
    assert "fathers.thomas_jefferson" in colonies.grants
    assert "fathers.thomas_jefferson" in game.nation.grants
    assert (game.market("inland_sea", "tea").holder, game.market("jungle", "tea").holder) == (0, 2)
    assert is_open(world, 0)
    assert not is_open(world, 2)
    assert not world.nation(1).out


def test_the_colonies_do_not_produce_twice_in_the_turn_of_the_split():
    game = empire()
    game.do(ChooseSide("homeland"))
    stock = dict(game.abroad[0].stock)
    game.end_turn()
    assert game.abroad[0].stock == stock
    assert awaited(game.world) == 0


def test_more_rebels_mean_a_larger_militia_and_a_smaller_royal_force():
    sizes = []
    for rebels in (0, 100):
        game = empire(rebels)
        begin_war(game.world, 0, "homeland")
        sizes.append((len(game.world.units_of(2)), war_of(game).reserve["regular"]))
    (few_rebels, large_force), (many_rebels, small_force) = sizes
    assert few_rebels < many_rebels
    assert large_force > small_force


def test_the_ally_is_the_friendliest_rival():
    game = empire(nations=("england", "france", "spain"))
    set_stance(game.world, 0, 1, "war")
    add_grievance(game.world, 1, 0)
    set_stance(game.world, 0, 2, "peace")
    game.do(ChooseSide("colonies"))
    assert war_of(game).ally == 2


def test_the_royal_force_reaches_the_capital_six_units_and_a_ship_a_turn():
    game = empire()
    game.do(ChooseSide("homeland"))
    war_of(game).reserve = {"regular": 9, "cavalry": 3, "artillery": 3, "man_o_war": 2}
    muster(game.world, 0)
    arrived = Counter(unit.type for unit in game.world.units_at(game.capital.tile))
    assert arrived == {"regular": 4, "cavalry": 1, "artillery": 1, "man_o_war": 1}
    assert not port_of(game.world, 0).royal_force


def test_the_homeland_wins_with_the_last_rebel_port_and_has_everything_back():
    game = empire(80, gold=600)
    inland = game.colony(13, 3)
    game.do(ChooseSide("homeland"))
    for port in game.abroad:
        transfer_settlement(game.world, port, 0)
    settle_wars(game.world)
    assert (inland.seat, game.nation.gold, game.nation.legacies) == (0, 600, ["colonial_war"])
    assert game.world.nation(2).out


def test_the_colonies_win_only_when_the_force_is_spent_wherever_it_waits():
    game = empire()
    game.do(ChooseSide("colonies"))
    war_of(game).reserve = {}
    at_home = [game.unit("regular", 5, 6) for _ in range(4)]
    settle_wars(game.world)
    assert not war_of(game).outcome

    remove_unit(game.world, at_home[0], "battle")
    settle_wars(game.world)

    assert game.world.nation(2).legacies == ["colonial_war"]
    assert game.world.at_peace(0, 2)
    assert game.world.state.ending is None


def test_a_colony_that_the_homeland_founds_in_the_war_does_not_prolong_it():
    game = empire()
    game.do(ChooseSide("colonies"))
    war_of(game).reserve = {}
    game.colony(13, 1)
    game.unit("soldier", 13, 1)
    settle_wars(game.world)
    assert war_of(game).outcome == "won"


def test_turn_200_is_a_draw():
    game = empire(turn=199)
    game.do(ChooseSide("homeland"))
    settle_wars(game.world)
    assert war_of(game).outcome == "drawn"
    assert not any(nation.legacies for nation in game.world.state.nations)


def holdings(world, *seats):
    units = [unit for seat in seats for unit in world.units_of(seat)]
    sites = [site for seat in seats for site in world.settlements_of(seat)]
    return {
        "people": Counter(each for seat in seats for each in professions(world, seat)),
        "units": sorted((unit.id, unit.type, unit.tile, unit.carrier) for unit in units),
        "sites": sorted(site.id for site in sites),
        "goods": sum((Counter(u.cargo) for u in units), Counter())
        + sum((Counter(site.stock) for site in sites), Counter()),
        "gold": sum(world.nation(seat).gold for seat in seats),
        "relics": sorted(n for n, relic in world.state.faith.relics.items() if relic.seat in seats),
    }


def reloaded(world):
    return World(
        msgspec.json.decode(msgspec.json.encode(world.state), type=saved_state()), world.rules
    )


places = st.tuples(st.integers(0, 29), st.integers(0, 8))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.lists(places, max_size=12), st.integers(1, 200), st.booleans())
def test_splitting_loses_and_doubles_nothing_also_across_a_save(gold, spots, tons, slotted_abroad):
    game = empire(gold=gold, also=["faith"])
    world = game.world
    game.outpost(24, 3, silver=tons)
    for x, y in spots:
        if world.terrain(game.tile(x, y)).water:
            embark(world, game.unit("soldier"), game.unit("galleon", x, y, tea=tons))
        else:
            game.unit("wagon_train" if x % 2 else "dragoon", x, y)
    first, second, third = list(world.rules.faith.relics.named)[:3]
    shrine = game.abroad[0] if slotted_abroad else game.capital
    world.state.faith.relics = {
        first: Relic(0),
        second: Relic(0, settlement=shrine.id, building="town_hall"),
        third: Relic(0, commander=game.unit("commander", 12, 3).id),
    }
    before, twin = holdings(world, 0), reloaded(world)

    colonies = split(world, 0)
    split(twin, 0)

    assert digest(twin.state) == digest(world.state)
    for each in (world, reloaded(world)):
        assert holdings(each, 0, 2) == before
        assert all(len({u.seat for u in stack}) == 1 for stack in each.units_by_tile.values())
    assert world.state.faith.relics[second].seat == shrine.seat
    reunite(world, colonies, game.nation)
    assert holdings(world, 0) == before


def test_a_colony_keeps_its_governor_slots_switches_and_exports_through_the_split():
    game = ThreeLands()
    colony = game.quay(12, 6, silk=50)
    game.do(SetGovernor(colony.id, "trade"))
    game.do(SlotGood(colony.id, "silk"))
    game.do(SetWarehouse(colony.id, auto_launch=True, auto_sail=False))
    game.do(SetExport(colony.id, "tea", export=True))

    colonies = split(game.world, 0)
    game.settle()

    warehouse = game.warehouse(colony)
    assert (colony.seat, colony.governor) == (colonies.seat, "trade")
    assert [slot.good for slot in warehouse.slots] == ["silk"] and "wares.silk" in colony.grants
    assert warehouse.auto_launch and "tea" in exports_of(game.world, colony)


def test_the_missions_of_free_spanish_colonies_press_their_new_religion_on_visitors():
    game = Parish(nations=("spain", "england"))
    game.town(3, 3), game.town(20, 9)
    mission, village = game.outpost(20, 3), game.power(14, 6)
    seat = split(game.world, 0).seat
    game.found(seat, "protestant")

    game.world.emit(OutpostVisited(seat, mission.id, village.seat, village.id, "pressure"))
    game.settle()

    gain = game.world.rules.charters["spain"].visit_amount
    assert power_faith(game.world, village).pressure == {"protestant": gain}


def test_free_colonies_keep_their_civilizations_customs_and_place_names():
    game = empire(nations=("byzantium", "france"))

    seat = split(game.world, 0).seat

    assert gives_relics(game.world, seat)
    assert game.outpost(24, 3, seat).name in game.world.rules.nations["byzantium"].settlement_names


def test_troops_of_free_colonies_withdraw_to_the_nearest_colony_and_not_to_a_closed_port():
    game = empire()
    soldier = game.unit("soldier", 15, 2)
    begin_war(game.world, 0, "homeland")

    send_home(game.world, soldier.seat, 1, [soldier])

    assert (soldier.place, soldier.tile) == ("map", game.abroad[1].tile)
