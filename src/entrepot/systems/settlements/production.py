"""What a settlement will make and use next turn. The screen and the turn share this."""

from collections.abc import Callable

import msgspec

from entrepot.core.ids import UnitId
from entrepot.kernel import (
    BELLS,
    FOOD,
    HAMMERS,
    HORSES,
    Breakdown,
    Effects,
    Hook,
    Query,
    Ruleset,
    Settlement,
    World,
    add_tons,
    ceil_div,
    plus_percent,
)
from entrepot.kernel.settlements import Building, Colonist
from entrepot.systems.land.yields import centre_yields, tile_yield
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.projects import usable
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.settlements.stores import free_storage


class Production(msgspec.Struct):
    """By good or yield. Each part is named for a job or another cause."""

    made: dict[str, Breakdown] = {}
    used: dict[str, Breakdown] = {}
    forgone: dict[str, int] = {}
    """Output that is not made for want of its input."""
    workers: dict[UnitId, tuple[str, Breakdown]] = {}
    """Each one's job, and their output given all the input that it takes."""
    food_before: int = 0

    def output(self, good: str) -> int:
        return self.made[good].total if good in self.made else 0

    def net(self, good: str) -> int:
        return self.output(good) - (self.used[good].total if good in self.used else 0)

    def make(self, good: str, cause: str, amount: int) -> None:
        _enter(self.made, good, cause, amount)

    def use(self, good: str, cause: str, amount: int) -> None:
        _enter(self.used, good, cause, amount)


city_yields = Query[[Settlement, Production], int]()
"""Adds what a city makes without workers, and gives the percentage that unhappiness costs."""


BEFORE_WORK = Hook[Callable[[World, Settlement, Production], None]]()
"""Add to what is made, before effects and unhappiness act on it."""
AFTER_WORK = Hook[Callable[[World, Settlement, Production], None]]()
"""Dispose of what is left over."""


def _enter(account: dict[str, Breakdown], good: str, cause: str, amount: int) -> None:
    if good in account:
        account[good].add(cause, amount)
    elif amount:
        account[good] = Breakdown({cause: amount})


def indoor_output(
    world: World, settlement: Settlement, job_id: str, profession: str, mood: int
) -> Breakdown:
    """One worker's, given all the input that it takes. `mood` is the settlement's morale.

    The result is shared between callers, who must not change it.
    """
    effects = world.effects_at(settlement)
    return world.memo(
        ("indoor_output", settlement.id, job_id, profession),
        lambda: output_in(
            world.rules, workplaces(world, settlement)[job_id], effects, profession, mood
        ),
        # A settlement's effects are gathered anew whenever its buildings change.
        (effects, mood),
    )


def output_in(
    rules: Ruleset, building: Building, effects: Effects, profession: str, mood: int
) -> Breakdown:
    job = rules.jobs[building.job]
    expert = profession == job.expert
    rate = rules.professions[profession].rate
    output = Breakdown({profession: job.expert_rate if expert and job.expert_rate else rate})
    output.add("morale", mood)
    if building.level > 1:
        output.add(building.name, output.total if job.expert_rate else rate)
    if building.level >= rules.settlements.factory_level:
        output.become(building.name, plus_percent(output.total, rules.settlements.factory_percent))
    if expert and not job.expert_rate:
        output.add("expert", output.total)
    effects.explain(SettlementEffect.WORKER_OUTPUT, output, building.job)
    output.become("morale", max(0, output.total))
    return output


def worker_output(world: World, settlement: Settlement, colonist: Colonist, mood: int) -> Breakdown:
    job = world.rules.jobs.get(colonist.job)
    if job is None or not job.makes:
        return Breakdown()
    if job.outdoors:
        effects = world.effects_at(settlement)
        return tile_yield(world, colonist.tile, colonist.job, colonist.profession, mood, effects)
    return indoor_output(world, settlement, colonist.job, colonist.profession, mood)


