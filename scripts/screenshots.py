"""Retakes the pictures in the README and the docs, from games that the computer has played.

From the repository's root, with the client built: python -m scripts.screenshots
With --all FOLDER it instead takes every screen and dialog at two sizes, to be looked over.
"""

import argparse
import re
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from entrepot.host.runner import GameRunner
from entrepot.kernel import Unit, World
from tests.browser.player import Player, Server, chromium
from tests.browser.scenes import SCENES
from tests.browser.tour import tour

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAMES = {
    "classic": {"seed": 3, "turns": 100, "difficulty": "discoverer"},
    "exploration": {"seed": 3, "turns": 60},
}
WINDOWS = [(1920, 1080), (1366, 768)]
PHONE, GAP = (390, 720), 16
QUIET = "localStorage.guided = localStorage.advised = false"


def keep(player: Player, name: str) -> None:
    player.page.mouse.move(0, 0)
    player.screenshot(IMAGES / f"{name}.jpg", quality=76)


def begin(player: Player, ruleset: str) -> None:
    player.start(ruleset, **GAMES[ruleset])
    player.end_turn()


def ship_off_the_coast(world: World) -> Unit | None:
    home = world.settlements_of(0)[0].tile
    for unit in world.units_of(0):
        if unit.place == "map" and world.terrain(unit.tile).water and not unit.carrier:
            across, down = world.grid.gap(unit.tile, home)
            if 2 <= across <= 5 and down <= 3:
                return unit
    return None


def ship_in_port(world: World) -> Unit | None:
    moored = (unit for unit in world.units_of(0) if unit.place == "port")
    return next((ship for ship in moored if sum(ship.cargo.values()) >= 100), None)


def play_until(player: Player, world: World, find: Callable[[World], Unit | None]) -> None:
    runner = GameRunner(world, lambda events: None)
    while not find(world):
        assert not world.state.ending, "The game ended before the picture could be taken."
        runner.play_round()
    player.open(world)
    player.answer_questions()


def take_illustrations(player: Player) -> None:
    IMAGES.mkdir(exist_ok=True)
    player.context.add_init_script(QUIET)
    world = player.start("classic", **GAMES["classic"])
    play_until(player, world, ship_off_the_coast)
    player.press("Escape", "c")
    keep(player, "map")

    player.page.set_viewport_size({"width": 1366, "height": 768})
    play_until(player, world, ship_in_port)
    player.press("Shift+P")
    keep(player, "port")
    player.press("Shift+S")
    player.page.locator("td .link").first.click()
    keep(player, "colony")

    begin(player, "exploration")
    player.press("Escape", "c", "-")
    keep(player, "homeland")
    player.press("Shift+T")
    if (monopolies := player.page.locator(".trade_marketRow", has_text="Yours")).count():
        monopolies.first.click()
    keep(player, "trade")


def take_phone(player: Player) -> None:
    """The map, a colony and the port, side by side."""
    player.context.add_init_script(QUIET)
    world = player.start("classic", **GAMES["classic"])
    play_until(player, world, ship_in_port)
    picture = Image.new("RGB", (3 * (PHONE[0] + GAP) - GAP, PHONE[1]), "white")
    colony = f"&screen=colony&settlement={world.colonies_of(0)[0].id}"
    for place, screen in enumerate(["", colony, "&screen=port"]):
        player.visit(f"?game={player.address['game']}{screen}")
        player.settle(".Game_unrolling, .MapCanvas_map[aria-busy=true]")
        picture.paste(Image.open(BytesIO(player.page.screenshot())), (place * (PHONE[0] + GAP), 0))
    picture.save(IMAGES / "phone.jpg", quality=82)


def take_everything(player: Player, folder: Path) -> None:
    def take(title: str, stops: Iterable[str]) -> None:
        for stop in stops:
            for width, height in WINDOWS:
                player.page.set_viewport_size({"width": width, "height": height})
                name = re.sub(r"\W+", "-", f"{title} {stop} {width}".lower())
                player.screenshot(folder / f"{name}.png")

    folder.mkdir(parents=True, exist_ok=True)
    for ruleset in GAMES:
        begin(player, ruleset)
        take(ruleset, tour(player))
    for scene in SCENES:
        take(scene.__name__, scene(player))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as saves,
        Server(saves) as server,
        chromium() as browser,
        Player(browser, server, 1600, 900) as player,
    ):
        if options.all:
            take_everything(player, options.all)
        else:
            take_illustrations(player)
            with Player(browser, server, *PHONE, has_touch=True, is_mobile=True) as phone:
                take_phone(phone)


if __name__ == "__main__":
    main()
