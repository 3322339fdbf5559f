"""Starts many games on the three lands, checks each world and times the start.

From the repository's root: python -m benchmarks.worlds [--seeds 200] [--sheet sheet.svg]
"""

import argparse
import statistics
import sys
import time
from itertools import groupby
from pathlib import Path

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.rulesets.loader import load_rules
from tests.worldgen.soundness import CHECKS

SHEET_COLUMNS, SHEET_MAPS = 3, 12
COLOURS = {
    "ocean": "#4673a5",
    "sea_lane": "#32558c",
    "arctic": "#f5f5fa",
    "tundra": "#bec3b4",
    "desert": "#ebd796",
    "prairie": "#cdc36e",
    "hills": "#a0825a",
    "mountains": "#695a55",
    "rain_forest": "#14552d",
}


def colour_of(world, tile):
    if tile in world.settlement_at:
        return "#c00"
    green = "#467d3c" if world.terrain(tile).clears_to else "#9bb962"
    return COLOURS.get(world.terrain_id(tile), green)


def write_sheet(worlds, path):
    width, height = worlds[0].map.width + 2, worlds[0].map.height + 2
    shapes = []
    for index, world in enumerate(worlds):
        row, column = divmod(index, SHEET_COLUMNS)
        for y in range(world.map.height):
            x = column * width
            colours = [colour_of(world, world.grid.tile(at, y)) for at in range(world.map.width)]
            for colour, run in groupby(colours):
                length = len(list(run))
                place = f'x="{x}" y="{row * height + y}"'
                shapes.append(f'<rect {place} width="{length}" height="1" fill="{colour}"/>')
                x += length
    box = f"0 0 {SHEET_COLUMNS * width} {SHEET_MAPS // SHEET_COLUMNS * height}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" shape-rendering="crispEdges">'
    path.write_text("\n".join([head, *shapes, "</svg>"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--sheet", type=Path, help="draw a dozen standard worlds in this SVG file")
    arguments = parser.parse_args()
    rules = load_rules("exploration")
    if arguments.sheet:
        worlds = [new_game(rules, Setup(seed=seed + 1)) for seed in range(SHEET_MAPS)]
        write_sheet(worlds, arguments.sheet)

    any_unsound = False
    for size in rules.worldgen.sizes:
        seconds, unsound = [], set()
        for seed in range(1, arguments.seeds + 1):
            began = time.process_time()
            world = new_game(rules, Setup(seed=seed, size=size))
            seconds.append(time.process_time() - began)
            for check in CHECKS:
                try:
                    check(world)
                except AssertionError as failure:
                    unsound.add(seed)
                    print(f"{size}, seed {seed}: {check.__name__} failed {failure}")
        any_unsound |= bool(unsound)
        print(
            f"{size}: {arguments.seeds - len(unsound)} of {arguments.seeds} sound; a start takes "
            f"{statistics.median(seconds):.2f} s of CPU (median), {max(seconds):.2f} s at most"
        )
    return int(any_unsound)


if __name__ == "__main__":
    sys.exit(main())
