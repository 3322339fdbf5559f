"""When a computer player arms, warns, attacks and makes peace."""

import pytest

import entrepot
from entrepot.host.unsaved import state_bytes, world_from
from entrepot.rivals.statecraft.aims import plan_campaign
from entrepot.rivals.statecraft.envoys import send_envoys
from entrepot.rivals.statecraft.fears import worth_of_peace
from entrepot.rivals.war.defence import post_guards, reinforce, sally
from entrepot.systems.diplomacy.events import Warned
from entrepot.systems.diplomacy.promises import defenders_of
from entrepot.systems.diplomacy.records import remember
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player, onlooker
from entrepot.systems.units.roster import place_unit
from entrepot.systems.war.events import Battle, SettlementCaptured, WarDeclared
from entrepot.systems.war.forces import is_troop
from entrepot.systems.war.memory import PlanCampaign, campaign_of, look_out, troops_seen
from entrepot.systems.war.stances import declare_war, keep_truce, record
from tests.rivals.test_war import play
from tests.systems.faith.parish import Parish


def realms(**settings):
    """The computer plays England, with its port in its capital. France lies eight tiles off."""
    game = Parish(human=False, **{"turn": 60, **settings})
    for nation in game.world.powers():
        nation.handicap = "none"
    game.home, game.prize = game.town(3, 11, people=6), game.town(11, 9, seat=1, people=4)
    game.nation.capital = game.world.state.europe.ports[0].city = game.home.id
    game.town(11, 2, seat=1, people=6)
    game.town(21, 3, seat=2, people=6)
    reveal(game.world, 0, range(game.world.grid.size))
    return game


def troops(game):
    return sum(is_troop(game.world, unit) for unit in game.world.units_of(0))


def test_troops_at_the_border_draw_a_warning_and_guards_before_any_war():
    calm, menaced = realms(gold=3000), realms(gold=3000)
    for _ in range(6):
        menaced.unit("dragoon", 5, 10, seat=1)
    for game in (calm, menaced):
        look_out(game.world, 0)
        game.autoplay()

    assert [warning.motive for warning in menaced.happened(Warned)] == ["border"]
    assert troops(menaced) > troops(calm)


@pytest.mark.parametrize(
    ("guards", "truce", "strikes"), [(4, 0, True), (0, 0, False), (4, 20, False)]
)
def test_it_strikes_first_at_an_army_that_ignores_its_warning(guards, truce, strikes):
    game = realms()
    keep_truce(game.world, 0, 1, truce)
    for _ in range(5):
        game.unit("dragoon", 4, 10, seat=1)
    for _ in range(guards):
        game.unit("dragoon", 3, 11, profession="veteran_soldier")
    look_out(game.world, 0)

    def take_turn():
        player = Player(game.world, 0, game.do, lambda _: None)
        send_envoys(player)
        sally(player)

    take_turn()
    assert game.happened(Warned) and not game.happened(WarDeclared)
    game.world.state.turn += 2
    take_turn()

    assert [war.motive for war in game.happened(WarDeclared)] == ["border"] * strikes
    assert bool(game.happened(Battle)) is strikes


def test_a_quiet_city_with_a_watch_gives_up_its_guard_to_a_colony_with_none():
    game = realms()
    game.nation.homeland = "inland_sea"
    colony, guard = game.town(16, 11, people=4), game.unit("soldier", 3, 11)
    player = Player(game.world, 0, game.do, lambda _: None)

    post_guards(player)
    reinforce(player)

    assert guard.path[-1] == colony.tile


@pytest.mark.parametrize(
    ("aim", "motive", "plans"),
    [("trade", "ambition", True), ("trade", "king", False), ("faith", "ambition", False)],
)
def test_the_devout_plan_no_conquest_nor_does_a_merchant_in_the_kings_war(aim, motive, plans):
    game = realms(gold=20_000)
    declare_war(game.world, 1, 0, motive)
    player = Player(game.world, 0, game.do, lambda _: None)
    player.personality = Personality(aim, 3, 3)

    plan_campaign(player)

    assert (campaign_of(game.world, 0) is not None) is plans


def test_troops_that_leave_its_sight_are_remembered_for_10_turns_and_through_a_save():
    game = realms()
    rider = game.unit("dragoon", 5, 10, seat=1)
    look_out(game.world, 0)
    place_unit(game.world, rider, game.tile(18, 8))
    world = world_from(state_bytes(game.world), game.world.rules)

    for turn, tiles in ((70, [game.tile(5, 10)]), (71, [])):
        world.state.turn = turn
        look_out(world, 0)
        assert [troop.tile for troop in troops_seen(world, 0).values()] == tiles


def test_with_an_empty_treasury_and_an_enemy_at_the_gates_it_takes_the_kings_grant_for_arms():
    game = realms()
    declare_war(game.world, 1, 0)
    game.unit("dragoon", 5, 10, seat=1)
    look_out(game.world, 0)

    game.autoplay()

    assert game.world.state.europe.ports[0].grants_taken == 1


def test_an_army_waits_until_it_is_strong_enough_and_then_says_why_it_comes():
    game = realms()
    game.do(PlanCampaign(game.prize.tile, "ambition"))
    for _ in range(4):
        game.unit("dragoon", 3, 11, profession="veteran_soldier")
    play(game, 4)
    assert not game.happened(Battle) and not campaign_of(game.world, 0).marching

    for _ in range(6):
        game.unit("dragoon", 3, 11, profession="veteran_soldier")
    play(game, 8)

    assert game.happened(WarDeclared)[0].motive == "ambition"
    assert game.happened(SettlementCaptured)[0].settlement == game.prize.id


