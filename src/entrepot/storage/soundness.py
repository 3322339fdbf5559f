"""Whether a decoded state fits its rules. Types are checked on decoding; this checks the links."""

from collections.abc import Iterator

import numpy as np

from entrepot.core.ids import NOBODY, NOWHERE
from entrepot.core.texts import text
from entrepot.kernel import Ruleset
from entrepot.kernel.cursor import DONE
from entrepot.kernel.land import Chart
from entrepot.kernel.state import GameState
from entrepot.systems.order import ROUND_END, SEAT_TURN

LARGEST_SIDE = 512


def flaw_in(state: GameState, rules: Ruleset) -> str | None:
    flaws = (text(f"flaw-{what}", id=id) for what, id, sound in _checks(state, rules) if not sound)
    return next((text("damage-not-valid", what=flaw) for flaw in flaws), None)


def _checks(state: GameState, rules: Ruleset) -> Iterator[tuple[str, int, bool]]:
    ground = state.map
    tiles, seats = range(ground.width * ground.height), range(len(state.nations))
    yield "difficulty", 0, state.difficulty in rules.difficulties
    yield "turn", 0, state.turn >= 0 and len(seats) > 0 and state.cursor.seat in (*seats, NOBODY)
    steps = ROUND_END if state.cursor.seat == NOBODY else SEAT_TURN
    yield "step", 0, state.cursor.step in ("", *steps)
    yield (
        "company",
        0,
        all(s in seats and at in ("", DONE, *SEAT_TURN) for s, at in state.cursor.company.items()),
    )
    yield "size", 0, all(0 < side <= LARGEST_SIDE for side in (ground.width, ground.height))
    layers = (ground.terrain, ground.features, ground.resource, ground.deposit, ground.land)
    yield "layer", 0, all(len(layer) == len(tiles) for layer in layers)
    yield "terrain", 0, _highest(ground.terrain) <= len(rules.terrains)
    yield "resource", 0, _highest(ground.resource) <= len(rules.resources)
    yield "deposit", 0, _highest(ground.deposit) <= len(rules.goods)
    for seat, nation in enumerate(state.nations):
        yield (
            "nation",
            seat,
            nation.seat == seat and set(nation.grants) <= rules.effect_sources.keys(),
        )
        yield "chart", seat, _is_sound_chart(nation.chart, len(tiles), rules)
    for id, unit in state.units.items():
        yield "unit", id, unit.id == id and unit.seat in seats and unit.type in rules.unit_types
        yield "place", id, unit.tile == NOWHERE or unit.tile in tiles
        yield "carrier", id, not unit.carrier or unit.carrier in state.units
        yield "cargo", id, unit.cargo.keys() <= rules.goods.keys()
    for id, settlement in state.settlements.items():
        is_placed = settlement.seat in seats and settlement.tile in tiles
        yield "settlement", id, settlement.id == id and is_placed
        yield "building", id, set(settlement.buildings) <= rules.buildings.keys()
        yield "stock", id, settlement.stock.keys() <= rules.goods.keys()
        for colonist in settlement.colonists:
            has_job = not colonist.job or colonist.job in rules.jobs
            yield "colonist", colonist.id, has_job and colonist.profession in rules.professions
    for id, village in state.villages.items():
        yield "village", id, village.seat in seats and village.tile in tiles


def _is_sound_chart(chart: Chart, size: int, rules: Ruleset) -> bool:
    layers = (chart.terrain, chart.features, chart.resource, chart.deposit)
    return not any(layers) or (
        all(len(layer) == size for layer in layers)
        and _highest(chart.terrain) <= len(rules.terrains)
        and _highest(chart.resource) <= len(rules.resources)
        and _highest(chart.deposit) <= len(rules.goods)
    )


def _highest(layer: bytearray) -> int:
    return int(np.frombuffer(layer, np.uint8).max())
