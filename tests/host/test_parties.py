"""Several people at one game, each from a machine of their own."""

import shutil
import time
from contextlib import closing

import pytest

from entrepot import BadInput, SaveFailed, load_game
from entrepot.game.commands import command_kinds
from entrepot.game.setup import Setup
from entrepot.host import seating
from entrepot.host.library import SUFFIX, Library
from entrepot.host.record import GameRecord
from entrepot.host.replay import replay
from entrepot.host.screens import VIEWS, params_of
from entrepot.host.session import NotYourView
from entrepot.rivals.caretaker import LEFT_TO_THE_PERSON, Caretaker
from entrepot.systems.colonial_war.split import split
from entrepot.systems.independence.endings import Retire
from entrepot.systems.units.commands import Disband
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.stances import set_stance
from entrepot.systems.war.state import Deal, Terms
from tests.parties import chairs_at, opened_to_friends, order, soldier_of, three_coasts
from tests.scenario import rules_of
from tests.sessions import autopilot, both_rulesets, undo

PEOPLE = {"classic": ["spain", "england"], "exploration": ["ming", "england", "inca"]}


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path)) as library:
        yield library


@pytest.fixture
def later(monkeypatch):
    def pass_time(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)

    pass_time(0)
    return pass_time


def three(library, game=None, **manner):
    return chairs_at(library, opened_to_friends(library, (game or three_coasts()).world, **manner))


def new_party(library, ruleset, play="together", **manner):
    setup, manner = Setup(size="small", humans=PEOPLE[ruleset]), seating.Manner(play, **manner)
    game = library.add(*seating.new_party(rules_of(ruleset), setup, manner, knows_seed=False))
    return chairs_at(library, game)


def take_back(chair):
    return chair.undo(chair.place.seat, chair.status().revision).refusal


def fortify(chair):
    return order(chair, "hold", unit=soldier_of(chair).id, how="fortify")


def step(chair, dx):
    return order(chair, "move", unit=soldier_of(chair).id, to=soldier_of(chair).tile + dx)


def said(chair):
    return [line.text for line in chair.chat()]


@pytest.mark.parametrize("play", ["together", "in_order"])
@pytest.mark.parametrize("ruleset", both_rulesets)
def test_a_game_replays_and_every_screen_opens_in_turn_or_out_of_it(library, ruleset, play):
    chairs = new_party(library, ruleset, play)
    party = chairs[0].party
    plain = [name for name in VIEWS if len(params_of(name).__struct_fields__) == 0]

    while party.world.turn < 12:
        chair = next(each for each in reversed(chairs) if each.status().awaited)
        assert chair.autopilot(chair.place.seat, chair.place.revision).refusal is None
    chair = next(each for each in chairs if each.status().awaited)
    chair.autopilot(chair.place.seat, chair.place.revision)

    assert not chair.status().awaited
    assert [each.status().nation.lower()[:4] for each in chairs] == [n[:4] for n in PEOPLE[ruleset]]
    assert all([each.view(name, {}) for name in plain] for each in chairs)
    assert replay(party.record).matches


def test_in_order_awaits_one_at_a_time_and_the_others_may_look(library):
    england, france, _ = three(library, play="in_order")

    assert order(france, "end_turn").refusal.why == "not_your_turn"
    assert france.view("settlements", {})
    order(england, "end_turn")
    assert [sitter.awaited for sitter in england.table().sitters] == [False, True, False]


def test_anothers_order_leaves_a_revision_good_and_a_repeated_one_is_stale(library):
    england, france, _ = three(library)
    revision, skip = england.status().revision, {"do": "skip", "unit": soldier_of(england).id}
    fortify(france)

    first, second = (england.command(skip, 0, revision).refusal for _ in range(2))

    assert (first, second.why) == (None, "stale")


def test_only_one_who_can_see_a_move_has_something_new_to_read(library):
    game = three_coasts()
    game.unit("scout", 12, 5, seat=2)
    england, france, spain = three(library, game)
    before = [(chair.status(), chair.table()) for chair in (england, spain)]

    step(france, -1)

    assert (england.status(), england.table()) == before[0]
    assert spain.status().edition > before[1][0].edition


