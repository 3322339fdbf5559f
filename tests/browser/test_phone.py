"""The map's surroundings on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_map import plains_with
from tests.browser.test_touch import LONG_PRESS_MS
from tests.rivals.test_bargains import market

SHARE_OF_MAP = """() => {
  const steps = Array.from({ length: 40 }, (_, step) => (step + 0.5) / 40);
  const at = (x, y) => document.elementFromPoint(x * innerWidth, y * innerHeight);
  const hits = steps.flatMap((x) => steps.map((y) => at(x, y)));
  return hits.filter((hit) => hit.matches(".MapCanvas_map")).length / hits.length;
}"""


@pytest.fixture
def phone(browser, server):
    with Player(browser, server, 390, 720, has_touch=True) as someone:
        yield someone
    assert someone.errors == []


def test_most_of_a_phone_is_map_and_its_guide_names_no_key(phone):
    phone.start()
    guide = phone.find("region", "Guide")
    expect(guide).to_contain_text("Sail west")

    for width, height in [(390, 720), (844, 390)]:
        phone.resize(width, height, touch=True)
        assert phone.page.evaluate(SHARE_OF_MAP) > 0.5
    expect(guide).not_to_contain_text("arrow keys")
    expect(phone.page.locator("kbd:visible")).to_have_count(0)

    phone.press("c")
    expect(guide).to_contain_text("arrow keys")


def test_a_long_press_explains_a_button_and_only_a_tap_presses_it(phone):
    phone.open(plains_with("scout").world)
    box = phone.button("Menu").bounding_box()
    finger = phone.context.new_cdp_session(phone.page)

    place = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": place})
    phone.page.wait_for_timeout(LONG_PRESS_MS)
    expect(phone.page.get_by_role("tooltip")).to_contain_text("Saved games and settings")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.settle()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)

    phone.button("Menu").tap()
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    phone.button("Victory").tap()
    expect(phone.find("heading", "Victory")).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_drafted_deal_is_kept_and_only_a_dialog_for_typing_calls_up_the_keyboard(phone):
    phone.open(market().world)
    phone.click("Find")
    expect(phone.page.locator("input:focus")).to_have_count(1)
    phone.click("Close")
    phone.click("Menu")
    phone.click("Autopilot")
    expect(phone.page.locator("dialog input").first).to_be_visible()
    expect(phone.page.locator("input:focus")).to_have_count(0)
    phone.click("Cancel")

    phone.press("Shift+D")
    phone.tab("Deal")
    gold = phone.find("group", "You offer").get_by_label("Gold").first
    gold.fill("120")
    phone.tab("Relations")
    phone.tab("Deal")
    expect(gold).to_have_value("120")