def production(world: World, settlement: Settlement) -> Production:
    result = Production(food_before=settlement.stock.get(FOOD, 0))
    effects = world.effects_at(settlement)
    human = world.nation(settlement.seat).unaided
    mood = morale(world, settlement).total
    by_job: dict[str, int] = {}
    for colonist in settlement.colonists:
        output = worker_output(world, settlement, colonist, mood)
        result.workers[colonist.id] = colonist.job, output
        by_job[colonist.job] = by_job.get(colonist.job, 0) + output.total
    for good, amount in centre_yields(world, settlement.tile, settlement.liberty_bonus).items():
        result.make(good, "centre", amount.total)
    if not human:
        result.make(FOOD, "difficulty", world.difficulty.computer_food)

    loss = city_yields(world, settlement, result)

    for part in world.added(BEFORE_WORK):
        part(world, settlement, result)
    boosted = effects.scopes(SettlementEffect.YIELD)
    for good, job_ids in _jobs_by_product(world).items():
        for job_id in job_ids:
            if job_id in by_job:
                _work(world, settlement, result, job_id, by_job[job_id])
        if boosted and (good in boosted or "" in boosted):
            effects.explain(SettlementEffect.YIELD, result.made.setdefault(good, Breakdown()), good)
        if loss and good != FOOD and good in result.made:
            result.make(good, "unhappiness", -(result.output(good) * loss // 100))

    _spread_bells(world, settlement, result)
    result.use(FOOD, "eaten", world.rules.settlements.food_eaten * settlement.population)
    _breed_horses(world, settlement, result)
    for part in world.added(AFTER_WORK):
        part(world, settlement, result)
    return result


def bench_output(world: World, produced: Production, worker: UnitId) -> Breakdown:
    """One worker's, less their share of what the workshop forgoes for want of input."""
    job_id, output = produced.workers[worker]
    job = world.rules.jobs.get(job_id)
    if job is None or job.makes not in produced.made:
        return output
    cause = f"short_of_{job.uses}"
    lost = -produced.made[job.makes].parts.get(cause, 0)
    if not lost:
        return output
    bench = {
        each: made.total
        for each, (its_job, made) in produced.workers.items()
        if (table := world.rules.jobs.get(its_job))
        and (table.makes, table.uses) == (job.makes, job.uses)
    }
    whole, before = sum(bench.values()), sum(n for each, n in bench.items() if each < worker)
    share = Breakdown(dict(output.parts))
    share.add(cause, lost * before // whole - lost * (before + output.total) // whole)
    return share


def _jobs_by_product(world: World) -> dict[str, list[str]]:
    def group() -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for job_id, job in world.rules.jobs.items():
            if job.makes:
                groups.setdefault(job.makes, []).append(job_id)
        return groups

    return world.memo("jobs_by_product", group)


def input_needed(world: World, building: Building, output: int) -> int:
    if building.saves_input:
        return output * 100 // (100 + world.rules.settlements.factory_percent)
    return output


def _work(
    world: World, settlement: Settlement, result: Production, job_id: str, output: int
) -> None:
    job = world.rules.jobs[job_id]
    result.make(job.makes, job_id, output)
    if not job.uses or job.outdoors:
        return
    building = workplaces(world, settlement)[job_id]
    needed = input_needed(world, building, output)
    have = max(0, usable(world, settlement, job.uses) + result.net(job.uses))
    result.use(job.uses, job_id, min(needed, have))
    # A computer seat's workshops never want for input, though its carpenters do.
    if have < needed and (world.nation(settlement.seat).unaided or job.makes == HAMMERS):
        percent = world.rules.settlements.factory_percent if building.saves_input else 0
        result.forgone[job.makes] = output - plus_percent(have, percent)
        result.make(job.makes, f"short_of_{job.uses}", -result.forgone[job.makes])


def _spread_bells(world: World, settlement: Settlement, result: Production) -> None:
    effects = world.effects_at(settlement)
    bells = result.made.setdefault(BELLS, Breakdown())
    for source, _ in effects.on(SettlementEffect.BELLS_FROM_TAX):
        bells.become(source, plus_percent(bells.total, world.nation(settlement.seat).tax))
    if presses := effects.on(SettlementEffect.PRESS):
        bells.become(
            presses[-1][0], plus_percent(bells.total, effects.total(SettlementEffect.PRESS))
        )


def _breed_horses(world: World, settlement: Settlement, result: Production) -> None:
    rules = world.rules.settlements
    horses = settlement.stock.get(HORSES, 0)
    if horses < rules.least_breeding_stock:
        return
    herd = (
        rules.stabled_herd
        if world.effects_at(settlement).has(SettlementEffect.BREEDING)
        else rules.herd
    )
    most = rules.foals_per_herd * ceil_div(horses, herd)
    fed = min(most, ceil_div(max(0, result.net(FOOD)), 2), free_storage(world, settlement, HORSES))
    result.make(HORSES, "foals", fed if world.nation(settlement.seat).unaided else most)
    result.use(FOOD, "foals", fed)


def deliver(world: World, settlement: Settlement, produced: Production) -> None:
    for good in {**produced.made, **produced.used}:
        if good in world.rules.goods:
            add_tons(settlement.stock, good, produced.net(good))
