"""Retakes the pictures in the README and the docs, from games that the computer has played.

From the repository's root, with the client built: python -m scripts.screenshots
With --all FOLDER it instead takes every screen of both rulesets, to be looked over.
"""

import argparse
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.player import Player, Server, chromium
from tests.browser.tour import tour

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAMES = {"classic": {"seed": 3, "turns": 100}, "exploration": {"seed": 3, "turns": 60}}
QUIET = "localStorage.guided = localStorage.advised = false"


def keep(player: Player, name: str) -> None:
    player.page.mouse.move(0, 0)
    player.screenshot(IMAGES / f"{name}.jpg", quality=76)


def begin(player: Player, ruleset: str) -> None:
    player.start(ruleset, **GAMES[ruleset])
    player.end_turn()


def take_illustrations(player: Player) -> None:
    IMAGES.mkdir(exist_ok=True)
    player.context.add_init_script(QUIET)
    begin(player, "classic")
    player.press("Escape", "c")
    keep(player, "map")
    player.press("Shift+P")
    keep(player, "port")
    player.press("Shift+S")
    player.page.locator("td .link").first.click()
    keep(player, "colony")

    begin(player, "exploration")
    player.press("Escape", "c", "-")
    keep(player, "homeland")
    player.press("Shift+T")
    keep(player, "trade")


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
