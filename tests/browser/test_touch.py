"""The map under fingers, through Chromium's own touch input."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import TILE_PIXELS, Player
from tests.browser.test_map import plains_with, unit_panel

LONG_PRESS_MS = 700


class Hand(Player):
    def __init__(self, browser, server):
        super().__init__(browser, server, has_touch=True)
        self._input = self.context.new_cdp_session(self.page)

    def touch(self, phase, *places):
        """Places are counted in tiles of the usual zoom, from the middle of the map."""
        left, top = self._centre
        points = [
            {"id": finger, "x": left + dx * TILE_PIXELS, "y": top + dy * TILE_PIXELS}
            for finger, (dx, dy) in enumerate(places)
        ]
        self._input.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})

    def open(self, world):
        super().open(world)
        self._centre = self.beside_centre(0)

    def lift(self):
        self.touch("touchEnd")
        self.settle(".MapCanvas_map[aria-busy=true]")

    def slide(self, start, end, steps=20):
        self.touch("touchStart", *start)
        for step in range(1, steps + 1):
            between = [
                [a + (b - a) * step / steps for a, b in zip(first, last, strict=True)]
                for first, last in zip(start, end, strict=True)
            ]
            self.touch("touchMove", *between)
        self.lift()

    def tap(self, dx, dy=0):
        self.touch("touchStart", (dx, dy))
        self.lift()

    def hold(self, dx, dy=0, tremor=0.0):
        self.touch("touchStart", (dx, dy))
        self.touch("touchMove", (dx + tremor, dy))
        self.page.wait_for_timeout(LONG_PRESS_MS)
        self.lift()


@pytest.fixture
def hand(browser, server):
    with Hand(browser, server) as someone:
        yield someone
    assert someone.errors == []


def test_a_unit_is_sent_by_two_taps(hand):
    hand.open(plains_with("scout").world)

    hand.tap(-2)
    hand.tap(-2)

    expect(unit_panel(hand)).to_contain_text("2 of 4 moves")


def test_a_finger_is_shown_the_course_to_a_colony_before_the_unit_sets_out(hand):
    england = plains_with("scout")
    england.colony(18, 10)
    hand.open(england.world)
    hand.button("Go to").tap()

    hand.tap(3)
    expect(hand.page.get_by_role("button", name="Go", exact=True)).to_be_visible()
    expect(unit_panel(hand)).to_contain_text("4 of 4 moves")
    hand.tap(3)

    expect(unit_panel(hand)).not_to_contain_text("4 of 4 moves")


def test_a_long_press_tells_of_a_tile_and_gives_no_order_even_if_the_finger_trembles(hand):
    england = plains_with("scout")
    england.colony(18, 10)
    hand.open(england.world)

    hand.hold(3, tremor=0.15)

    expect(hand.page.get_by_role("region", name="Tile")).to_contain_text("Jamestown")
    expect(unit_panel(hand)).to_contain_text("4 of 4 moves")


@pytest.mark.parametrize(
    ("start", "end", "scout_at"),
    [
        ([(1, 0), (3, 0)], [(0.5, 0), (3.5, 0)], -1),
        ([(0, 0), (4, 0)], [(1, 0), (3, 0)], 1),
        ([(1, 0), (3, 0)], [(4, 0), (6, 0)], 3),
    ],
    ids=["spread", "pinched from the unit itself", "slid"],
)
def test_the_land_stays_under_two_fingers_and_they_give_no_order(hand, start, end, scout_at):
    hand.open(plains_with("scout").world)
    tile = (end[1][0] - end[0][0]) / (start[1][0] - start[0][0])

    hand.slide(start, end)

    expect(unit_panel(hand)).to_contain_text("4 of 4 moves")
    hand.tap(scout_at - 4.3 * tile)
    hand.tap(scout_at - 4.3 * tile)
    expect(unit_panel(hand)).to_contain_text("0 of 4 moves")
    expect(unit_panel(hand)).not_to_contain_text("On a journey")


def test_a_second_finger_calls_off_the_dragging_of_a_unit(hand):
    hand.open(plains_with("scout").world)

    hand.touch("touchStart", (0, 0))
    hand.touch("touchMove", (2, 0))
    expect(hand.button("Cancel")).to_be_visible()
    hand.touch("touchStart", (2, 0), (4, 0))
    hand.lift()

    expect(hand.button("Go to")).to_be_visible()
    expect(unit_panel(hand)).to_contain_text("4 of 4 moves")


def test_the_tap_that_opens_a_settlement_presses_nothing_on_its_screen(hand):
    england = plains_with("scout")
    england.colony(17, 10)
    hand.open(england.world)
    hand.page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")

    hand.touch("touchStart", (2, 0))
    hand.lift()

    expect(hand.page.get_by_role("heading", name="Jamestown")).to_be_visible()
    assert hand.page.evaluate("clicks") == 0