def test_a_private_order_is_undone_past_the_later_orders_of_others(library):
    england, france, _ = three(library)
    game = england.party.name
    fortify(england)
    step(france, 1)
    tile, edition = soldier_of(france).tile, france.status().edition
    library.close()
    england, france, _ = chairs_at(library, game)

    assert take_back(england) is None

    assert (soldier_of(england).orders, soldier_of(france).tile) == ("", tile)
    assert france.status().edition == edition
    assert take_back(england).why == "no_undo"
    assert replay(england.party.record).matches


def test_a_step_is_final_whether_or_not_anyone_saw_it(library):
    england, *_ = three(library)

    assert not step(england, 1).status.can_undo
    assert take_back(england).why == "no_undo"


def test_an_order_is_final_once_another_has_touched_the_seat_or_it_is_done(library):
    game = three_coasts()
    attacker = game.unit("soldier", 3, 4, seat=2)
    england, france, spain = three(library, game)
    assert fortify(england).status.can_undo and fortify(france).status.can_undo

    order(spain, "attack", unit=attacker.id, tile=game.tile(2, 4))
    order(france, "end_turn")

    assert not england.status().can_undo and not france.status().can_undo


def test_an_order_that_anothers_has_built_on_is_not_undone(library):
    game = three_coasts(gold=5000)
    game.world.nation(1).gold = 5000
    england, france, _ = three(library, game)
    for chair in (england, france):
        assert order(chair, "train", profession="expert_ore_miner").status.can_undo
    units = list(england.party.world.state.units)

    assert take_back(england).why == "no_undo"  # France's miner would get another id
    assert list(england.party.world.state.units) == units


def test_an_order_that_cannot_be_saved_changes_nothing_at_the_table(library):
    england, *_ = three(library)
    before = england.status(), england.chat()
    england.party.record.save._db.execute("PRAGMA query_only = ON")

    for attempt in (lambda: fortify(england), lambda: england.say("Lost", None)):
        with pytest.raises(SaveFailed):
            attempt()

    assert (england.status(), england.chat()) == before


def test_when_time_runs_out_the_autopilot_ends_the_turn_and_the_person_has_the_next(library, later):
    england, france, spain = three(library, timer=60)
    party, revision = england.party, spain.status().revision
    order(england, "end_turn")
    later(59)
    order(england, "resume_turn")
    party.stand_in()
    assert party.due() == time.time() + 1 and spain.status().awaited

    order(england, "end_turn")
    order(france, "end_turn")
    later(1)
    party.stand_in()

    assert (party.world.turn, spain.status().awaited) == (1, True)
    assert spain.command({"do": "end_turn"}, 2, revision).refusal.why == "stale"
    assert said(france)[-1] == "Time ran out, so the autopilot played for Spain."
    assert party.due() == time.time() + 60


def test_a_game_that_everyone_has_left_does_not_play_itself(library, later):
    england, *_ = three(library, timer=60)
    party = england.party

    for _ in range(20):
        later(60)
        party.stand_in()

    assert (party.world.turn, party.due()) == (2, None)
    order(england, "end_turn")
    assert party.due() == time.time() + 60


def test_a_server_that_was_down_gives_a_minute_back(library, later):
    game = three(library, timer=300)[0].party.name
    library.close()
    later(3600)

    assert library.session(game).due() == time.time() + 60


def test_nobody_waits_for_one_who_is_away_until_they_give_an_order(library):
    england, france, spain = three(library)
    party = england.party
    seating.set_away(party, spain.place, True)

    party.stand_in()
    assert not spain.status().awaited and party.due() is None
    order(spain, "resume_turn")
    assert party.due() is None and not spain.place.is_away

    for chair in (england, france, spain):
        seating.set_away(party, chair.place, True)
    assert party.due() is None


def test_the_caretaker_leaves_what_cannot_be_undone_and_half_the_gold():
    game = three_coasts(gold=1000)
    set_stance(game.world, 0, 1, "peace")
    soldier, friend = game.world.units_of(0)[0], game.unit("colonist", 3, 4, seat=1)
    rash = [Retire(), Disband(soldier.id), Attack(soldier.id, friend.tile)]

    for kind, allowed in ((Player, True), (Caretaker, False)):
        player = kind(game.world, 0, lambda _: None, None)
        assert [player.can(command) for command in rash] == [allowed] * 3
        assert player.spare_gold == (1000 if allowed else 500)
    assert set(LEFT_TO_THE_PERSON) <= command_kinds().keys()


