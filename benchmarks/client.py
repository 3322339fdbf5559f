"""Times panning and orders in Chromium without a GPU, on the large map late in a game.

From the repository's root, with the client built:

    python -m benchmarks.client [--phone] [--save FILE]

With --phone it weighs the first load, and pans the standard map by touch on a slowed processor.
The game is played first, unless FILE holds one from an earlier run of the same kind.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from entrepot.core.ids import NOBODY, NOWHERE, Tile
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.library import SUFFIX
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner
from entrepot.kernel import Event, World
from entrepot.rulesets.loader import load_rules
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.roster import create_unit
from entrepot.views.messages import Message, message
from tests.browser.player import Player, Server, chromium

LATE_TURN = 160
SHIPS = 20
"""Each sails to and fro in known water."""
SCOUTS = 5
"""Each charts new coast with every move."""
TO_AND_FRO = ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"]
WESTWARD = ["ArrowLeft"] * len(TO_AND_FRO)
LEAST_FRAMES_A_SECOND = 50
MOST_ORDER_MS = 100
PHONE = {
    "width": 390,
    "height": 720,
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
SLOWDOWN = 4
PHONE_PAN_SPEED = 390
"""Pixels a second: the width of the screen."""
LEAST_PHONE_FRAMES_A_SECOND = 30
MOST_FIRST_LOAD_BYTES = 1_000_000
BUSY_MAP = ".Game_unrolling, .MapCanvas_map[aria-busy=true]"

# Goes on with a drag at so many pixels a second, so that new land is painted all the way. It notes
# when each frame of the map was drawn, and whether all the land in it was painted.
PAN = """async ([x, y, speed]) => {
  const canvas = document.querySelector(".MapCanvas_map");
  const frames = [];
  const note = () => frames.push([performance.now(), canvas.dataset.drawn !== ""]);
  const watcher = new MutationObserver(note);
  watcher.observe(canvas, { attributeFilter: ["data-drawn"] });
  const start = await new Promise(requestAnimationFrame);
  for (let now = start; now - start < 8000; now = await new Promise(requestAnimationFrame)) {
    const clientX = x - (speed * (now - start)) / 1000;
    canvas.dispatchEvent(new PointerEvent("pointermove", { ...pointer, clientX, clientY: y }));
  }
  watcher.disconnect();
  return frames;
}"""

NOTE_POINTER = """addEventListener("pointerdown", ({ pointerId, pointerType }) => {
  window.pointer = { pointerId, pointerType };
})"""

# A place at the left edge that no panel covers.
BARE_MAP = """() => {
  const isBare = (y) => document.elementFromPoint(20, y).matches(".MapCanvas_map");
  return [20, Array.from({ length: innerHeight }, (_, y) => y).filter(isBare).at(-40)];
}"""

# Times the next key press. Once the unit's panel has changed and the new map is drawn in full, a
# dot joins that same frame, and Element Timing tells when the frame was presented.
WATCH_ORDER = """() => {
  const canvas = document.querySelector(".MapCanvas_map");
  const words = () => document.querySelector(".UnitPanel_unitPanel").textContent;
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


def late_game(size: str, save: Path | None) -> World:
    if save and save.exists():
        return record_from(save).world()
    world = new_game(load_rules("exploration"), Setup(size=size))
    runner = GameRunner(world, lambda events: None)
    while world.turn < LATE_TURN and not world.state.ending:
        runner.play_round()
    if save:
        GameRecord.begin(world).export(save)
    return world


def prepare(world: World) -> None:
    """Chart nearly all the map, the most there is to draw, and leave only ships to be ordered."""
    reveal(world, 0, range(world.grid.size))
    for unit in world.units_of(0):
        unit.moves = 0
    grid, home = world.grid, world.settlements_of(0)[0].tile
    anchorage = next(
        tile
        for tile in sorted(range(grid.size), key=lambda tile: grid.steps(tile, home))
        if all(_is_clear_water(world, near) for near in grid.square(tile, 2))
    )
    for _ in range(SHIPS):
        _launch(world, anchorage)
    chart = world.nation(0).chart
    for start, unknown in islice(_coasts_to_chart(world, anchorage), SCOUTS):
        _launch(world, start)
        for layer in (chart.terrain, chart.features, chart.resource, chart.deposit):
            for tile in unknown:
                layer[tile] = 0
    # So that the last order, too, changes the unit's panel and does not close it.
    _launch(world, anchorage)


def _launch(world: World, tile: Tile) -> None:
    create_unit(world, 0, "caravel", tile).moves = (
        len(TO_AND_FRO) * world.rules.units.points_per_move
    )


def _is_clear_water(world: World, tile: Tile) -> bool:
    return tile != NOWHERE and is_open_sea(world, tile) and not world.units_at(tile)


def _coasts_to_chart(world: World, anchorage: Tile) -> Iterator[tuple[Tile, set[Tile]]]:
    """Where a ship can sail west beside empty land, and what it will see on the way."""
    grid, taken = world.grid, set(world.grid.square(anchorage, 3))
    for start in sorted(range(grid.size), key=lambda tile: grid.steps(tile, anchorage)):
        course = [grid.offset(start, -dx, 0) for dx in range(len(WESTWARD) + 1)]
        if not all(_is_clear_water(world, tile) for tile in course):
            continue
        seen = {near for tile in course for near in grid.square(tile, 1)}
        unknown = seen.difference(grid.square(start, 1))
        has_coast = sum(not world.terrain(tile).water for tile in unknown) >= 3
        if has_coast and all(t not in taken and world.holder(t) == NOBODY for t in seen):
            taken |= seen
            yield start, unknown


def play_last_round(world: World) -> GameRecord:
    """Its news is kept, so that the digest is as full as a player's."""
    record, news = GameRecord.begin(world), list[tuple[int, Message]]()

    def hear(events: list[Event]) -> None:
        news.extend((0, told) for event in events if (told := message(world, 0, event)))

    runner = GameRunner(world, hear)
    runner.play_round()
    # The rest of a turn's opening waits on a question, and would give every unit its moves back.
    while world.question(0):
        runner.play_round()
    prepare(world)
    record.add(runner, news)
    return record


def time_orders(player: Player, keys: list[str]) -> list[float]:
    times = []
    for key in keys:
        player.page.wait_for_timeout(400)
        player.page.evaluate(WATCH_ORDER)
        player.page.keyboard.press(key)
        times.append(player.page.evaluate("orderTime"))
    return times


def report_panning(frames: list[tuple[float, bool]]) -> float:
    """Gives the frames a second."""
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(frames)]
    rate = 1000 / statistics.mean(gaps)
    painted = statistics.mean(is_painted for _, is_painted in frames)
    slow_frame = statistics.quantiles(gaps, n=20)[-1]
    print(f"panning: {rate:.1f} frames a second; 95th percentile {slow_frame:.0f} ms a frame")
    print(f"         {painted:.0%} of frames with all their land painted")
    return rate


