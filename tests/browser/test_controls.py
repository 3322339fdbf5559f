"""Buttons, boxes and lists do what they show."""

from playwright.sync_api import expect

from entrepot.systems.advances.study import Study, way_to
from tests.home_port import HomePort
from tests.systems.cities.home import homeland
from tests.three_lands import ThreeLands

MARK_AT = """([x, y, columns]) => {
  const canvas = document.querySelector(".Minimap_minimap canvas");
  const side = canvas.width / columns;
  const box = [(x - 2) * side, (y - 2) * side, 5 * side, 5 * side];
  const { data } = canvas.getContext("2d").getImageData(...box);
  const colourAt = (pixel) => data.slice(4 * pixel, 4 * pixel + 3).join();
  const middle = colourAt(2.5 * side * (5 * side + 1));
  return Array.from({ length: data.length / 4 }, (_, pixel) => colourAt(pixel) === middle);
}"""


def test_every_quick_click_buys_and_each_counter_has_its_own_number(player):
    player.open(HomePort(gold=3500).world)
    player.press("Shift+P")
    player.tab("Recruit and buy")
    boxes = player.page.get_by_label("How many")
    boxes.first.fill("2")
    player.settle()
    expect(boxes.last).to_have_value("1")

    player.button("Buy 1 Caravel").click(click_count=3)
    player.settle()

    assert player.gold == 3500 - 3 * 1000


def test_arrow_keys_browse_the_goods_of_a_route_and_enter_adds_one(player):
    game = HomePort()
    game.town(furs=100)
    player.open(game.world)
    player.press("Shift+P")
    player.tab("Trade routes")
    player.click("New route")
    goods = player.page.get_by_label("Stop 1: load")
    third = goods.locator("option").nth(3).inner_text()
    chosen = player.page.get_by_role("button", name="Do not load")

    goods.focus()
    player.press("ArrowDown", "ArrowDown", "ArrowDown")
    assert chosen.count() == 0
    player.press("Enter")

    expect(chosen).to_contain_text([third])
    assert chosen.count() == 1


def test_clicking_a_step_on_the_way_keeps_the_research_goal(player):
    game = homeland()
    game.colony(4, 4)
    advances = game.world.rules.advances
    civics = [each for each in advances if advances[each].paid_in == "culture"]
    goal = max(civics, key=lambda each: len(way_to(game.world, 0, each)))
    game.do(Study(goal))
    player.open(game.world)
    player.press("Shift+A")

    player.page.get_by_text("Under way").click()
    player.page.get_by_text("Planned").first.click()
    player.settle()

    expect(player.page.locator(".advances_advance.advances_planned h2").last).to_have_text(
        advances[goal].name
    )


def test_the_trade_screen_takes_enter_shows_the_ports_price_and_leads_to_the_map(player):
    game = ThreeLands()
    game.capital.buildings.append("warehouse")
    game.capital.stock["silver"] = 100
    game.unit("soldier", 5, 6)
    player.open(game.world)
    player.press("Shift+T")

    player.page.get_by_role("spinbutton", name="Tons a turn").fill("7")
    player.press("Enter")
    expect(player.page.get_by_role("button", name="Tons a turn", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )

    player.tab("Warehouses")
    player.click(game.capital.name)
    player.click("Load a wagon")
    bound = player.page.get_by_role("dialog").get_by_label("Bound for")
    expect(bound.locator("option:checked")).to_have_text("Decide later")
    player.page.get_by_role("spinbutton", name="Silver").fill("100")
    bound.select_option(index=0)
    expect(player.page.get_by_text("gold for 100 silver")).to_be_visible()
    player.press("Escape")

    player.page.get_by_role("tab", selected=False).first.click()
    player.click("Soldier")
    player.click("Select on the map")
    assert player.page.locator(".Screen_screen").count() == 0
    expect(player.page.get_by_label("Selected unit")).to_contain_text("Soldier")


def test_the_minimap_gives_each_owner_a_shape(player):
    game = ThreeLands()
    for x, seat in ((11, 0), (16, 1), (25, 0)):
        game.colony(x, 4, seat=seat)
        game.mark(x, 4)
    player.open(game.world)

    ours, theirs, also_ours = (player.page.evaluate(MARK_AT, [x, 4, 30]) for x in (11, 16, 25))

    assert ours == also_ours != theirs