@pytest.mark.parametrize(
    ("difficulty", "truce", "plans"),
    [("conquistador", 0, True), ("conquistador", 20, False), ("discoverer", 0, False)],
)
def test_it_plans_to_win_back_a_city_but_keeps_a_truce_and_spares_a_beginner(
    difficulty, truce, plans
):
    game = realms(difficulty=difficulty, gold=20_000)
    game.world.nation(1).seat_a_person()
    game.world.state.diplomacy.tempers[0] = {2: "friend"}
    record(game.world, 0, 1).taken = [game.prize.id]
    keep_truce(game.world, 0, 1, truce)

    game.autoplay()

    plan = campaign_of(game.world, 0)
    assert (plan is not None and (plan.target, plan.motive) == (game.prize.tile, "grudge")) is plans


def test_a_war_that_drags_on_stops_being_worth_fighting():
    game = realms()
    declare_war(game.world, 0, 1)
    game.do(PlanCampaign(game.prize.tile))
    early = worth_of_peace(onlooker(game.world, 0), 1)
    game.world.state.turn += 40

    assert early < 0 < worth_of_peace(onlooker(game.world, 0), 1)


def test_it_signs_no_peace_for_nothing_on_the_day_that_a_stronger_army_takes_a_city():
    game = realms()
    declare_war(game.world, 1, 0)
    record(game.world, 0, 1).losses = 1
    for _ in range(7):
        game.unit("dragoon", 5, 10, seat=1)
    look_out(game.world, 0)
    assert worth_of_peace(onlooker(game.world, 0), 1) > 0

    record(game.world, 0, 1).taken = [game.prize.id]

    assert worth_of_peace(onlooker(game.world, 0), 1) < 0


def at_the_walls():
    game = realms()
    declare_war(game.world, 0, 1)
    game.do(PlanCampaign(game.prize.tile, "ambition", marching=True))
    return game, game.unit("dragoon", 9, 10)


def test_a_long_march_is_not_given_up_in_sight_of_the_walls():
    game, rider = at_the_walls()
    game.world.state.turn += 31

    plan_campaign(Player(game.world, 0, game.do, lambda _: None))
    assert campaign_of(game.world, 0).marching

    place_unit(game.world, rider, game.home.tile)
    plan_campaign(Player(game.world, 0, game.do, lambda _: None))
    assert campaign_of(game.world, 0) is None


def test_besiegers_are_not_called_home_to_stand_guard():
    game, besieger = at_the_walls()
    game.town(1, 2, people=4)
    spare = game.unit("dragoon", 20, 11)

    reinforce(Player(game.world, 0, game.do, lambda _: None))

    assert spare.has_moved and not besieger.has_moved


@pytest.mark.parametrize(
    ("boldness", "difficulty", "neighbours", "plans"),
    [
        (4, "conquistador", 2, True),
        (3, "conquistador", 2, False),
        (4, "conquistador", 1, False),
        (5, "discoverer", 2, False),
    ],
)
def test_a_bold_empire_with_two_neighbours_marches_on_a_capital_though_they_are_friends(
    boldness, difficulty, neighbours, plans
):
    game = realms(difficulty=difficulty)
    game.nation.homeland = "inland_sea"
    game.world.nation(1).capital = game.prize.id
    third = game.town(12 if neighbours == 2 else 17, 6, seat=2, people=9)
    game.world.nation(2).capital = third.id
    game.world.state.diplomacy.tempers[0] = {1: "friend", 2: "friend"}
    reveal(game.world, 0, range(game.world.grid.size))
    player = Player(game.world, 0, game.do, lambda _: None)
    player.personality = Personality("empire", boldness, 3)

    plan_campaign(player)

    plan = campaign_of(game.world, 0)
    assert (plan and plan.target) in ([game.prize.tile, third.tile] if plans else [None])


def test_those_who_fear_a_conqueror_pledge_to_defend_each_other():
    game = realms()
    remember(game.world, 0, 1, "conquered")

    play(game, 2)

    assert (defenders_of(game.world, 0), defenders_of(game.world, 2)) == ([2], [0])


@pytest.mark.parametrize(
    ("ruleset", "asked", "handicap"),
    [
        ("exploration", None, "none"),
        ("exploration", "original", "original"),
        ("classic", None, "original"),
        ("classic", "none", "none"),
    ],
)
def test_rivals_have_the_rulesets_handicap_unless_another_is_asked_for(ruleset, asked, handicap):
    game = entrepot.new_game(ruleset, size="small", handicap=asked)

    assert {nation.handicap for nation in game._game.world.powers()[1:]} == {handicap}


def test_a_classic_game_among_equals_ends_when_its_person_retires():
    game = entrepot.new_game("classic", size="small", handicap="none")

    game.apply({"do": "retire"})

    assert (game.ending, game.turn <= 1) == ("score", True)


def test_an_army_that_finds_its_target_gone_gives_up_the_campaign():
    game = realms()
    declare_war(game.world, 0, 1)
    game.do(PlanCampaign(game.prize.tile, marching=True))
    game.prize.city.districts = []
    remove_settlement(game.world, game.prize, "abandoned")
    for _ in range(8):
        game.unit("dragoon", 7, 9)

    play(game, 2)

    plan = campaign_of(game.world, 0)
    assert plan is None or plan.target != game.prize.tile