def test_the_caretaker_gives_another_person_nothing(library):
    game = three_coasts()
    set_stance(game.world, 0, 1, "war")
    game.world.nation(0).gold = game.world.nation(1).gold = 1
    game.world.ask(Deal(0, 1, demanded=Terms(1), peace=True))
    for _ in range(9):
        game.unit("dragoon", 3, 2, seat=1)
    england, *_ = three(library, game)
    seating.set_away(england.party, england.place, True)

    england.party.stand_in()

    world = england.party.world
    assert (world.question(0), world.at_war(0, 1), world.nation(1).gold) == (None, True, 1)


@pytest.mark.parametrize(("ruleset", "wish"), [("classic", "france"), ("exploration", "chola")])
def test_each_plays_the_nation_chosen_in_the_waiting_room(library, ruleset, wish):
    host, guest, *_ = new_party(library, ruleset, waiting_room=True)
    party = host.party
    assert order(guest, "end_turn").refusal.why == "not_begun"
    with pytest.raises(NotYourView):
        guest.view("map", {})
    with pytest.raises(BadInput, match="Someone else has chosen"):
        seating.choose(party, guest.place, None, host.place.nation)

    seating.choose(party, guest.place, "Ann", wish)
    with pytest.raises(BadInput, match="goes by that name"):
        seating.choose(party, host.place, " ANN", None)
    seating.begin(party)

    people = {each.id for each in party.world.powers() if each.controller == "person"}
    assert people == {*PEOPLE[ruleset], wish} - {"england"}
    assert party.world.nation(guest.status().seat).id == wish
    assert order(guest, "end_turn").refusal is None and replay(party.record).matches
    with pytest.raises(BadInput, match="before the game begins"):
        seating.choose(party, guest.place, None, "england")


def test_a_save_opened_to_friends_keeps_its_realms_and_gets_dice_that_none_can_guess(library):
    solo = library.session(library.add(GameRecord.begin(three_coasts().world)))
    autopilot(solo, 2)
    host, guest = chairs_at(library, opened_to_friends(library, solo.world, 2, waiting_room=True))

    seating.choose(host.party, guest.place, "Ann", "spain")
    seating.begin(host.party)

    world = host.party.world
    assert [each.id for each in world.powers() if each.controller == "person"] == [
        "england",
        "spain",
    ]
    assert (world.turn, guest.status().awaited) == (2, True) and guest.view("settlements", {})
    assert world.state.seed > 10**6 and undo(solo).status.play == "hot_seat"


def test_one_who_sides_with_the_colonies_keeps_their_place(library):
    host, *others = new_party(library, "exploration")
    world, homeland = host.party.world, host.place.seat
    colonies = split(world, homeland)
    colonies.change_places(world.nation(homeland))

    for chair in others:
        chair.autopilot(chair.place.seat, chair.place.revision)

    assert (host.status().seat, world.turn, host.status().awaited) == (colonies.seat, 1, True)


def test_a_whisper_reaches_one_place_and_not_its_next_holder(library, later):
    england, france, spain = three(library)
    england.say("To all", None)
    england.say("To France", 1)
    assert [said(each)[-1] for each in (england, france, spain)] == ["To France"] * 2 + ["To all"]

    later(1)
    seating.give_away(england.party, france.place)

    assert "To France" in said(england) and "To France" not in said(france)


def test_a_copy_holds_no_names_or_chat_and_plays_on_in_a_script(library, tmp_path):
    england, *_ = three(library)
    england.say("A word", 1)
    path = library.folder / f"{england.party.name}{SUFFIX}"

    copy, game = england.party.record.branch(), load_game(path)
    for _ in range(3):
        game.autopilot()

    assert (copy.save.fact("table"), copy.save.fact("chat")) == (None, None)
    assert game.turn == 1 and replay(copy).matches


def test_a_restored_backup_is_announced_and_no_old_revision_is_good(library, tmp_path):
    england, *_ = three(library)
    game = england.party.name
    path, backup = library.folder / f"{game}{SUFFIX}", tmp_path / "backup"
    shutil.copy(path, backup)
    seen = fortify(england).status

    shutil.copy(backup, path)
    england, france, _ = chairs_at(library, game)

    assert said(france)[-1] == "The game's file was replaced by an earlier copy."
    assert england.status().revision > seen.revision and england.status().edition > seen.edition
