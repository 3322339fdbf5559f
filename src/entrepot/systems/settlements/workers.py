"""Who lives in a settlement and what each of them does."""

from entrepot.core.ids import NOWHERE, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import FREE_COLONIST, Command, Refusal, Settlement, World
from entrepot.kernel.land import RUMOUR, SITE
from entrepot.kernel.refusals import NoChange, Unknown
from entrepot.kernel.settlements import TEACHER, Colonist, Post
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.sight import is_explored
from entrepot.systems.land.yields import tile_yield
from entrepot.systems.settlements.buildings import (
    OnlyATown,
    add_free_buildings,
    is_town,
    workplaces,
)
from entrepot.systems.settlements.checks import check_colonist, colonist_of
from entrepot.systems.settlements.events import (
    Displacement,
    TileWorked,
    WorkerDisplaced,
    WorkerReturned,
)
from entrepot.systems.settlements.rules import LibertyRules, SettlementEffect


class TileUnavailable(Refusal, frozen=True):
    cause: str


class NoWorkplace(Refusal, frozen=True):
    job: str


class WorkplaceFull(Refusal, frozen=True):
    workers: int


class CannotTeach(Refusal, frozen=True):
    profession: str


def reach(world: World, settlement: Settlement) -> tuple[Tile, ...]:
    """The tiles round a settlement that it might work."""
    centre, kind = settlement.tile, settlement.kind
    return world.memo(
        ("reach", centre, kind),
        lambda: tuple(tile for tile in tiles_in_reach(world, centre, kind) if tile != centre),
    )


def check_workable(world: World, settlement: Settlement, tile: Tile) -> Refusal | None:
    """For a tile within reach. One that the settlement works itself counts as workable."""
    if not is_explored(world, settlement.seat, tile):
        return TileUnavailable("tile_unexplored")
    if taken := world.map.features[tile] & (SITE | RUMOUR):
        return TileUnavailable("tile_settled" if taken & SITE else "tile_has_a_rumour")
    if world.worked_by.get(tile, settlement.id) != settlement.id:
        return TileUnavailable("tile_worked_by_another")
    if tile in world.built_on and tile not in settlement.city.improvements:
        if world.built_on[tile] != settlement.id:
            return TileUnavailable("tile_of_another")
        urban = tile in settlement.city.districts
        return TileUnavailable("tile_is_a_district" if urban else "tile_in_ruins")
    for unit in world.units_at(tile):
        dug_in = unit.orders == "fortified" and world.type_of(unit).attack > 1
        if dug_in and unit.seat != settlement.seat:
            return TileUnavailable("tile_held_by_troops")
    if world.terrain(tile).water and not world.effects_at(settlement).has(SettlementEffect.FISHING):
        return TileUnavailable("fishing_needs_docks")
    return None


def workable_tiles(world: World, settlement: Settlement) -> list[Tile]:
    return [t for t in reach(world, settlement) if not check_workable(world, settlement, t)]


def check_job(
    world: World, settlement: Settlement, colonist: Colonist, job_id: str, tile: Tile
) -> Refusal | None:
    job = world.rules.jobs.get(job_id)
    if job is None:
        return Unknown("job", job_id)
    if job.outdoors:
        if tile not in reach(world, settlement):
            return TileUnavailable("tile_out_of_reach")
        if job.water != world.terrain(tile).water:
            return TileUnavailable("tile_unsuited")
        return check_workable(world, settlement, tile)
    building = workplaces(world, settlement).get(job_id)
    if building is None:
        return OnlyATown() if is_town(world, settlement) else NoWorkplace(job_id)
    others = [each for each in settlement.colonists if each.job == job_id and each is not colonist]
    if len(others) >= building.workers:
        return WorkplaceFull(building.workers)
    school = world.rules.professions[colonist.profession].school
    if job_id == TEACHER and not 0 < school <= building.level:
        return CannotTeach(colonist.profession)
    return None


def assign(
    world: World, settlement: Settlement, colonist: Colonist, job_id: str, tile: Tile = NOWHERE
) -> None:
    """Give a colonist a job, or none. Whoever worked that tile is left without one."""
    newly_worked = tile != NOWHERE and tile not in world.worked_by
    if tile != NOWHERE:
        for other in settlement.colonists:
            if other.tile == tile and other is not colonist:
                assign(world, settlement, other, "")
    world.worked_by.pop(colonist.tile, None)
    if colonist.job != job_id:
        colonist.turns = 0
    colonist.job, colonist.tile = job_id, tile
    colonist.lost_post, colonist.handpicked = None, False
    if tile != NOWHERE:
        world.worked_by[tile] = settlement.id
    if newly_worked:
        world.emit(TileWorked(settlement.seat, settlement.id, tile))


def find_work(world: World, settlement: Settlement, colonist: Colonist) -> None:
    """The first job on the best free tile, or else any place indoors."""
    if _find_tile(world, settlement, colonist, world.rules.settlements.first_job):
        return
    for indoor in workplaces(world, settlement):
        if not check_job(world, settlement, colonist, indoor, NOWHERE):
            assign(world, settlement, colonist, indoor)
            return


def _find_tile(world: World, settlement: Settlement, colonist: Colonist, job_id: str) -> bool:
    """Take the best free tile for this job, if any yields something."""
    effects = world.effects_at(settlement)
    kept = {each.lost_post.tile for each in settlement.colonists if each.lost_post}
    yields = {
        tile: tile_yield(world, tile, job_id, colonist.profession, 0, effects).total
        for tile in reach(world, settlement)
        if tile not in world.worked_by
        and tile not in kept
        and not check_job(world, settlement, colonist, job_id, tile)
        and not is_claimed(world, settlement.seat, tile)
    }
    if any(yields.values()):
        assign(world, settlement, colonist, job_id, max(yields, key=yields.__getitem__))
    return any(yields.values())


