"""Teaching, and learning by doing."""

from entrepot.kernel import Settlement, World
from entrepot.kernel.settlements import TEACHER
from entrepot.systems.settlements.census import professions
from entrepot.systems.settlements.events import ColonistEducated, ColonistLearned, LessonWasted


def _lesson_turns(world: World, profession: str) -> int:
    return world.rules.settlements.lesson_turns[world.rules.professions[profession].school - 1]


def teach(world: World, settlement: Settlement) -> None:
    table = world.rules.professions
    teachers = [c for c in settlement.colonists if c.job == TEACHER]
    pupils = [c for c in settlement.colonists if table[c.profession].taught_to] if teachers else []
    for teacher in teachers:
        teacher.turns += 1
        if teacher.turns < _lesson_turns(world, teacher.profession):
            continue
        teacher.turns = 0
        if not pupils:
            world.emit(LessonWasted(settlement.seat, settlement.id))
            continue
        pupil = world.dice("schools").pick(pupils)
        pupils.remove(pupil)
        next_step = table[pupil.profession].taught_to
        pupil.profession = teacher.profession if next_step == TEACHER else next_step
        world.emit(ColonistEducated(settlement.seat, settlement.id, pupil.profession))


def learn_by_doing(world: World, settlement: Settlement) -> None:
    for colonist in settlement.colonists:
        job = world.rules.jobs.get(colonist.job)
        odds = world.rules.professions[colonist.profession].learns_one_in
        if not (job and job.learned_by_doing and odds and world.dice("schools").one_in(odds)):
            continue
        if job.expert not in professions(world, settlement.seat):
            colonist.profession = job.expert
            world.emit(ColonistLearned(settlement.seat, settlement.id, job.expert))
