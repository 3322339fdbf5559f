"""Whatever a hover explains, a tap explains."""

from playwright.sync_api import expect

from tests.browser.player import Player


def test_a_tapped_figure_or_refused_button_explains_itself_until_the_next_tap(browser, server):
    with Player(browser, server, 390, 720, has_touch=True, is_mobile=True) as phone:
        phone.start("exploration", size="small")
        tip = phone.page.get_by_role("tooltip")

        for name, said in (("Tax", "The Crown takes"), ("Undo", "can be undone")):
            phone.button(name).tap(force=True)
            phone.settle()
            expect(tip).to_contain_text(said)

        phone.page.locator(".TopBar_date").tap()
        expect(tip).to_have_count(0)
