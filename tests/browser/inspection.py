"""Checks every screen and dialog at every size: python -m tests.browser.inspection --help"""

import argparse
import re
import sys
import traceback
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import Error as BrowserError

from tests.browser.player import Player, Server, chromium
from tests.browser.scenes import SCENES
from tests.browser.tour import classic, exploration

WALKS = {walk.__name__: walk for walk in [classic, exploration, *SCENES]}
STAGE = (1280, 800)
"""A walk is made at this size. Each stop is looked at in it last, which saves a resizing."""
SIZES = [(390, 720), (844, 390), (768, 1024), (1920, 1080), STAGE]
LANGUAGES = ["en", "de"]

LAYOUT = Path(__file__).with_name("faults.js").read_text()
RAW_ID = re.compile(r"\b[a-z]+_[a-z_]+\b|\bundefined\b|\bNaN\b|\[object ")
TABS = """() => {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  return [...scope.querySelectorAll("[role=tab]:not([inert] *)")].map((tab) => ({
    id: tab.id,
    name: tab.dataset.tab,
    strip: tab.parentElement.ariaLabel + tab.parentElement.parentElement.className,
    chosen: tab.ariaSelected === "true",
  }));
}"""


def faults_on_page(player, axe):
    text = player.page.locator("body").inner_text().replace(str(player.server.saves), "")
    raw = [f"shows the id {found}" for found in RAW_ID.findall(text)]
    return [*(player.violations() if axe else []), *player.page.evaluate(LAYOUT), *raw]


def _tabs(player):
    return {(tab["strip"], tab["name"]): tab for tab in player.page.evaluate(TABS)}


def _turn(player, tab):
    player.page.evaluate("(id) => document.getElementById(id).click()", tab["id"])
    player.settle()


def panes(player, known, path=""):
    """The page as it stands, and then each tab that is not `known`, with those within it.

    What a small window splits off from a screen's first page is visited from that page alone.
    """
    yield path
    tabs = _tabs(player)
    for strip in dict.fromkeys(strip for strip, _ in tabs):
        row = [key for key in tabs if key[0] == strip]
        chosen = next(key for key in row if tabs[key]["chosen"])
        others = [key for key in row if key not in known and key != chosen]
        if not others or (chosen in known and chosen != row[0]):
            continue
        for key in others:
            _turn(player, _tabs(player)[key])
            yield from panes(player, known | set(tabs), f"{path} {key[1]}")
        _turn(player, _tabs(player)[chosen])


def inspect(player, walk, sizes, pictures=None, axe=True):
    """Names each stop at each of the sizes that `sizes()` gives for it, with its faults."""
    dialogs = player.page.locator("dialog[open]")
    for stop in walk(player):
        opened = dialogs.count()
        staged = {key for key in _tabs(player) if "Tabs_pages" in key[0]}
        for width, height in sizes():
            player.resize(width, height, touch=width < 1024)
            assert dialogs.count() >= opened, f"Resizing has closed the dialog of: {stop}"
            for pane in panes(player, staged):
                place = f"{walk.__name__}: {stop}{pane} {player.language} {width}x{height}"
                if pictures:
                    player.screenshot(pictures / (re.sub(r"\W+", "-", place) + ".png"))
                yield place, list(dict.fromkeys(faults_on_page(player, axe)))
        if player.page.viewport_size != {"width": STAGE[0], "height": STAGE[1]}:
            player.resize(*STAGE, touch=False)


def report(player, walk, options):
    """Prints the walk's faults as they are found, and says how many there were."""
    began, pages, faulty = monotonic(), 0, 0
    try:
        stops = inspect(player, walk, lambda: options.sizes, options.pictures, options.axe)
        for place, faults in stops:
            pages, faulty = pages + 1, faulty + bool(faults)
            if faults:
                print(place, *faults, sep="\n    ", flush=True)
    except (AssertionError, BrowserError):
        player.errors.append(traceback.format_exc())
    if player.errors:
        print(f"{walk.__name__}: errors", *player.errors, sep="\n    ")
    faulty += len(player.errors)
    tally = f"{pages} pages in {monotonic() - began:.0f} s, {faulty} with faults"
    print(f"{walk.__name__} {player.language}: {tally}", flush=True)
    return faulty


def main():
    def size(text):
        return tuple(map(int, text.split("x")))

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walks", nargs="*", help=f"by default all: {', '.join(WALKS)}")
    parser.add_argument("--sizes", nargs="+", type=size, default=SIZES, metavar="390x720")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, choices=[*LANGUAGES, "es"])
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a screenshot of each")
    parser.add_argument("--no-axe", dest="axe", action="store_false", help="which is much quicker")
    options = parser.parse_args()
    if unknown := set(options.walks) - set(WALKS):
        parser.error(f"there is no walk called {', '.join(unknown)}")
    faulty = 0
    with TemporaryDirectory() as saves, Server(saves) as server, chromium() as browser:
        for name, language in product(options.walks or WALKS, options.languages):
            with Player(browser, server, *STAGE, locale=language) as player:
                faulty += report(player, WALKS[name], options)
    print(f"{faulty} with faults in all.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
