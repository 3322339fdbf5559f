"""A game as one seat may know it. What it has not seen is left out, or guessed from what it has."""

from collections.abc import Iterator
from copy import deepcopy

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

from entrepot.core.ids import NOBODY, Seat
from entrepot.game.state import Chronicle, Mark
from entrepot.host.unsaved import state_bytes, world_from
from entrepot.kernel import FOOD, FREE_COLONIST, Nation, Unit, Village, World
from entrepot.kernel.guessing import GUESSES, keep
from entrepot.kernel.land import Chart, Map
from entrepot.kernel.regions import Regions
from entrepot.kernel.state import GameState
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.watch import watched_tiles
from entrepot.views.map import flag_of, visible_units

_BIRTHRIGHTS = ("nations.", "difficulties.", "disasters.")


def guessed(world: World, seat: Seat, seed: int) -> World:
    """Nothing in it depends on the true dice."""
    state, chart = world_from(state_bytes(world), world.rules).state, world.nation(seat).chart
    state.seed, state.rolls = seed, {}
    state.questions = [each for each in state.questions if each.seat == seat]
    state.map = _ground(world, chart)
    state.units = dict(sorted((unit.id, unit) for unit in _units(world, state, seat)))
    state.villages = {village.id: village for village in _villages(world, seat)}
    state.settlements = {id: site for id, site in state.settlements.items() if site.seat == seat}
    for nation in state.nations:
        if nation.seat != seat:
            _make_like(nation, state.nations[seat])
    guess = World(state, world.rules)
    _settle_strangers(guess, seat)
    for forget in guess.added(GUESSES):
        forget(guess, seat)
    chronicle = guess.of(Chronicle)
    keep(chronicle.series, [seat])
    chronicle.marks = [
        Mark(world.turn, site.tile, site.seat, site.name, site.kind == "outpost")
        for site in state.settlements.values()
    ]
    return world_from(state_bytes(guess), world.rules)


def _ground(world: World, chart: Chart) -> Map:
    """An unexplored tile is like the nearest explored one."""
    shape = world.map.height, world.map.width
    unknown = np.frombuffer(chart.terrain, np.uint8).reshape(shape) == 0
    nearest = tuple(distance_transform_edt(unknown, return_distances=False, return_indices=True))

    def spread(layer: bytearray) -> bytearray:
        return bytearray(np.frombuffer(layer, np.uint8).reshape(shape)[nearest].tobytes())

    return replace(
        world.map,
        terrain=_with_open_seas(world, spread(chart.terrain), unknown.ravel()),
        land=spread(world.map.land),
        features=chart.features[:],
        resource=chart.resource[:],
        deposit=chart.deposit[:],
        resource_seed=0,
    )


def _with_open_seas(world: World, terrain: bytearray, unknown: NDArray[np.bool_]) -> bytearray:
    """Water that ships are known to sail must not be guessed into a lake."""
    table, grid = world.rules.terrain_table, world.grid
    known_sea = world.regions.open_sea_mask & ~unknown
    lane = next((code for code, each in enumerate(table) if each.high_seas), 0)
    if not (lane and known_sea.any()):
        return terrain
    ground = np.frombuffer(terrain, np.uint8)
    ground[unknown & (grid.beside(known_sea) > 0)] = min(ground[known_sea])
    guessed_seas = np.array(Regions(grid, terrain, table).of)
    remoteness = distance_transform_edt(unknown.reshape(-1, grid.width)).ravel()
    for sea in np.unique(guessed_seas[known_sea]):
        tiles = np.flatnonzero(guessed_seas == sea)
        farthest = tiles[remoteness[tiles].argmax()]
        if unknown[farthest] and lane not in ground[tiles]:
            ground[farthest] = lane
    return terrain


def _units(world: World, copy: GameState, seat: Seat) -> Iterator[Unit]:
    yield from (unit for unit in copy.units.values() if unit.seat == seat)
    for tile in watched_tiles(world, seat) & world.units_by_tile.keys():
        for unit in visible_units(world, seat, tile):
            if unit.seat != seat:
                person = FREE_COLONIST if world.type_of(unit).person else ""
                yield Unit(unit.id, _flag(world, seat, unit), unit.type, tile, profession=person)


def _flag(world: World, seat: Seat, unit: Unit) -> Seat:
    """A ship with no flag is taken for the first rival's."""
    flag = flag_of(world, seat, unit)
    rivals = (nation.seat for nation in world.powers() if nation.seat != seat)
    return next(rivals, unit.seat) if flag == NOBODY else flag


def _villages(world: World, seat: Seat) -> Iterator[Village]:
    any_skill = next(id for id, each in world.rules.professions.items() if each.school)
    for tile, seen in sorted(world.nation(seat).chart.sites.items(), key=lambda each: each[1].id):
        if seen.kind not in ("village", "capital"):
            continue
        village = Village(
            seen.id, seen.seat, tile, seen.size, seen.kind == "capital", skill=any_skill
        )
        if true := world.state.villages.get(seen.id):
            village.grudges = {seat: true.grudges[seat]} if seat in true.grudges else {}
            village.mission = seat if true.mission == seat else NOBODY
            if seat in true.known_to:
                village.known_to, village.skill, village.has_taught = (
                    [seat],
                    true.skill,
                    true.has_taught,
                )
        yield village


def _make_like(stranger: Nation, own: Nation) -> None:
    for figure in ("gold", "science", "culture", "influence", "tax", "rebel_percent", "start"):
        setattr(stranger, figure, getattr(own, figure))
    stranger.studies, stranger.active = {}, []
    stranger.grants = [path for path in stranger.grants if path.startswith(_BIRTHRIGHTS)]
    stranger.chart = deepcopy(own.chart) if stranger.chart.terrain else Chart()
    keep(stranger.stances, [own.seat])


def _settle_strangers(guess: World, seat: Seat) -> None:
    """As last seen. A power that has shown none is given one in the unknown, or it would fall."""
    state, chart = guess.state, guess.nation(seat).chart
    last_id = state.last_id
    for tile, seen in sorted(chart.sites.items()):
        if (
            seen.kind in ("colony", "outpost")
            and seen.seat != seat
            and seen.id not in state.settlements
        ):
            # It keeps the id by which the seat knows it.
            state.last_id = seen.id - 1
            create_settlement(
                guess, seen.seat, tile, seen.name, "outpost" if seen.kind == "outpost" else "colony"
            )
    state.last_id = last_id
    sizes = {seen.id: seen.size for seen in chart.sites.values()}
    unknown = [tile for tile, code in enumerate(chart.terrain) if not code]
    farmland = next(
        code
        for code, each in enumerate(guess.rules.terrain_table)
        if each.habitable and FOOD in each.yields and not each.water
    )
    for nation in guess.powers():
        if nation.seat != seat and not guess.colonies_of(nation.seat) and unknown:
            tile = unknown.pop(guess.dice("guess").roll(0, len(unknown) - 1))
            guess.map.terrain[tile] = farmland
            create_settlement(guess, nation.seat, tile)
    state.settlements = dict(sorted(state.settlements.items()))
    usual = max(1, population(guess, seat) // max(1, len(guess.colonies_of(seat))))
    for site in state.settlements.values():
        if site.seat != seat and site.kind == "colony":
            for _ in range(sizes.get(site.id, usual)):
                add_colonist(guess, site, FREE_COLONIST)
    for nation in state.nations:
        if nation.seat != seat and nation.capital and nation.capital not in state.settlements:
            nation.capital = next((site.id for site in guess.colonies_of(nation.seat)), 0)
