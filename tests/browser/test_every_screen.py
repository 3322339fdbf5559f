"""What must hold on every screen."""

import re
from collections import defaultdict

import pytest

from tests.browser.player import WEB, Player
from tests.browser.tour import tour

RAW_ID = re.compile(r"\b[a-z]+_[a-z_]+\b|\bundefined\b|\bNaN\b")

SPILLS = """() => [...document.querySelectorAll(".game, header, .screen, dialog")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_every_screen_is_accessible_fits_the_smallest_window_and_shows_no_raw_id(
    browser, server, ruleset
):
    with Player(browser, server, 1024, 700) as player:
        player.start(ruleset, turns=20, size="small" if ruleset == "exploration" else "standard")
        faults = {
            stop: [
                *player.violations(),
                *player.page.evaluate(SPILLS),
                *RAW_ID.findall(player.page.locator("body").inner_text()),
            ]
            for stop in tour(player)
        }

    assert len(faults) > 15
    assert {stop: found for stop, found in faults.items() if found} == {}
    assert player.errors == []


def test_no_two_style_sheets_define_the_same_class():
    # All the sheets end up in one bundle, where one screen's rule would bend another's layout.
    sheets = defaultdict(set)
    for sheet in (WEB / "src").rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)\s*[,{]", sheet.read_text(), re.MULTILINE):
            sheets[name].add(sheet.name)

    assert {name: found for name, found in sheets.items() if len(found) > 1} == {}
