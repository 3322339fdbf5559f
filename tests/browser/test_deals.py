from playwright.sync_api import expect

from tests.rivals.test_bargains import market


def test_the_envoy_names_a_price_as_it_is_typed_and_the_deal_is_answered_at_once(player):
    player.open(market().world)
    player.press("Shift+D")
    page = player.page
    offer, ask = (page.get_by_role("group", name=name) for name in ("You offer", "You ask for"))

    ask.get_by_label("Add goods").select_option("furs")
    ask.get_by_label("Furs, tons").fill("10")
    expect(page.get_by_text("We cannot agree to this.")).to_be_visible()
    expect(page.get_by_text("you may have 10")).to_be_visible()
    player.click("Take their terms")
    expect(page.get_by_text("We agree to this.")).to_be_visible()
    expect(offer.get_by_label("Gold")).not_to_have_value("")
    assert player.violations() == []
    player.click("Propose the deal")

    expect(page.get_by_role("status").get_by_text("has accepted the terms").first).to_be_visible()
