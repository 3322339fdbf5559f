"""Retakes the pictures in the README and the docs, from games that the computer has played.

From the repository's root, with the client built: python -m scripts.screenshots
With --all FOLDER it instead takes every screen of both rulesets, to be looked over.
"""

import argparse
import re
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.player import Player, Server, chromium
from tests.browser.tour import tour

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAMES = {"classic": {"seed": 3, "turns": 100}, "exploration": {"seed": 3, "turns": 60}}
QUIET = "localStorage.guided = localStorage.advised = false"


def keep(player: Player, name: str) -> None:
    """As WebP, which is a tenth of the size of a PNG."""
    player.page.mouse.move(0, 0)
    player.settle(".map[aria-busy=true]")
    camera = player.context.new_cdp_session(player.page)
    picture = camera.send("Page.captureScreenshot", {"format": "webp", "quality": 80})
    (IMAGES / f"{name}.webp").write_bytes(b64decode(picture["data"]))


def begin(player: Player, ruleset: str) -> None:
    player.start(ruleset, **GAMES[ruleset])
    player.end_turn()


def take_illustrations(player: Player) -> None:
    IMAGES.mkdir(exist_ok=True)
    player.context.add_init_script(QUIET)
    for ruleset, screen, key in [
        ("classic", "port", "Shift+P"),
        ("exploration", "trade", "Shift+T"),
    ]:
        begin(player, ruleset)
        player.press("Escape", "c")
        keep(player, f"map-{ruleset}")
        player.press(key)
        keep(player, screen)
        player.press("Shift+S")
        player.page.locator("td .link").first.click()
        keep(player, f"colony-{ruleset}")


def take_everything(player: Player, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for ruleset in GAMES:
        begin(player, ruleset)
        for stop in tour(player):
            name = re.sub(r"\W+", "-", f"{ruleset} {stop}".lower())
            player.screenshot(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--window", type=int, nargs=2, default=[1600, 900])
    options = parser.parse_args()
    with (
        TemporaryDirectory() as saves,
        Server(saves) as server,
        chromium() as browser,
        Player(browser, server, *options.window) as player,
    ):
        if options.all:
            take_everything(player, options.all)
        else:
            take_illustrations(player)


if __name__ == "__main__":
    main()