def add_colonist(world: World, settlement: Settlement, profession: str) -> Colonist:
    colonist = Colonist(world.new_id(), profession)
    settlement.colonists.append(colonist)
    settlement.bell_divisor += world.of(LibertyRules).per_colonist
    add_free_buildings(world, settlement)
    find_work(world, settlement, colonist)
    return colonist


def remove_colonist(world: World, settlement: Settlement, colonist: Colonist) -> None:
    """The caller deals with a settlement that this leaves empty."""
    assign(world, settlement, colonist, "")
    settlement.colonists.remove(colonist)
    settlement.bell_divisor -= world.of(LibertyRules).per_colonist


def move_displaced(world: World, settlement: Settlement) -> None:
    """Find new work for those whose tile or building has been lost, in their trade if possible."""
    for colonist in settlement.colonists:
        post = Post(colonist.job, colonist.tile)
        if not post.job or not (cause := bar_to(world, settlement, colonist, post)):
            continue
        awaited, handpicked = colonist.lost_post or post, colonist.handpicked
        assign(world, settlement, colonist, "")
        if post.tile == NOWHERE or not _find_tile(world, settlement, colonist, post.job):
            find_work(world, settlement, colonist)
        colonist.handpicked = handpicked
        if not _is_gone(world, settlement, colonist, awaited):
            colonist.lost_post = awaited
        was, now = title_of(world, post.job), title_of(world, colonist.job)
        fate: Displacement = "moved" if now == was else "retrained" if now else "idle"
        seat, profession = settlement.seat, colonist.profession
        world.emit(WorkerDisplaced(seat, settlement.id, profession, was, cause, now, fate))


def title_of(world: World, job_id: str) -> str:
    """As the rules have it, for the glossary: a job's id names what it makes."""
    return world.rules.jobs[job_id].name if job_id else ""


def bar_to(world: World, settlement: Settlement, colonist: Colonist, post: Post) -> str:
    """Why a colonist cannot hold a post that they once had. Empty if they can."""
    if post.tile == NOWHERE:
        refusal = check_job(world, settlement, colonist, post.job, NOWHERE)
    else:
        refusal = check_workable(world, settlement, post.tile)
    match refusal:
        case None:
            return ""
        case TileUnavailable(cause):
            return cause
        case CannotTeach():
            return "cannot_teach"
        case WorkplaceFull():
            return "workplace_full"
    return "no_workplace"


def _is_gone(world: World, settlement: Settlement, colonist: Colonist, post: Post) -> bool:
    """Troops march off and ruins are built over, but a town or a district stays."""
    if post.tile == NOWHERE:
        return post.job == TEACHER and not world.rules.professions[colonist.profession].school
    is_anothers = world.built_on.get(post.tile, settlement.id) != settlement.id
    is_urban = post.tile in settlement.city.districts or bool(world.map.features[post.tile] & SITE)
    return is_anothers or is_urban


def return_displaced(world: World, settlement: Settlement) -> None:
    """Send back those whose lost post is open again, unless it has been given to another."""
    for colonist in settlement.colonists:
        if (post := colonist.lost_post) is None:
            continue
        if post.tile in world.worked_by or _is_gone(world, settlement, colonist, post):
            colonist.lost_post = None
        elif not bar_to(world, settlement, colonist, post):
            handpicked = colonist.handpicked
            assign(world, settlement, colonist, post.job, post.tile)
            colonist.handpicked = handpicked
            title = title_of(world, post.job)
            world.emit(WorkerReturned(settlement.seat, settlement.id, colonist.profession, title))


def remove_building(world: World, settlement: Settlement, building: str) -> None:
    settlement.buildings.remove(building)
    world.forget_effects(settlement)
    move_displaced(world, settlement)


class AssignWork(Command, frozen=True):
    """Put a colonist to a job, or to none. Outdoors it needs a tile, whose worker swaps places.

    A governor leaves the colonist at it, unless the order is only `for_now`.
    """

    settlement: SettlementId
    colonist: UnitId
    job: str
    tile: Tile = NOWHERE
    for_now: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_colonist(world, seat, self.settlement, self.colonist):
            return refusal
        settlement = world.state.settlements[self.settlement]
        colonist = colonist_of(settlement, self.colonist)
        return check_job(world, settlement, colonist, self.job, self.tile) if self.job else None

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        colonist = colonist_of(settlement, self.colonist)
        tile = self.tile if self.job and world.rules.jobs[self.job].outdoors else NOWHERE
        old_job, old_tile = colonist.job, colonist.tile
        others = [
            c for c in settlement.colonists if c.tile == tile != NOWHERE and c is not colonist
        ]
        assign(world, settlement, colonist, self.job, tile)
        colonist.handpicked = bool(settlement.governor) and not self.for_now
        for other in others:
            if old_job and not check_job(world, settlement, other, old_job, old_tile):
                assign(world, settlement, other, old_job, old_tile)


class ForgetProfession(Command, frozen=True):
    """Make an expert a free colonist again, who can learn another trade."""

    settlement: SettlementId
    colonist: UnitId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_colonist(world, seat, self.settlement, self.colonist):
            return refusal
        colonist = colonist_of(world.state.settlements[self.settlement], self.colonist)
        return None if world.rules.professions[colonist.profession].school else NoChange()

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        colonist_of(settlement, self.colonist).profession = FREE_COLONIST
        move_displaced(world, settlement)
