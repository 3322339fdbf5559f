"""Why something that runs by itself cannot go on."""

from typing import ClassVar, Literal, TypeAlias

import msgspec

from entrepot.core.ids import SettlementId
from entrepot.model.base import snake_case


class Hitch(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case, tag_field="why"
):
    """`text` is its template for `views.words`. It is news again whenever a field changes."""

    text: ClassVar[str]
    halts: ClassVar[bool] = True
    """The unit stands still, so its next step ends the hitch."""


class NoWay(Hitch, frozen=True):
    text = "No known way leads where it is going."


class Blocked(Hitch, frozen=True):
    text = "A foreign unit bars the only way."


class InQuarantine(Hitch, frozen=True):
    settlement: SettlementId

    text = "It may not leave {settlement:settlement} until the plague is over."


class AwaitsShip(Hitch, frozen=True):
    text = "It waits for a ship to carry it."


class NoWork(Hitch, frozen=True):
    text = "It has nothing to do for now."


class EnemyNear(Hitch, frozen=True):
    text = "An enemy is too near."


class EnemySighted(Hitch, frozen=True):
    type: str

    text = "It has sighted an enemy {type:name}."


class NoBerth(Hitch, frozen=True):
    text = "A ship left without room for it, so it waits for the next."


class WorkNotNeeded(Hitch, frozen=True):
    text = "The ground no longer needs the work that it began."


AnyHitch: TypeAlias = (
    NoWay
    | Blocked
    | InQuarantine
    | AwaitsShip
    | NoWork
    | EnemyNear
    | EnemySighted
    | NoBerth
    | WorkNotNeeded
)

TaskHitch = Literal["no_way", "blocked", "awaits_ship", "no_work", "enemy_near"]
"""Those that the computer reports of a unit whose standing task it carries out."""
TASK_HITCHES: dict[TaskHitch, AnyHitch] = {
    "no_way": NoWay(),
    "blocked": Blocked(),
    "awaits_ship": AwaitsShip(),
    "no_work": NoWork(),
    "enemy_near": EnemyNear(),
}
