"""What a tile gives to a colonist who works it, or to the settlement that stands on it."""

from entrepot.core.ids import Tile
from entrepot.kernel import FOOD, Breakdown, Effects, World
from entrepot.kernel.land import DEPLETED, MAJOR_RIVER, PLOWED, RIVER, ROAD, Chart
from entrepot.kernel.settlements import Job
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.land.tiles import resource_at


def raw_yield(world: World, tile: Tile, job_id: str) -> int:
    return world.terrain(tile).yields.get(job_id, 0)


def _in_this_land(world: World, tile: Tile, job_id: str, amount: int) -> int:
    """Some crops and ores are found in only one of the three lands."""

    def regional() -> dict[str, list[int]]:
        lands = world.rules.lands.values()
        jobs = {job for land in lands for job in land.terrain_yields}
        return {job: [0, *(land.terrain_yields.get(job, 0) for land in lands)] for job in jobs}

    percents = world.memo("regional_yields", regional).get(job_id)
    return amount * percents[world.map.land[tile]] // 100 if percents else amount


def tile_yield(
    world: World,
    tile: Tile,
    job_id: str,
    profession: str,
    morale: int,
    effects: Effects,
    chart: Chart | None = None,
) -> Breakdown:
    """With a chart, as it was last seen. Callers share the result, and must not change it."""
    tiles = chart or world.map
    known: dict[object, Breakdown] = world.memo("tile_yields", dict)
    key = (
        tiles.terrain[tile],
        tiles.features[tile],
        tiles.resource[tile],
        world.map.land[tile],
        world.regions.water_neighbours[tile] if world.rules.jobs[job_id].water else 0,
        job_id,
        profession,
        morale,
        effects.on(LandEffect.TILE_YIELD, job_id),
    )
    found = known.get(key)
    if found is None:
        found = known[key] = _work_tile(world, tile, job_id, profession, morale, effects, chart)
    return found


def _work_tile(
    world: World,
    tile: Tile,
    job_id: str,
    profession: str,
    morale: int,
    effects: Effects,
    chart: Chart | None = None,
) -> Breakdown:
    """The steps are in the order that the rules apply them, since each builds on the last."""
    job, tiles = world.rules.jobs[job_id], chart or world.map
    terrain, features = world.rules.terrain_ids[tiles.terrain[tile]], tiles.features[tile]
    resource = resource_at(world, tile, chart)
    expert = profession == job.expert
    amount = Breakdown({terrain: world.rules.terrains[terrain].yields.get(job_id, 0)})

    if job.water and amount.total:
        by_water = world.rules.settlements.fish_by_water_neighbours
        amount.add("coast", by_water[world.regions.water_neighbours[tile]])
    if job.trapping and amount.total > 0:
        amount.add("road", bool(features & ROAD))
        amount.add("river", _river_size(features))
    if amount.total > 0:
        amount.add("morale", max(morale, 0))
        if expert:
            staple_bonus = world.rules.settlements.staple_expert_bonus + max(morale, 0)
            amount.add("expert", staple_bonus if job.staple else amount.total)

    if job_id in resource.doubles:
        amount.add(resource.name, amount.total)
    amount.add(resource.name, resource.adds.get(job_id, 0) * (2 if expert else 1))

    if job.scarce and not resource.name and not features & DEPLETED:
        if amount.total > 0:
            amount.become("poor_vein", int(expert or bool(features & ROAD)))
    elif amount.total > 0:
        amount.become(job_id, amount.total * job.multiplier)
        _add_improvements(amount, job, features, expert)

    effects.explain(LandEffect.TILE_YIELD, amount, job_id)
    if world.rules.professions[profession].convert:
        amount.add(profession, job.convert_bonus)
    if world.rules.lands:
        amount.become("this_land", _in_this_land(world, tile, job_id, amount.total))
    if morale < 0:
        amount.become("morale", max(0, amount.total + morale))
    return amount


def _add_improvements(amount: Breakdown, job: Job, features: int, expert: bool) -> None:
    step = 2 if job.multiplier > 1 or (expert and not job.staple) else 1
    counts = {
        "farming": job.bonus,
        "plowed": int(job.plow and bool(features & PLOWED)),
        "road": int(job.road and bool(features & ROAD)),
    }
    # A major river counts twice only where nothing else counts.
    counts["river"] = (
        min(1, _river_size(features)) if any(counts.values()) else _river_size(features)
    )
    for cause, count in counts.items():
        amount.add(cause, count * step)


def _river_size(features: int) -> int:
    return 2 if features & MAJOR_RIVER else int(bool(features & RIVER))


def centre_yields(world: World, tile: Tile, liberty_bonus: int) -> dict[str, Breakdown]:
    """Food and the best second good, which a settlement's own tile gives with no worker.

    The result is shared between callers, who must not change it.
    """
    tiles = world.map
    ground = (tiles.terrain[tile], tiles.features[tile], tiles.resource[tile], tiles.land[tile])
    return world.memo(
        ("centre", ground, liberty_bonus), lambda: _work_centre(world, tile, liberty_bonus)
    )


def _work_centre(world: World, tile: Tile, liberty_bonus: int) -> dict[str, Breakdown]:
    features = world.map.features[tile]
    resource = resource_at(world, tile)
    food = Breakdown({world.terrain_id(tile): world.terrain(tile).centre_food})
    food.add("difficulty", world.difficulty.centre_food)
    food.add("plowed", bool(features & PLOWED))
    food.add(resource.name, resource.adds.get(FOOD, 0))
    food.add("liberty", liberty_bonus)

    def with_resource(job_id: str) -> int:
        factor = 2 if job_id in resource.doubles else 1
        amount = raw_yield(world, tile, job_id) * factor + resource.adds.get(job_id, 0)
        return _in_this_land(world, tile, job_id, amount)

    jobs = world.rules.jobs
    best = max((job_id for job_id in jobs if jobs[job_id].centre), key=with_resource, default="")
    if not best or not with_resource(best):
        return {FOOD: food}
    second = Breakdown()
    second.add(
        world.terrain_id(tile), _in_this_land(world, tile, best, raw_yield(world, tile, best))
    )
    second.become(resource.name, with_resource(best))
    second.add("river", _river_size(features))
    second.add("difficulty", world.difficulty.centre_good)
    second.add("liberty", liberty_bonus)
    return {FOOD: food, jobs[best].makes: second}
