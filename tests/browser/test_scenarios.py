"""Stories, scenarios and the editor, by clicks and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, Server
from tests.browser.test_start import DROP
from tests.stories import LANDFALL, WRECK


@pytest.fixture
def newcomer(client, browser, tmp_path):
    """With no saved game, and an empty mods folder."""
    with Server(tmp_path / "saves") as server, Player(browser, server) as someone:
        someone.visit()
        yield someone


def drop(player, name, text):
    player.page.evaluate(DROP, [name, list(text.encode())])
    expect(player.page.get_by_text("is in your mods folder")).to_be_visible()
    player.settle()


def found_a_colony(player):
    player.answer_questions()
    player.click("Found colony")
    if player.page.get_by_role("dialog", name="Are you sure?").count():
        player.press("y")
    expect(player.page.get_by_text("You have met the goals")).to_be_visible()


def test_a_dropped_scenario_is_listed_and_won(newcomer):
    drop(newcomer, "Landfall.toml", LANDFALL)
    assert newcomer.violations() == []

    newcomer.click("Play Landfall")
    expect(newcomer.page.get_by_label("Goals")).to_contain_text("Settlements: at least 1 (now 0)")
    newcomer.press("w")
    found_a_colony(newcomer)

    newcomer.click("More lessons")
    expect(newcomer.button("Play A first colony")).to_be_visible()


def test_a_dropped_story_is_told_as_text_and_pays(newcomer):
    drop(newcomer, "wreck.toml", WRECK.replace("a strongbox", "a <b>strongbox</b>"))
    newcomer.page.get_by_role("radio", name="Classic").check()
    newcomer.page.get_by_label("wreck").check()
    newcomer.settle()
    newcomer.click("Set sail")
    newcomer.end_turn(2)
    newcomer.press("Shift+Enter")
    before = newcomer.gold

    expect(newcomer.page.get_by_role("dialog")).to_contain_text("a <b>strongbox</b>")
    expect(newcomer.page.get_by_role("dialog")).to_contain_text("+500 gold")
    newcomer.answer(0)

    assert newcomer.gold == before + 500
    newcomer.visit()
    newcomer.click("Saved games")
    expect(newcomer.page.get_by_text("With wreck")).to_be_visible()


def test_a_new_player_is_offered_the_first_lesson(newcomer):
    newcomer.click("New game")
    newcomer.click("An outpost and a monopoly")
    expect(newcomer.page.get_by_role("dialog")).to_contain_text("Spices grow across the strait")
    newcomer.press("Escape")
    expect(newcomer.page.get_by_label("Goals")).to_contain_text("Outposts: at least 1")


def test_an_island_is_drawn_saved_and_won(newcomer):
    page = newcomer.page
    newcomer.click("Lessons and scenarios")
    newcomer.click("Map editor")
    page.get_by_label("Rules").select_option("Classic")
    newcomer.click("Open sea")
    easel, problems = page.get_by_label("The map being drawn"), page.get_by_label("Problems")
    newcomer.click("Unit")
    easel.click()
    expect(problems).to_contain_text("this colonist is at sea")

    newcomer.click("Terrain")
    page.get_by_label("Brush").select_option("Large")
    easel.click()
    expect(problems).to_contain_text("Ready to play")
    newcomer.click("Undo")
    expect(problems).to_contain_text("this colonist is at sea")
    newcomer.click("Redo")
    newcomer.tab("Goals")
    page.get_by_label("Name").fill("My island")
    newcomer.click("Add a goal")
    assert newcomer.violations() == []
    newcomer.click("Save")
    expect(page.get_by_text("my_island.toml is in your mods folder")).to_be_visible()

    newcomer.reload()
    expect(page.get_by_label("Name")).to_have_value("My island")
    newcomer.click("Save and play")
    expect(page.get_by_label("Goals")).to_contain_text("My island")
    found_a_colony(newcomer)
    assert newcomer.errors == []
