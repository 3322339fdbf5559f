"""Colonies: their people, buildings, stores and liberty."""

from collections import Counter
from collections.abc import Iterator

from entrepot.core.grid import DIRECTIONS
from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Ruleset, Settlement, World
from entrepot.kernel.land import SITE
from entrepot.kernel.settlements import Colonist
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source

STORES = ("warehouse", "warehouse_expansion")


def bring_colonies(source: Source) -> None:
    world = source.world
    worked: set[Tile] = set()
    for place, record in enumerate(source.save.colonies):
        tile = source.tile(record.x, record.y)
        is_sound = record.nation < len(numbering.POWERS) and record.population > 0
        if not is_sound or not source.is_free_land(tile):
            source.leave_out("colony")
            continue
        buildings = _buildings_of(record, world.rules)
        project = numbering.named(numbering.PROJECTS, record.project)
        colony = Settlement(
            id=world.new_id(),
            seat=source.seats[record.nation],
            name=record.name or f"Colony {place + 1}",  # not shown
            tile=tile,
            buildings=buildings,
            stock={
                good: tons
                for good, tons in zip(numbering.GOODS, record.stock, strict=True)
                if tons > 0
            },
            hammers=max(0, record.hammers),
            project="" if project in buildings else project,
            rebel_bells=max(0, min(record.bells, record.bells_divisor)),
            bell_divisor=max(0, record.bells_divisor),
            liberty_bonus=2 if record.flags.all_rebels else int(record.flags.half_rebels),
            depletion=record.depletion,
        )
        world.map.features[tile] |= SITE
        world.state.settlements[colony.id] = source.colonies[place] = colony
    for place, colony in source.colonies.items():
        colony.colonists = list(_people_of(source, source.save.colonies[place], colony, worked))
    source.world = World(world.state, world.rules)  # whose indexes know the colonies


def _buildings_of(record: Record, rules: Ruleset) -> list[str]:
    built = {numbering.named(numbering.BUILDINGS, bit) for bit in record.buildings}
    built.update(STORES[: record.warehouse_level])
    for id, building in reversed(rules.buildings.items()):
        if not building.hammers:
            built.add(id)
        if id in built:
            built.add(building.upgrades)
    return [id for id in rules.buildings if id in built]


def _people_of(
    source: Source, record: Record, colony: Settlement, worked: set[Tile]
) -> Iterator[Colonist]:
    """Anyone whose job cannot be done here stays in the colony, idle."""
    world, rules = source.world, source.world.rules
    fields = {
        person: world.grid.offset(colony.tile, *direction)
        for person, direction in zip(record.field_workers, DIRECTIONS, strict=True)
    }
    # Tiers are listed lowest first, so the highest one has the last word.
    room = Counter(
        {rules.buildings[id].job: rules.buildings[id].workers for id in colony.buildings}
    )
    for person, number in enumerate(record.jobs[: record.population]):
        colonist = Colonist(world.new_id(), numbering.profession(record.professions[person]))
        job, tile = numbering.named(numbering.JOBS, number), fields.get(person, NOWHERE)
        is_outdoors = bool(job) and rules.jobs[job].outdoors
        if is_outdoors and tile != NOWHERE and tile not in worked and not source.has_site(tile):
            colonist.job, colonist.tile = _job_on(source, tile, job), tile
            worked.add(tile)
        elif job and not is_outdoors and room[job] > 0:
            colonist.job = job
            colonist.turns = record.turns_in_job[person] if job == "teacher" else 0
            room[job] -= 1
        else:
            source.leave_out("job")
        yield colonist


def _job_on(source: Source, tile: Tile, job: str) -> str:
    """The original lets a farmer stand on water, and a fisherman on land."""
    if job not in ("food", "fish"):
        return job
    return "fish" if source.world.terrain(tile).water else "food"
