"""The colony screen, and the encyclopedia that its names lead to."""

from playwright.sync_api import expect

from tests.browser.inspection import faults_on_page
from tests.browser.player import Player
from tests.scenario import Scenario


def enter_colony(player, england):
    player.open(england.world)
    player.press("Shift+S")
    player.click("Jamestown")
    return player.page


def test_a_colonist_is_put_to_work_by_dragging_clicking_or_keys(player):
    england = Scenario()
    england.colony(7, 2, cotton=20, lumber=20)
    page = enter_colony(player, england)

    page.locator(".colony_worker").drag_to(page.locator(".colony_workshop", has_text="Weaver"))
    expect(player.button("weaver, 3 cloth")).to_be_visible()

    player.click("Work in the town hall")
    expect(player.button("statesman, 3 bells")).to_be_visible()

    player.press("d", "n")
    player.button("Carpenter 3").press("Enter")
    expect(player.button("carpenter, 3 hammers")).to_be_visible()


def test_a_store_explains_next_turns_change(player):
    england = Scenario()
    england.colony(7, 2)
    page = enter_colony(player, england)

    player.button("Food next turn").hover()

    # Plains give a farmer 5 and the colony's own tile 3, and one colonist eats 2.
    expect(page.get_by_role("tooltip").get_by_role("row")).to_have_text(
        ["The settlement's own tile+3", "Farmer+5", "Eaten−2", "Total6"]
    )


def test_a_project_that_cannot_be_begun_says_why_and_can_be_queued(player):
    england = Scenario()
    england.colony(7, 2)
    page = enter_colony(player, england)

    player.press("b")
    expect(page.locator(".colony_project", has_text="Stockade").first).to_contain_text(
        "population of 3"
    )
    player.click("Queue Stockade")
    player.click("Build Warehouse")

    expect(page.locator(".colony_progress")).to_contain_text("Warehouse")
    expect(page.get_by_role("list", name="Queue")).to_contain_text("Stockade")


def test_a_typed_name_stays_text(player):
    england = Scenario()
    england.colony(7, 2)
    page = enter_colony(player, england)

    player.click("Rename")
    page.get_by_label("Name", exact=True).fill("<i>Fort</i> & Co")
    player.press("Enter")

    expect(page.locator(".Screen_screen h1")).to_have_text("<i>Fort</i> & Co")


def test_a_name_leads_to_its_page_and_a_mods_good_can_be_searched_for(player):
    england = Scenario(mod={"goods": {"indigo": {"name": "Indigo"}}})
    england.colony(7, 2)
    page = enter_colony(player, england)

    page.get_by_role("button", name="Town hall", exact=True).click()
    expect(page.locator("article h2")).to_have_text("Town hall")
    player.press("/")
    page.keyboard.type("indig")
    expect(page.locator("article h2")).to_have_text("Indigo")

    player.press("Escape")
    expect(page.get_by_role("heading", name="Jamestown")).to_be_visible()


def test_a_job_and_a_project_take_two_keys_each(player):
    england = Scenario()
    england.colony(7, 2, people=2, lumber=20)
    page = enter_colony(player, england)

    def press_key_of(name):
        player.press(player.button(name).locator("kbd").inner_text().lower())

    for job in ("Carpenter 3", "Statesman 3"):
        player.press("n")
        press_key_of(job)
    player.press("b")
    press_key_of("Build Warehouse")

    expect(player.button("carpenter, 3 hammers")).to_be_visible()
    expect(player.button("statesman, 3 bells")).to_be_visible()
    expect(page.locator(".colony_progress")).to_contain_text("Warehouse")
    assert page.evaluate("document.activeElement !== document.body")


def test_on_a_phone_taps_do_all_that_dragging_does(browser, server):
    england = Scenario()
    colony = england.colony(7, 2, cotton=20)
    england.unit("caravel", 7, 2)
    england.unit("soldier", 7, 2)
    with Player(browser, server, 390, 720, has_touch=True) as player:
        player.open(england.world)
        player.visit(f"?game={player.address['game']}&screen=colony&settlement={colony.id}")
        page = player.page

        def tap(*names):
            for name in names:
                player.button(name).tap()
                player.settle()

        tap("farmer", "Work in the weaver")
        expect(player.button("weaver, 3 cloth")).to_be_visible()
        page.get_by_role("tab", name="Harbour").tap()
        tap("Load 20 cotton", "Soldier", "Board the caravel")

        berth = page.locator(".colony_berth")
        expect(berth.get_by_role("button", name="Soldier")).to_be_visible()
        expect(berth.get_by_role("button", name="Unload 20 cotton")).to_be_visible()
        assert faults_on_page(player, axe=True) == []
        assert player.errors == []
