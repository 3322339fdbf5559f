"""Checks every screen and dialog at every size: python -m tests.browser.inspection --help"""

import argparse
import re
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.player import Player, Server, chromium
from tests.browser.scenes import SCENES
from tests.browser.tour import classic, exploration

WALKS = {walk.__name__: walk for walk in [classic, exploration, *SCENES]}
SIZES = [(390, 720), (844, 390), (768, 1024), (1280, 800), (1920, 1080)]
STAGE = (1366, 768)
"""A walk is made at this size, and each of its stops is then looked at in the others."""
LANGUAGES = ["en", "de"]

LAYOUT = Path(__file__).with_name("faults.js").read_text()
RAW_ID = re.compile(r"\b[a-z]+_[a-z_]+\b|\bundefined\b|\bNaN\b|\[object ")
PANES = ".Tabs_panes > [role=tablist] > [role=tab]:not([inert] *)"


def faults_on_page(player, axe):
    text = player.page.locator("body").inner_text().replace(str(player.server.saves), "")
    raw = [f"shows the id {found}" for found in RAW_ID.findall(text)]
    return [*(player.violations() if axe else []), *player.page.evaluate(LAYOUT), *raw]


def panes(player):
    """The page as it stands, and then each panel that this size has put behind a tab."""
    yield ""
    dialogs = player.page.get_by_role("dialog")
    tabs = (dialogs.last if dialogs.count() else player.page).locator(PANES)
    chosen = tabs.evaluate_all("tabs => tabs.map((tab) => tab.ariaSelected)")
    for place, is_chosen in enumerate(chosen):
        if is_chosen != "true" and place < tabs.count():
            tabs.nth(place).dispatch_event("click")
            player.settle()
            yield f" {tabs.nth(place).get_attribute('data-tab')}"


def inspect(player, walk, sizes, pictures=None, axe=True):
    """Names each stop at each of the sizes that `sizes()` gives for it, with its faults."""
    dialogs = player.page.get_by_role("dialog")
    for stop in walk(player):
        opened = dialogs.count()
        for width, height in sizes():
            player.resize(width, height, touch=width < 1024)
            assert dialogs.count() >= opened, f"Resizing has closed the dialog of: {stop}"
            for pane in panes(player):
                place = f"{walk.__name__}: {stop}{pane} {player.language} {width}x{height}"
                if pictures:
                    player.screenshot(pictures / (re.sub(r"\W+", "-", place) + ".png"))
                yield place, list(dict.fromkeys(faults_on_page(player, axe)))
        player.resize(*STAGE, touch=False)


def main():
    def size(text):
        return tuple(map(int, text.split("x")))

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walks", nargs="*", help=f"by default all: {', '.join(WALKS)}")
    parser.add_argument("--sizes", nargs="+", type=size, default=SIZES, metavar="390x720")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, metavar="de")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a screenshot of each")
    parser.add_argument("--no-axe", dest="axe", action="store_false", help="which is much quicker")
    options = parser.parse_args()
    if unknown := set(options.walks) - set(WALKS):
        parser.error(f"there is no walk called {', '.join(unknown)}")
    pages = faulty = 0
    with TemporaryDirectory() as saves, Server(saves) as server, chromium() as browser:
        for name, language in product(options.walks or WALKS, options.languages):
            with Player(browser, server, *STAGE, locale=language) as player:
                stops = inspect(
                    player, WALKS[name], lambda: options.sizes, options.pictures, options.axe
                )
                for place, faults in stops:
                    pages, faulty = pages + 1, faulty + bool(faults)
                    if faults:
                        print(place, *faults, sep="\n    ", flush=True)
            if player.errors:
                faulty += 1
                print(f"{name}: the console", *player.errors, sep="\n    ", flush=True)
    print(f"{pages} pages looked at, {faulty} with faults.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
