"""One settlement's faith over the coming turns, with its surroundings held still."""

from itertools import islice
from typing import Annotated

import msgspec

from entrepot.rulesets.loader import load_rules
from entrepot.systems.faith.conversion import Flock, future, pressure_count, result
from entrepot.systems.faith.rules import NO_RELIGION, FaithRules

Religion = Annotated[str, msgspec.Meta(min_length=1)]
Number = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    turns: Annotated[int, msgspec.Meta(ge=0, le=10_000)]
    centres: dict[Religion, Number] = {}
    routes: list[dict[Religion, Number]] = []
    """Each trade partner's centres."""
    neighbours: list[str | None] = []
    """Each road neighbour's urban religion."""
    rural: Annotated[dict[Religion, Number], msgspec.Meta(max_length=250)] = {}
    unconverted: Number = 0
    urban: str | None = None
    zeal: Number = 0


class Pressure(msgspec.Struct):
    religion: str | None
    amount: int


class Turn(msgspec.Struct):
    urban: str | None
    zeal: int
    rural: dict[str, int]


class Outcome(msgspec.Struct):
    pressure: Pressure
    turns: list[Turn]


def forecast(plan: Plan) -> Outcome:
    rules = load_rules("exploration").of(FaithRules).conversion
    neighbours = [religion or NO_RELIGION for religion in plan.neighbours]
    pressure = result(pressure_count(rules, plan.centres, map(result, plan.routes), neighbours))
    flock = Flock(
        plan.urban or NO_RELIGION, plan.zeal, {**plan.rural, NO_RELIGION: plan.unconverted}
    )
    return Outcome(
        Pressure(pressure.religion or None, pressure.amount),
        [_turn(later) for later in islice(future(rules, flock, pressure), plan.turns)],
    )


def _turn(flock: Flock) -> Turn:
    rural = {name: tiles for name, tiles in sorted(flock.rural.items()) if name and tiles}
    return Turn(flock.urban or None, flock.zeal, rural)
