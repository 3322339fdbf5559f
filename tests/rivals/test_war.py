from entrepot.core.ids import NOBODY
from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.systems.colonial_war.outbreak import begin_war
from entrepot.systems.europe.market import port_of
from entrepot.systems.independence.events import IndependenceDeclared
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.war.events import Battle, ShipEscaped
from entrepot.systems.war.forces import troops_at
from entrepot.systems.war.stances import set_stance
from tests.scenario import Scenario
from tests.systems.colonial_war.test_colonial_war import AT_WAR, empire, war_of
from tests.systems.war.arena import set_rebels

STRAIT = """
    ~~~~~~~~~~~~~~=
    ~....~~~~....~=
    ~....~~~~....~=
    ~....~~~~....~=
    ~~~~~~~~~~~~~~=
"""


def at_war(*drawing, **settings):
    game = Scenario(*drawing, human=False, **settings)
    set_stance(game.world, 0, 1, "war")
    return game


def play(game, turns, seats=(0,)):
    """Only these seats are played; the others stand still."""
    until = game.world.turn + turns
    while game.world.turn < until and (seat := awaited(game.world)) != NOBODY:
        if seat in seats or game.world.question(seat):
            game.autoplay(seat)
        else:
            game.do(EndTurn(), seat)


def test_a_threatened_colony_arms_a_worker():
    game = at_war()
    colony = game.colony(4, 3, people=5, muskets=50, food=100)
    game.unit("dragoon", 5, 3, seat=1)
    game.autoplay()
    assert [unit.type for unit in troops_at(game.world, colony.tile)] == ["soldier"]


def test_an_enemy_out_of_sight_changes_nothing():
    def orders(with_lurker):
        game = at_war()
        game.colony(1, 1, people=5, muskets=200, food=100)
        for _ in range(3):
            game.unit("dragoon", 1, 1)
        if with_lurker:
            game.unit("dragoon", 4, 4, seat=1)
        game.autoplay()
        return [(unit.type, unit.tile, unit.orders) for unit in game.world.units_of(0)]

    assert orders(with_lurker=True) == orders(with_lurker=False)


def test_dragoons_sally_at_good_odds_but_not_at_bad():
    for hills, fights in ((False, True), (True, False)):
        game = at_war()
        game.colony(3, 4, food=100)
        game.unit("dragoon", 3, 4)
        game.unit("regular" if hills else "soldier", 2 if hills else 4, 4, seat=1)
        game.autoplay()
        assert bool(game.happened(Battle)) is fights


def test_an_army_crosses_the_sea_to_take_a_colony():
    game = at_war(STRAIT, turn=1)
    game.colony(4, 2, food=100)
    prize = game.colony(9, 2, seat=1, food=100)
    game.mark(9, 2)
    game.unit("galleon", 4, 2)
    for _ in range(5):
        game.unit("dragoon", 4, 2)
    play(game, 10)
    assert prize.seat == 0


def test_an_army_lands_further_along_when_the_nearest_beaches_are_held():
    game = at_war(STRAIT, turn=1)
    game.colony(4, 2, food=100)
    game.colony(9, 2, seat=1, food=100)
    game.mark(9, 2)
    for y in (1, 3):
        game.unit("soldier", 9, y, seat=1)
    game.unit("galleon", 4, 2)
    for _ in range(5):
        game.unit("dragoon", 4, 2)
    play(game, 10)
    assert game.happened(Battle)


def test_a_privateer_hunts_even_in_peace():
    game = Scenario(human=False)
    set_stance(game.world, 0, 1, "peace")
    game.colony(7, 1, food=100)
    game.unit("privateer", 9, 1)
    game.unit("merchantman", 11, 3, seat=1, silver=400)
    game.autoplay()
    assert game.happened(Battle) or game.happened(ShipEscaped)


def test_the_autopilot_declares_only_with_an_army_and_then_wins():
    game = Scenario(difficulty="discoverer", turn=350)
    set_rebels(game.colony(7, 3, people=4, buildings=["stockade"], food=100, horses=100), 90)
    game.autoplay()
    assert not game.happened(IndependenceDeclared)

    for _ in range(25):
        game.unit("dragoon", 7, 3, profession="veteran_soldier")
    play(game, 40)

    assert game.world.state.ending.kind == "independence"


def test_the_autopilot_goes_on_arming_while_its_many_foot_soldiers_are_too_weak_to_declare():
    game = Scenario(difficulty="discoverer", turn=350)
    set_rebels(game.colony(7, 3, people=5, food=100, horses=100), 90)
    for _ in range(30):
        game.unit("soldier", 7, 3)
    game.autoplay()
    assert not game.happened(IndependenceDeclared)
    assert [unit.type for unit in game.world.units_of(0)].count("dragoon") == 1


def test_a_computer_homeland_ships_its_force_and_takes_unguarded_colonies():
    game = empire(0, human=False, turn=165)
    port_of(game.world, 0).royal_force = {"regular": 12, "cavalry": 4, "man_o_war": 3}
    begin_war(game.world, 0, "homeland")
    play(game, 20, seats=(0, 2))
    assert war_of(game).outcome == "lost"


LONG_COAST = "\n".join(["~" * 44, *["~" + "." * 41 + "~="] * 3, "~" * 44])


def coast_at_war():
    """The colonies, seat 2, have two ports thirty tiles apart."""
    game = Scenario(LONG_COAST, ruleset="exploration", mod=AT_WAR, human=False, turn=165)
    game.land("inland_sea", range(3))
    game.land("jungle", range(3, 43))
    game.nation.homeland = "inland_sea"
    game.nation.capital = port_of(game.world, 0).city = game.colony(1, 1, food=1000).id
    game.near, game.far = game.colony(8, 3, food=1000), game.colony(38, 3, food=1000)
    reveal(game.world, 0, range(game.world.grid.size))
    port_of(game.world, 0).royal_force = {}
    begin_war(game.world, 0, "homeland")
    return game


def test_royal_foot_take_ship_rather_than_march_thirty_tiles_to_the_last_port():
    game = coast_at_war()
    transfer_settlement(game.world, game.near, 0)
    game.unit("man_o_war", 10, 4)
    for _ in range(6):
        game.unit("regular", 9, 3)
    play(game, 12)
    assert war_of(game).outcome == "lost"


def test_rebels_requisition_a_laden_merchantman_to_win_back_a_far_port():
    game = coast_at_war()
    transfer_settlement(game.world, game.far, 0)
    game.unit("merchantman", 8, 3, seat=2, furs=400)
    for _ in range(6):
        game.unit("continental_army", 8, 3, seat=2)
    play(game, 14, seats=(2,))
    assert war_of(game).outcome == "won"
