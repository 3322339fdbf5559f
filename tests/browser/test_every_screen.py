"""What must hold on every screen."""

import re

import pytest

from tests.browser.scenes import SCENES
from tests.browser.tour import tour

SMALLEST = {"width": 1024, "height": 700}

RAW_ID = re.compile(r"\b[a-z]+_[a-z_]+\b|\bundefined\b|\bNaN\b")

SPILLS = """() => [...document.querySelectorAll(".Game_game, header, .Screen_screen, dialog")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


def faults_along(player, stops):
    folder = str(player.server.saves)
    faults = {
        stop: [
            *player.violations(),
            *player.page.evaluate(SPILLS),
            *RAW_ID.findall(player.page.locator("body").inner_text().replace(folder, "")),
        ]
        for stop in stops
    }
    assert faults
    return {stop: found for stop, found in faults.items() if found}


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_every_screen_is_accessible_fits_the_smallest_window_and_shows_no_raw_id(player, ruleset):
    player.page.set_viewport_size(SMALLEST)
    player.start(ruleset, turns=20, size="small" if ruleset == "exploration" else "standard")

    assert faults_along(player, tour(player)) == {}


@pytest.mark.parametrize("scene", SCENES)
def test_and_so_do_those_that_take_an_occasion(player, scene):
    player.page.set_viewport_size(SMALLEST)

    assert faults_along(player, scene(player)) == {}
