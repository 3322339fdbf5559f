from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.kernel.land import MINOR_RIVER, PLOWED, ROAD
from entrepot.systems.land.paths import Gait, distances, find_path, step_cost
from entrepot.systems.land.sight import is_explored
from entrepot.systems.units.commands import GoTo, Hold, Move, NoPath
from entrepot.systems.units.events import JourneyBlocked
from entrepot.systems.units.movement import NeedsSea, NeedsShip, Occupied
from entrepot.systems.units.pioneers import Improve
from tests.scenario import Scenario


def test_a_road_costs_a_third_and_a_river_only_along_straight_steps():
    game = Scenario("fff fff")
    for x in (0, 1):
        game.mark(x, 0, ROAD)
    for x, y in ((1, 0), (2, 0), (2, 1)):
        game.mark(x, y, MINOR_RIVER)

    assert step_cost(game.world, game.tile(0, 0), game.tile(1, 0)) == 1
    assert step_cost(game.world, game.tile(1, 0), game.tile(2, 0)) == 1
    assert step_cost(game.world, game.tile(1, 0), game.tile(2, 1)) == 6


def test_the_first_step_always_succeeds_and_a_later_one_by_the_points_left():
    game = Scenario(".^^^")
    scout = game.unit("scout", 0, 0)
    game.do(Move(scout.id, game.tile(1, 0)))
    game.load_dice("units", 4)  # 3 points left of the 9 needed

    game.do(Move(scout.id, game.tile(2, 0)))
    assert (scout.tile, scout.moves) == (game.tile(1, 0), 0)

    walker = game.unit("colonist", 0, 0)
    game.do(Move(walker.id, game.tile(1, 0)))
    assert walker.tile == game.tile(1, 0)


def test_boarding_and_landing_take_the_whole_turn():
    game = Scenario()
    ship, scout = game.unit("caravel", 8, 3), game.unit("scout", 7, 3)
    assert game.refusal(Move(scout.id, game.tile(8, 2))) == NeedsShip()

    game.do(Move(scout.id, ship.tile))
    assert (scout.carrier, scout.moves) == (ship.id, 0)

    game.do(Move(ship.id, game.tile(8, 4)))
    game.end_turn()
    game.do(Move(scout.id, game.tile(7, 5)))
    assert (scout.carrier, scout.moves) == (0, 0)


def test_a_ship_stops_in_a_colony_and_leaves_with_the_sentries():
    game = Scenario()
    colony, ship = game.colony(7, 3), game.unit("caravel", 8, 3)
    waiting, other = game.unit("colonist", 7, 3), game.unit("colonist", 7, 3)
    game.do(Move(ship.id, colony.tile))
    assert ship.moves == 0

    game.do(Hold(waiting.id, "sentry"))
    game.end_turn()
    game.do(Move(ship.id, game.tile(8, 3)))

    assert (waiting.tile, other.tile) == (ship.tile, colony.tile)


def test_ships_never_enter_a_lake():
    game = Scenario("....~= .~..~= ....~=")
    game.colony(2, 1)
    ship = game.unit("caravel", 2, 1)

    assert game.refusal(Move(ship.id, game.tile(1, 1))) == NeedsSea()


def test_a_tile_held_by_another_nation_cannot_be_entered():
    game = Scenario()
    game.unit("colonist", 4, 3, seat=1)

    assert game.refusal(Move(game.unit("colonist", 3, 3).id, game.tile(4, 3))) == Occupied(1)


def test_past_the_first_ring_a_scout_sees_only_its_own_landmass():
    game = Scenario("..... ..... ...~. ...~~ ...~.", explored=False)
    game.unit("scout", 2, 2)

    assert is_explored(game.world, 0, game.tile(0, 0))
    assert is_explored(game.world, 0, game.tile(3, 3))
    assert not is_explored(game.world, 0, game.tile(4, 3))
    assert not is_explored(game.world, 0, game.tile(4, 4))


def test_go_to_carries_on_over_turns():
    game = Scenario()
    walker = game.unit("colonist", 3, 5)

    game.do(GoTo(walker.id, game.tile(6, 5)))
    game.end_turn(2)

    assert (walker.tile, walker.path) == (game.tile(6, 5), [])


def test_there_is_no_way_for_a_soldier_into_the_sea_beside_him():
    game = Scenario("..~~~ ..~~~ ..~~~")

    assert game.refusal(GoTo(game.unit("soldier", 1, 1).id, game.tile(2, 1))) == NoPath()


def test_go_to_is_refused_across_known_water_but_tried_through_the_unknown():
    drawing = "..~.. ..~.. ..~.."
    charted, blind = Scenario(drawing), Scenario(drawing, explored=False)
    assert charted.refusal(GoTo(charted.unit("colonist", 0, 1).id, charted.tile(4, 1))) == NoPath()

    blind.do(GoTo(blind.unit("colonist", 0, 1).id, blind.tile(4, 1)))
    blind.end_turn(2)

    assert blind.happened(JourneyBlocked)


def test_a_journey_goes_round_a_stranger():
    game = Scenario()
    ship = game.unit("caravel", 9, 1)
    game.unit("caravel", 9, 3, seat=1)

    game.do(GoTo(ship.id, game.tile(9, 5)))

    assert ship.tile == game.tile(9, 5)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.text(".f^", min_size=25, max_size=25),
    st.lists(st.sampled_from([0, ROAD, MINOR_RIVER]), min_size=25, max_size=25),
)
def test_the_path_finder_charges_what_the_steps_cost(signs, features):
    game = Scenario(" ".join(signs[row : row + 5] for row in range(0, 25, 5)))
    for tile, feature in enumerate(features):
        game.mark(tile % 5, tile // 5, feature)
    gait = Gait(sails=False, points=12)

    path = find_path(game.world, 0, gait, 0, [24])

    paid = sum(step_cost(game.world, a, b) for a, b in zip([0, *path], path, strict=False))
    assert paid == distances(game.world, 0, gait, [24])[0]


def test_a_hardy_pioneer_clears_forest_in_three_turns_for_160_lumber():
    game = Scenario()
    colony = game.colony(3, 2, buildings=["lumber_mill", "warehouse"])
    pioneer = game.unit("pioneer", 2, 2, profession="hardy_pioneer")

    game.do(Improve(pioneer.id, "clear"))
    game.end_turn()
    assert game.world.terrain_id(pioneer.tile) == "mixed_forest"
    game.end_turn()

    assert game.world.terrain_id(pioneer.tile) == "plains"
    assert (colony.stock["lumber"], pioneer.tools) == (160, 80)


def test_a_pioneer_with_no_tools_left_is_a_colonist():
    game = Scenario()
    pioneer = game.unit("pioneer", 5, 5)
    pioneer.tools = 20

    game.do(Improve(pioneer.id, "plow"))
    game.end_turn(4)

    assert game.world.map.features[pioneer.tile] & PLOWED
    assert pioneer.type == "colonist"
