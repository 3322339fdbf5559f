"""Plays the game in a browser, for tests, benchmarks and screenshots."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

from playwright.sync_api import sync_playwright

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.library import SUFFIX
from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner
from tests.browser.wording import in_language
from tests.scenario import rules_of
from tests.server.serving import KEY, bearing

WEB = Path(__file__).parents[2] / "web"

TILE_PIXELS = 66
"""At the usual zoom, in the usual window."""

ANSWERS = "dialog .Question_answers > :not([aria-disabled])"

MUTE = 'for (const each of ["music", "ambience", "cues"]) localStorage[`${each} volume`] = 0'
"""Synthesising sound takes much of a core."""

COUNT_REQUESTS = """{
  const plainFetch = window.fetch;
  window.requestsOpen = 0;
  const counted = (work) => {
    window.requestsOpen += 1;
    return work.finally(() => (window.requestsOpen -= 1));
  };
  window.fetch = async (...request) => {
    const response = await counted(plainFetch(...request));
    const text = response.text.bind(response);
    return Object.assign(response, { text: () => counted(text()) });
  };
}"""

AWAIT_QUIET = """async (busy) => {
  const giveUpAt = performance.now() + 60000;
  for (let quietFrames = 0; quietFrames < 4; ) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    quietFrames = window.requestsOpen || document.querySelector(busy) ? 0 : quietFrames + 1;
    if (performance.now() > giveUpAt) throw new Error("The page never came to rest.");
  }
}"""

RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary.slice(0, 250)}`),
  );
}"""


def launch(kind):
    """A browser in a process of its own."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium, or set CHROMIUM to its path."
    return closing(kind.launch(executable_path=program, args=["--disable-gpu"]))


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


class Server:
    """`entrepot play`, by default on any free port."""

    def __init__(self, saves, port=0, *flags):
        self.saves, self.port, self.flags = Path(saves), port, flags

    def __enter__(self):
        command = ["play", "--port", str(self.port), "--no-browser", "--saves", str(self.saves)]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "entrepot", *command, *self.flags],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "ENTREPOT_KEY": KEY},
        )
        self.pid = self._process.pid
        greeting = self._process.stdout.readline()
        assert "http" in greeting, "The server did not start."
        self.link = re.search(r"http\S+", greeting).group()
        self.address = self.link.partition("#")[0]
        self.port = urlsplit(self.address).port
        return self

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __exit__(self, *_):
        self._process.terminate()
        self._process.communicate()


class Player:
    """Every method that acts waits until the page has shown the result."""

    def __init__(
        self, browser, server, width=1366, height=768, has_key=True, hears=False, **options
    ):
        self.server = server
        self.errors = []
        self.language = options.get("locale", "en")
        self._devtools = None
        options = {"reduced_motion": "reduce", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(COUNT_REQUESTS)
        if not hears:
            self.context.add_init_script(f"try {{ {MUTE} }} catch {{}}")
        if has_key:
            self.context.request.post(f"{server.address}api/v1/cookies", headers=bearing(KEY))
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} {message.location['url']}")

    def visit(self, query="?start"):
        """By default, the start screen."""
        self.follow(self.server.address + query)

    def follow(self, link):
        self.page.goto(link)
        self._await_page()

    def _await_page(self):
        self.page.wait_for_selector("#app > *")
        self.settle()

    def open(self, world):
        """Play on in a world, such as a scenario's. The server gets a copy of it."""
        game = uuid4().hex
        GameRecord.begin(world).export(self.server.saves / f"{game}{SUFFIX}")
        self.visit(f"?game={game}")

    def start(self, ruleset="classic", turns=0, **setup):
        """A new game, after the computer has played some turns of it."""
        world = new_game(rules_of(ruleset), Setup(**setup))
        runner = GameRunner(world, lambda events: None)
        for _ in range(turns):
            runner.play_round()
        runner.play_computers()
        self.open(world)
        return world

    def reload(self):
        self.page.reload()
        self._await_page()

    def back(self):
        self.page.go_back()
        self._await_page()

    def forward(self):
        self.page.go_forward()
        self._await_page()

    def settle(self, busy=".Game_unrolling"):
        self.page.evaluate(AWAIT_QUIET, busy)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def resize(self, width, height, touch):
        """Makes the window another device's, with a finger or a mouse for its pointer."""
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def words(self, english):
        """What to look for in the player's language."""
        return in_language(english, self.language) if isinstance(english, str) else english

    def find(self, role, name):
        return self.page.get_by_role(role, name=self.words(name))

    def labelled(self, label):
        return self.page.get_by_label(self.words(label))

    def button(self, name):
        """The first whose name matches, within the dialog if one is open."""
        dialogs = self.page.get_by_role("dialog")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=self.words(name)).first

    def click(self, name):
        self.button(name).click()
        self.settle()

    def tab(self, name):
        self.find("tab", name).first.click()
        self.settle()

    def beside_centre(self, dx, dy=0):
        """The place on the page of a tile, counted from the one in the middle of the map."""
        box = self.page.locator(".MapCanvas_map").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return x + dx * TILE_PIXELS, y + dy * TILE_PIXELS

    def answer(self, place=0):
        """Give one of the answers that can be given, and stand by it."""
        self.page.locator(ANSWERS).nth(place).click()
        self.settle()
        if self.find("dialog", "Are you sure?").count():
            self.press("y")

    def answer_questions(self):
        while self.page.locator(ANSWERS).count():
            self.answer()

    def end_turn(self, turns=1):
        """From the map, whatever is idle."""
        for _ in range(turns):
            self.answer_questions()
            self.press("Shift+Enter")
        self.answer_questions()

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.url).query, keep_blank_values=True))

    @property
    def turn(self):
        return int(self.page.locator(".TopBar_date small").inner_text().split()[-1])

    @property
    def gold(self):
        digits = self.page.locator(".TopBar_topBar .Figure_digits").first.inner_text()
        return int(re.sub("[,.]", "", digits))

    def violations(self):
        """What axe finds wrong with the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
        return self.page.evaluate(RUN_AXE)

    def screenshot(self, path, **options):
        self.settle(".Game_unrolling, .MapCanvas_map[aria-busy=true]")
        self.page.screenshot(path=path, **options)
