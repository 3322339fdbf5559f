"""Learning a profession in a village."""

from entrepot.kernel import FOOD, Refusal, Unit, Village, World
from entrepot.systems.peoples.alarm import RESTLESS, UNEASY, band_of, change_alarm
from entrepot.systems.peoples.calling import Call, WrongCaller, check_treaty, make_known
from entrepot.systems.peoples.events import PupilRefused, SkillLearned
from entrepot.systems.peoples.market import market_of
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.villages import dice, level_of


class TaughtAlready(Refusal, frozen=True): ...


def settle_skill(world: World, village: Village) -> str:
    """The profession that a village teaches, drawn when it is first asked."""
    if not village.skill:
        village.skill = _draw_skill(world, village)
    return village.skill


def _draw_skill(world: World, village: Village) -> str:
    rules, jobs = world.of(PeoplesRules).skills, world.rules.jobs
    percents = level_of(world, village.seat).skill_percent
    weights = {
        good: supply * percents.get(good, 100) // 100
        for good, supply in market_of(world, village).supply.items()
        if good in jobs
    }
    good = dice(world).weighted(weights) if any(weights.values()) else FOOD
    if jobs[good].trapping and sum(world.grid.xy(village.tile)) % rules.scouts_one_in == 0:
        return world.of(PeoplesRules).chiefs.seasoned
    if good == FOOD:
        near = world.grid.square(village.tile, world.of(PeoplesRules).market.reach, corners=False)
        if dice(world).roll(1, rules.fishing_roll) < sum(world.terrain(t).water for t in near):
            return next(job.expert for job in jobs.values() if job.water)
    return jobs[good].expert


def will_teach(village: Village) -> bool:
    return village.capital or not village.has_taught


class LearnSkill(Call, frozen=True):
    """Live in a village for a time, and come out an expert."""

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        if unit.profession not in world.of(PeoplesRules).skills.pupils:
            return WrongCaller("an_unskilled_colonist")
        return check_treaty(world, unit.seat, village) or (
            None if will_teach(village) else TaughtAlready()
        )

    def call(self, world: World, unit: Unit, village: Village) -> None:
        rules = world.of(PeoplesRules).skills
        band = band_of(world, village.seat, unit.seat)
        if band >= RESTLESS:
            world.emit(PupilRefused(unit.seat, village.seat, village.tile))
            change_alarm(world, village.seat, unit.seat, rules.refusal_alarm)
            return
        make_known(village, unit.seat)
        skill = settle_skill(world, village)
        if band == UNEASY and dice(world).chance(rules.uneasy_failure[world.level], 100):
            world.emit(PupilRefused(unit.seat, village.seat, village.tile))
            return
        village.has_taught = True
        unit.profession = skill
        world.emit(SkillLearned(unit.seat, village.seat, village.tile, unit.id, skill))
