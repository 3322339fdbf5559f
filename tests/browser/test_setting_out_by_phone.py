"""The pages before a game, on an upright phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}


@pytest.fixture
def phone(browser, server):
    with Player(browser, server, **PHONE) as someone:
        yield someone
    assert someone.errors == []


def test_a_guest_takes_a_seat_in_their_own_language(phone, browser, server):
    phone.visit("?start&screen=host")
    phone.page.get_by_role("radio", name="Classic").tap()
    phone.click("Open the waiting room")
    link = phone.page.get_by_role("textbox", name="The link for France").input_value()

    with Player(browser, server, has_key=False, **PHONE) as guest:
        guest.follow(link)
        guest.page.get_by_label("Language").select_option("Deutsch")
        guest.page.get_by_label("Dein Name").fill("Anke")
        guest.page.get_by_role("radio").last.tap()

        expect(phone.page.get_by_text("Anke Netherlands")).to_be_visible()


def test_the_editor_is_worked_by_finger_and_by_keyboard(phone):
    page = phone.page
    phone.visit("?start&screen=editor")
    page.get_by_label("Rules").select_option("Classic")
    phone.click("Open sea")
    easel, problems = page.get_by_label("The map being drawn"), page.get_by_label("Problems")

    phone.button("Unit").tap()
    easel.tap()
    expect(problems).to_contain_text("this colonist is at sea")
    phone.button("Terrain").tap()
    easel.focus()
    phone.press("ArrowLeft", "ArrowRight", "Space")

    expect(problems).to_contain_text("Ready to play")