def meets_desktop_targets(browser: Browser, server: Server) -> bool:
    print("a window of 1920 by 1080")
    with Player(browser, server, 1920, 1080, hears=True) as player:
        player.context.add_init_script(NOTE_POINTER)
        player.visit("?game=late")
        player.settle(BUSY_MAP)
        orders = time_orders(player, TO_AND_FRO * SHIPS)
        charting = time_orders(player, WESTWARD * SCOUTS)
        grip = (1200, 300)
        player.page.mouse.move(*grip)
        player.page.mouse.down()
        rate = report_panning(player.page.evaluate(PAN, [*grip, 700]))

    orders += charting
    slow_order = statistics.quantiles(orders, n=20)[-1]
    print(f"orders: median {statistics.median(orders):.0f} ms; 95th percentile {slow_order:.0f} ms")
    print(f"        of those that chart new land, median {statistics.median(charting):.0f} ms")
    return rate >= LEAST_FRAMES_A_SECOND and slow_order <= MOST_ORDER_MS


def toward_land(world: World) -> int:
    """1 for east or -1 for west of the seat's ships, since land is slower to paint than sea."""
    start = world.units_of(0)[-1].tile

    def land_toward(way: int) -> int:
        row = (world.grid.offset(start, way * dx, 0) for dx in range(world.map.width // 2))
        return sum(tile != NOWHERE and not world.terrain(tile).water for tile in row)

    return max((1, -1), key=land_toward)


def meets_phone_targets(browser: Browser, server: Server, way: int) -> bool:
    print(f"a phone of 390 by 720, in German, with the processor slowed {SLOWDOWN} times")
    with Player(
        browser, server, **PHONE, locale="de", reduced_motion="no-preference", hears=True
    ) as player:
        player.context.add_init_script(NOTE_POINTER)
        chrome, sizes = player.context.new_cdp_session(player.page), list[float]()
        chrome.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
        chrome.send("Network.enable")
        player.visit("?game=late")
        player.settle(BUSY_MAP)
        first_load = sum(sizes)
        print(f"first load: {first_load / 1000:.0f} kB in {len(sizes)} replies, with their headers")

        chrome.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        x, y = player.page.evaluate(BARE_MAP)
        chrome.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        rate = report_panning(player.page.evaluate(PAN, [x, y, way * PHONE_PAN_SPEED]))
    return rate >= LEAST_PHONE_FRAMES_A_SECOND and first_load < MOST_FIRST_LOAD_BYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phone", action="store_true")
    parser.add_argument("--save", type=Path)
    given = parser.parse_args()
    world = late_game("standard" if given.phone else "large", given.save)
    record = play_last_round(world)
    print(f"turn {world.turn}: {len(world.state.settlements)} settlements, ", end="")
    print(f"{len(world.state.units)} units, ", end="")
    with TemporaryDirectory() as saves, Server(saves) as server, chromium() as browser:
        record.export(server.saves / f"late{SUFFIX}")
        if given.phone:
            return 0 if meets_phone_targets(browser, server, toward_land(world)) else 1
        return 0 if meets_desktop_targets(browser, server) else 1


if __name__ == "__main__":
    sys.exit(main())
