"""Times panning and orders in Chromium without a GPU, on the large map late in a game.

From the repository's root, with the client built: python -m benchmarks.client [--save FILE]
The game is played first, unless FILE holds one from an earlier run.
"""

import argparse
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.opening import record_from
from entrepot.host.record import Record
from entrepot.host.table import Table
from entrepot.model.world import World
from entrepot.rulesets.loader import load_rules
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.roster import create_unit
from tests.browser.player import Player, Server, chromium

LATE_TURN = 160
SHIPS = 25
LEAST_FRAMES_A_SECOND = 50
MOST_ORDER_MS = 100

# Drags the map east at 700 pixels a second, so that new chunks are painted all the way.
PAN = """async ([x, y]) => {
  const canvas = document.querySelector(".map");
  const stamps = [await new Promise(requestAnimationFrame)];
  while (stamps.at(-1) - stamps[0] < 8000) {
    const clientX = x - 0.7 * (stamps.at(-1) - stamps[0]);
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY: y }));
    stamps.push(await new Promise(requestAnimationFrame));
  }
  return stamps.slice(1).map((stamp, frame) => stamp - stamps[frame]);
}"""

# From the key going down to the first frame in which the map and the unit's panel have changed.
ORDER = """async (key) => {
  const [canvas, panel] = [".map", ".unit-panel"].map((each) => document.querySelector(each));
  const [before, drawn] = [panel.textContent, canvas.dataset.drawn];
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  while (panel.textContent === before || canvas.dataset.drawn === drawn) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    if (performance.now() - start > 20000) throw new Error("The order showed no result.");
  }
  return performance.now() - start;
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


def time_orders(player: Player) -> list[float]:
    times = []
    for key in ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"] * (SHIPS - 1):
        player.page.wait_for_timeout(400)
        times.append(player.page.evaluate(ORDER, key))
    return times


def time_frames(player: Player) -> list[float]:
    grip = (1200, 300)
    player.page.mouse.move(*grip)
    player.page.mouse.down()
    return player.page.evaluate(PAN, grip)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path)
    world = late_game(parser.parse_args().save)
    print(f"turn {world.turn}: {len(world.state.settlements)} settlements, ", end="")
    print(f"{len(world.state.units)} units, a window of 1920 by 1080")
    prepare(world)
    with (
        TemporaryDirectory() as saves,
        Server(saves) as server,
        chromium() as browser,
        Player(browser, server, 1920, 1080) as player,
    ):
        player.open(world)
        player.answer_questions()
        player.settle(".map[aria-busy=true]")
        orders, frames = time_orders(player), time_frames(player)

    rate = 1000 / statistics.mean(frames)
    slow_order = statistics.quantiles(orders, n=20)[-1]
    slow_frame = statistics.quantiles(frames, n=20)[-1]
    print(f"panning: {rate:.1f} frames a second; 95th percentile {slow_frame:.0f} ms a frame")
    print(f"orders: median {statistics.median(orders):.0f} ms; 95th percentile {slow_order:.0f} ms")
    return 0 if rate >= LEAST_FRAMES_A_SECOND and slow_order <= MOST_ORDER_MS else 1


if __name__ == "__main__":
    sys.exit(main())
