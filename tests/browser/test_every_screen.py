"""A sample of `inspection.py`: every fourth stop of some walks, at one size and in one language."""

from itertools import cycle, islice

import pytest

from tests.browser.inspection import LANGUAGES, LAYOUT, SIZES, STAGE, WALKS, inspect
from tests.browser.player import Player

SAMPLE = ["classic", "warehouses", "peace_deal", "on_a_phone", "crises"]


@pytest.mark.parametrize(("place", "walk"), list(enumerate(SAMPLE)), ids=SAMPLE)
def test_every_screen_is_accessible_within_reach_and_shows_no_raw_id(browser, server, place, walk):
    sampled = islice(cycle(SIZES), place, None, 2)
    sizes = (sizes for size in sampled for sizes in ([size], [], [], []))
    with Player(browser, server, *STAGE, locale=LANGUAGES[place % len(LANGUAGES)]) as player:
        faults = dict(inspect(player, WALKS[walk], lambda: next(sizes)))

    assert faults
    assert {stop: found for stop, found in faults.items() if found} == {}
    assert player.errors == []


def test_the_inspection_finds_what_is_covered_cut_off_or_too_wide(player):
    player.page.set_content("""
        <style>p:empty { height: 99px }</style>
        <div style="height: 50px; overflow: auto"><p></p><button>Far</button></div>
        <div style="height: 50px; overflow: hidden"><p></p><button>Cut</button></div>
        <div style="overflow: auto"><p style="width: 200vw">Wide</p></div>
        <button>Under</button><p style="position: relative; margin-top: -30px; height: 50px">Lid</p>
        <button style="position: fixed; left: 110vw">Off</button>""")

    faults = player.page.evaluate(LAYOUT)

    assert [fault.split('"')[1] for fault in faults] == ["Wide", "Cut", "Under", "Off"]
