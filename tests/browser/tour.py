"""A walk through everything that any game under way shows."""


def classic(player):
    player.start("classic", turns=20)
    yield from tour(player)


def exploration(player):
    player.start("exploration", turns=20, size="small")
    yield from tour(player)


def tour(player):
    """Stops at the map, each lens, dialog, screen and tab, and names the stop."""
    page = player.page
    player.answer_questions()
    yield "map"
    for lens in page.locator(".Minimap_lenses button").all():
        lens.click()
        player.settle()
        yield f"lens {lens.text_content().strip()}"
    player.press("o")
    dialogs = {"keys": "?", "menu": "Shift+M", "autopilot": "Shift+O", "palette": "Control+k"}
    for name, key in dialogs.items():
        player.press(key)
        yield name
        player.press("Escape")
    for button in page.locator(".TopBar_toolbar button").all()[1:]:
        button.click()
        player.settle()
        yield from tabs(player, button.inner_text())
    player.press("Shift+S")
    page.locator("td .link").first.click()
    player.settle()
    player.press("n")
    yield "colonist"
    player.press("d", "b")
    yield "projects"
    player.press("Escape")
    player.click("Rename")
    yield "rename"
    player.press("Escape")
    yield from tabs(player, "colony")


def tabs(player, screen):
    yield screen
    for tab in player.page.get_by_role("tablist").first.get_by_role("tab").all()[1:]:
        tab.click()
        player.settle()
        yield f"{screen} {tab.inner_text()}"
