"""Writes small 1994 saves and maps for tests, and finds the real ones where they are at hand."""

from pathlib import Path

import pytest

from entrepot.rulesets.loader import load_rules
from entrepot.storage.original import importing, layout

REAL_FILES = Path(__file__).parents[2] / "shared" / "original-files"
needs_real_saves = pytest.mark.skipif(
    not REAL_FILES.is_dir(), reason="the real 1994 saves are not beside this checkout"
)

PLAINS, OCEAN, SEA_LANE = 2, 25, 26
SIDE = 16


def island(width=SIDE, height=SIDE):
    """Plains from (4, 4) to (9, 9), in an ocean with sea lanes along the east."""

    def terrain(x, y):
        return PLAINS if 4 <= x <= 9 and 4 <= y <= 9 else SEA_LANE if x >= width - 3 else OCEAN

    return bytearray(terrain(x, y) for y in range(height) for x in range(width))


def map_file(terrain=None, width=SIDE, height=SIDE):
    header = {"width": width, "height": height, "version": 4}
    blank = bytes(width * height)
    ground = bytes(terrain or island(width, height))
    return layout.MAP.build(
        {"header": header, "terrain": ground, "features": blank, "regions": blank}
    )


def change(record, **fields):
    record.update(fields)


def blank(block, **fields):
    record = block.parse(bytes(block.sizeof()))
    record.update(fields)
    return record


def padded(values, length, filler=0):
    return [*values, *[filler] * (length - len(values))]


class OriginalSave:
    """England to move in 1492 on conquistador. The fields of `file` are those of `layout`."""

    def __init__(self):
        header = layout.HEADER.parse(layout.SIGNATURE.ljust(layout.HEADER.sizeof(), b"\0"))
        change(
            header, version=73, width=SIDE, height=SIDE, year=1492, difficulty=2, crown=-1, ally=-1
        )
        header.market_memory = [800] * 16
        self.file = file = layout.SAVE.parse(
            layout.HEADER.build(header).ljust(layout.save_length(header), b"\0")
        )
        change(file, terrain=island(), features=bytearray(SIDE**2), explored=bytearray(SIDE**2))
        change(file, claims=bytearray(b"\xf0" * SIDE**2), seed=1)
        for player in file.players[1:]:
            player.control = 1
        for nation in file.nations:
            change(nation, prices=[3] * 16, candidates=[28] * 3, father_sought=-1)
            change(nation, arrival_x=SIDE - 3, arrival_y=6)
        for people in file.peoples:
            people.flags.extinct = True

    def colony(self, x=9, y=6, name="Haven", jobs=(13,), professions=(), workers=(), **fields):
        """By default one carpenter. `workers` is the person on each square: N, E, S, W, NW..."""
        usual = {
            "population": len(jobs),
            "jobs": padded(jobs, 32),
            "professions": padded(professions, 32, 28),
            "field_workers": padded(workers, 8, -1),
            "project": -1,
            "bells_divisor": 100 + 100 * len(jobs),
        }
        colony = blank(layout.COLONY, x=x, y=y, name=name, **usual | fields)
        self.file.colonies.append(colony)
        return colony

    def unit(self, kind, x, y, owner=0, **fields):
        unit = blank(layout.UNIT, kind=kind, x=x, y=y, owner_and_seen=[owner, 0], detail=28)
        unit.update(fields)
        self.file.units.append(unit)
        return unit

    def village(self, x, y, nation=4, **fields):
        usual = {
            "population": 3,
            "mission": 255,
            "refused": 255,
            "last_bought": 255,
            "last_sold": 255,
        }
        village = blank(layout.VILLAGE, x=x, y=y, nation=nation, **usual | fields)
        self.file.peoples[nation - 4].flags.extinct = False
        self.file.villages.append(village)
        return village

    def content(self):
        file = self.file
        change(
            file.header,
            colony_count=len(file.colonies),
            unit_count=len(file.units),
            village_count=len(file.villages),
        )
        return layout.SAVE.build(file)

    def imported(self):
        """The world. What was left out is then in `left_out`."""
        world, self.left_out = importing.import_save(
            self.content(), "TEST.SAV", load_rules("classic")
        )
        return world
