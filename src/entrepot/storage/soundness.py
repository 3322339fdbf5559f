"""Whether a decoded state fits its rules. Types are checked on decoding; this checks the links."""

from collections.abc import Iterator

import numpy as np

from entrepot.core.ids import NOBODY, NOWHERE
from entrepot.kernel import Ruleset
from entrepot.kernel.cursor import DONE
from entrepot.kernel.land import Chart
from entrepot.kernel.state import GameState
from entrepot.systems.order import ROUND_END, SEAT_TURN

LARGEST_SIDE = 512


def flaw_in(state: GameState, rules: Ruleset) -> str | None:
    flaws = (f"{what} is not valid" for what, sound in _checks(state, rules) if not sound)
    return next(flaws, None)


def _checks(state: GameState, rules: Ruleset) -> Iterator[tuple[str, bool]]:
    ground = state.map
    tiles, seats = range(ground.width * ground.height), range(len(state.nations))
    yield "the difficulty", state.difficulty in rules.difficulties
    yield "the turn", state.turn >= 0 and len(seats) > 0 and state.cursor.seat in (*seats, NOBODY)
    steps = ROUND_END if state.cursor.seat == NOBODY else SEAT_TURN
    yield "the step of the turn", state.cursor.step in ("", *steps)
    yield (
        "the company",
        all(s in seats and at in ("", DONE, *SEAT_TURN) for s, at in state.cursor.company.items()),
    )
    yield "the map's size", all(0 < side <= LARGEST_SIDE for side in (ground.width, ground.height))
    layers = (ground.terrain, ground.features, ground.resource, ground.deposit, ground.land)
    yield "a layer of the map", all(len(layer) == len(tiles) for layer in layers)
    yield "the terrain", _highest(ground.terrain) <= len(rules.terrains)
    yield "a resource", _highest(ground.resource) <= len(rules.resources)
    yield "a deposit", _highest(ground.deposit) <= len(rules.goods)
    for seat, nation in enumerate(state.nations):
        yield (
            f"nation {seat}",
            nation.seat == seat and set(nation.grants) <= rules.effect_sources.keys(),
        )
        yield f"the chart of nation {seat}", _is_sound_chart(nation.chart, len(tiles), rules)
    for id, unit in state.units.items():
        yield f"unit {id}", unit.id == id and unit.seat in seats and unit.type in rules.unit_types
        yield f"the place of unit {id}", unit.tile == NOWHERE or unit.tile in tiles
        yield f"the carrier of unit {id}", not unit.carrier or unit.carrier in state.units
        yield f"the cargo of unit {id}", unit.cargo.keys() <= rules.goods.keys()
    for id, settlement in state.settlements.items():
        is_placed = settlement.seat in seats and settlement.tile in tiles
        yield f"settlement {id}", settlement.id == id and is_placed
        yield f"a building of settlement {id}", set(settlement.buildings) <= rules.buildings.keys()
        yield f"the stock of settlement {id}", settlement.stock.keys() <= rules.goods.keys()
        for colonist in settlement.colonists:
            has_job = not colonist.job or colonist.job in rules.jobs
            yield f"colonist {colonist.id}", has_job and colonist.profession in rules.professions
    for id, village in state.villages.items():
        yield f"village {id}", village.seat in seats and village.tile in tiles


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
