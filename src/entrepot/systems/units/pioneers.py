"""Roads, clearing and plowing."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import COLONIST, LUMBER, Command, Hitch, Query, Question, Refusal, Unit, World
from entrepot.kernel.land import PAVED, PLOWED, ROAD
from entrepot.kernel.units import PioneerJob
from entrepot.systems.land.tiles import add_feature, clear_forest, has_feature
from entrepot.systems.units.checks import ReadyUnit
from entrepot.systems.units.events import ForestCleared, ToolsWornOut, WorkFinished
from entrepot.systems.units.hitches import assign, hold_up
from entrepot.systems.units.roster import disembark, give_orders, look

JOBS: tuple[PioneerJob, ...] = ("road", "clear", "plow")


question_before_work = Query[[Unit, PioneerJob], Question]()


class NotAPioneer(Refusal, frozen=True): ...


class WrongGround(Refusal, frozen=True):
    needs: str


def is_expert_in_role(world: World, unit: Unit) -> bool:
    return bool(unit.profession) and unit.type in world.rules.professions[unit.profession].expert_as


def check_ground(world: World, tile: Tile, job: PioneerJob) -> Refusal | None:
    terrain = world.terrain(tile)
    if job == "road" and (terrain.water or has_feature(world, tile, PAVED)):
        return WrongGround("land_without_a_road")
    if job == "clear" and not terrain.clears_to:
        return WrongGround("a_forest")
    if job == "plow" and (not terrain.plowable or has_feature(world, tile, PLOWED)):
        return WrongGround("unplowed_land")
    return None


def work_turns(world: World, unit: Unit, job: PioneerJob) -> int:
    turns = world.terrain(unit.tile).work + (0 if job == "road" else world.rules.units.extra_work)
    return turns // 2 if is_expert_in_role(world, unit) else turns


class Improve(Command, frozen=True):
    """Set a pioneer to work on its tile. This turn is the first of the job."""

    unit: ReadyUnit
    job: PioneerJob

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if not world.type_of(unit).pioneer:
            return NotAPioneer()
        return check_ground(world, unit.tile, self.job)

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        if question := question_before_work(world, unit, self.job):
            world.ask(question)
        else:
            begin_work(world, unit, self.job)


def begin_work(world: World, unit: Unit, job: PioneerJob) -> None:
    disembark(world, unit)
    give_orders(unit, job)
    work(world, unit, job)


def work(world: World, unit: Unit, job: PioneerJob) -> None:
    """Spend the unit's turn on its job."""
    if check_ground(world, unit.tile, job) or not world.type_of(unit).pioneer:
        give_orders(unit, "")
        if not unit.automation:
            hold_up(world, unit, Hitch("work_not_needed"))
        return
    unit.moves = 0
    unit.work += 1
    if unit.work >= work_turns(world, unit, job):
        _finish(world, unit, job)


def _finish(world: World, unit: Unit, job: PioneerJob) -> None:
    if job == "clear":
        lumber = world.terrain(unit.tile).yields.get(LUMBER, 0)
        world.emit(ForestCleared(unit.seat, unit.tile, lumber, is_expert_in_role(world, unit)))
        clear_forest(world, unit.tile)
    else:
        add_feature(world, unit.tile, ROAD if job == "road" else PLOWED)
    give_orders(unit, "")
    look(world, unit)
    world.emit(WorkFinished(unit.seat, unit.id, job, unit.tile))
    unit.tools -= world.rules.units.tools_per_job
    if unit.tools < world.rules.units.tools_per_job:
        unit.type, unit.tools = COLONIST, 0
        assign(unit, "")
        world.emit(ToolsWornOut(unit.seat, unit.id, unit.tile))
