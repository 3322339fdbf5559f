"""Saves that are deleted, renamed or damaged behind the player's back."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import entrepot
from entrepot import load_game
from tests.browser.player import Player, Server
from tests.sessions import END_TURN, coast_session, give


@pytest.fixture
def player(client, browser, tmp_path):
    with Server(tmp_path / "saves") as server, Player(browser, server) as someone:
        server.saves.mkdir()
        yield someone


def test_an_old_tab_acts_on_no_other_game_and_a_renamed_save_plays_on(player):
    server = player.server

    def start_elsewhere():
        new = {"ruleset": "classic", "setup": {"seed": 1, "size": "small"}}
        return player.page.request.post(f"{server.address}api/v1/games", data=new).json()["game"]

    player.visit(f"?game={start_elsewhere()}")
    [path] = server.saves.glob("*.entrepot")
    path.unlink()
    start_elsewhere()
    next(server.saves.glob("*.entrepot")).rename(path)

    player.press("Shift+Enter")

    expect(player.page.get_by_text("There is no saved game called").first).to_be_visible()
    assert load_game(path).turn == 0
    player.visit()
    player.click("Continue")
    player.end_turn()
    assert load_game(path).turn == 1


@pytest.mark.parametrize("place", ["saves", "."], ids=["listed", "imported"])
def test_a_damaged_save_says_so_and_offers_what_is_sound(player, tmp_path, place):
    session, path = coast_session(), tmp_path / place / "mine.entrepot"
    give(session, END_TURN)
    session.record.export(path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE snapshots SET state = x'00' WHERE turn = 1")
    content = path.read_bytes()
    player.visit()
    player.click("Saved games")
    if place == ".":
        player.page.set_input_files("input[type=file]", path)

    expect(player.page.get_by_text("(turn 1), with every order")).to_be_visible()
    expect(player.page.get_by_text("in a saved state of the game")).to_be_visible()
    assert player.violations() == []
    player.click("Recover")

    assert player.turn == 1
    assert path.read_bytes() == content


def test_a_saved_game_is_watched_turn_by_turn(player):
    game = entrepot.new_game("classic", size="small")
    for _ in range(4):
        game.autopilot()
    game.save(player.server.saves / "watched.entrepot")
    player.visit("?start&screen=saves")

    player.page.get_by_role("listitem").filter(has_text="watched").get_by_text(
        "Watch", exact=True
    ).click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Watching: 1492")
    player.click("Play")

    expect(player.page.get_by_role("dialog")).to_contain_text("Watching: 1496")
    assert player.violations() == []
