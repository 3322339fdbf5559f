"""Times panning and orders in Chromium without a GPU, on the large map late in a game.

From the repository's root, with the client built: python -m benchmarks.client [--save FILE]
The game is played first, unless FILE holds one from an earlier run.
"""

import argparse
import statistics
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.library import SUFFIX
from entrepot.host.opening import record_from
from entrepot.host.record import Record
from entrepot.host.table import Table
from entrepot.model.base import Event
from entrepot.model.world import World
from entrepot.rulesets.loader import load_rules
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.roster import create_unit
from entrepot.views.messages import Message, message
from tests.browser.player import Player, Server, chromium

LATE_TURN = 160
SHIPS = 25
LEAST_FRAMES_A_SECOND = 50
MOST_ORDER_MS = 100

# Drags the map east at 700 pixels a second, so that new land is painted all the way. It notes when
# each frame of the map was drawn, and whether all the land in it was painted.
PAN = """async ([x, y]) => {
  const canvas = document.querySelector(".map");
  const frames = [];
  const note = () => frames.push([performance.now(), canvas.dataset.drawn !== ""]);
  const watcher = new MutationObserver(note);
  watcher.observe(canvas, { attributeFilter: ["data-drawn"] });
  const start = await new Promise(requestAnimationFrame);
  for (let now = start; now - start < 8000; now = await new Promise(requestAnimationFrame)) {
    const clientX = x - 0.7 * (now - start);
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY: y }));
  }
  watcher.disconnect();
  return frames;
}"""

# Times the next key press. Once the unit's panel has changed and the new map is drawn in full, a
# dot joins that same frame, and Element Timing tells when the frame was presented.
WATCH_ORDER = """() => {
  const canvas = document.querySelector(".map");
  const words = () => document.querySelector(".unit-panel").textContent;
  const [said, drawn] = [words(), canvas.dataset.drawn];
  const dot = Object.assign(document.createElement("p"), { textContent: "." });
  dot.style = "position: fixed; top: 0; left: 0";
  dot.setAttribute("elementtiming", "result");
  const watcher = new MutationObserver(() => {
    if (words() === said || ["", drawn].includes(canvas.dataset.drawn)) return;
    watcher.disconnect();
    document.body.append(dot);
  });
  watcher.observe(document.body, { subtree: true, attributes: true, characterData: true });
  let pressed;
  addEventListener("keydown", (key) => (pressed = key.timeStamp), { once: true, capture: true });
  window.orderTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The order showed no result.")), 20000);
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      resolve(entries.getEntries()[0].renderTime - pressed);
    }).observe({ type: "element" });
  });
}"""


def late_game(save: Path | None) -> World:
    if save and save.exists():
        return record_from(save).world()
    world = new_game(load_rules("exploration"), Setup(size="large"))
    table = Table(world, lambda events: None)
    while world.turn < LATE_TURN and not world.state.ending:
        table.play_round()
    if save:
        Record.begin(world).export(save)
    return world


def prepare(world: World) -> None:
    """Chart the whole map, the most there is to draw, and leave only a squadron to be ordered."""
    reveal(world, 0, range(world.grid.size))
    for unit in world.units_of(0):
        unit.moves = 0
    home = world.settlements_of(0)[0].tile
    clear_water = (
        tile
        for tile in sorted(range(world.grid.size), key=lambda tile: world.grid.steps(tile, home))
        if all(is_open_sea(world, t) and not world.units_at(t) for t in world.grid.square(tile, 2))
    )
    anchorage = next(clear_water)
    for _ in range(SHIPS):
        create_unit(world, 0, "caravel", anchorage)


def play_last_round(world: World) -> Record:
    """Its news is kept, so that the digest is as full as a player's."""
    record, news = Record.begin(world), list[tuple[int, Message]]()

    def hear(events: list[Event]) -> None:
        news.extend((0, told) for event in events if (told := message(world, 0, event)))

    table = Table(world, hear)
    table.play_round()
    prepare(world)
    record.add(table, news)
    return record


def time_orders(player: Player) -> list[float]:
    times = []
    for key in ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"] * (SHIPS - 1):
        player.page.wait_for_timeout(400)
        player.page.evaluate(WATCH_ORDER)
        player.page.keyboard.press(key)
        times.append(player.page.evaluate("orderTime"))
    return times


def time_frames(player: Player) -> list[tuple[float, bool]]:
    grip = (1200, 300)
    player.page.mouse.move(*grip)
    player.page.mouse.down()
    return player.page.evaluate(PAN, grip)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path)
    world = late_game(parser.parse_args().save)
    record = play_last_round(world)
    print(f"turn {world.turn}: {len(world.state.settlements)} settlements, ", end="")
    print(f"{len(world.state.units)} units, a window of 1920 by 1080")
    with (
        TemporaryDirectory() as saves,
        Server(saves) as server,
        chromium() as browser,
        Player(browser, server, 1920, 1080) as player,
    ):
        record.export(server.saves / f"late{SUFFIX}")
        player.visit("?game=late")
        player.answer_questions()
        player.settle(".map[aria-busy=true]")
        orders, frames = time_orders(player), time_frames(player)

    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(frames)]
    rate = 1000 / statistics.mean(gaps)
    painted = statistics.mean(is_painted for _, is_painted in frames)
    slow_order = statistics.quantiles(orders, n=20)[-1]
    slow_frame = statistics.quantiles(gaps, n=20)[-1]
    print(f"panning: {rate:.1f} frames a second; 95th percentile {slow_frame:.0f} ms a frame")
    print(f"         {painted:.0%} of frames with all their land painted")
    print(f"orders: median {statistics.median(orders):.0f} ms; 95th percentile {slow_order:.0f} ms")
    return 0 if rate >= LEAST_FRAMES_A_SECOND and slow_order <= MOST_ORDER_MS else 1


if __name__ == "__main__":
    sys.exit(main())
