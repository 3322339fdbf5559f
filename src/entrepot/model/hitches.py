"""Why something that runs by itself cannot go on."""

from typing import ClassVar, Literal, TypeAlias

import msgspec

from entrepot.core.ids import GoodId, SettlementId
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


# Carriers


class NoRoomAt(Hitch, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} has no room for the rest of its cargo yet."


class NoWarehouseInReach(Hitch, frozen=True):
    text = "No known way leads to any of your warehouses."


class NothingToCarry(Hitch, frozen=True):
    text = "There is nothing for it to carry, so it waits for a load."


class OffRoute(Hitch, frozen=True):
    route: str
    cause: str

    text = "It has left “{route}”: {cause:words}."


class NothingListed(Hitch, frozen=True):
    text = "No stop of its route lists a good to load."
    halts = False


class CargoHitch(Hitch, frozen=True):
    """One good cannot be dealt in, which need not stop the carrier."""

    good: GoodId

    halts = False


class UnderBoycott(CargoHitch, frozen=True):
    text = "It can neither buy nor sell {good:name} at home until the boycott is lifted."


class PortDoesNotBuy(CargoHitch, frozen=True):
    text = "The port does not buy {good:name}."


class PortDoesNotSell(CargoHitch, frozen=True):
    text = "The port does not sell {good:name}."


class NeverUnloaded(CargoHitch, frozen=True):
    text = "No stop of its route unloads {good:name}."


class TooDear(CargoHitch, frozen=True):
    text = "There was too little gold to buy {good:name}."


class NoHoldFree(CargoHitch, frozen=True):
    text = "It had no hold free for {good:name}."


class NotDemanded(CargoHitch, frozen=True):
    land: str

    text = "Nobody in the {land:name} buys {good:name}."


class NotOrdered(CargoHitch, frozen=True):
    land: str

    text = "No standing order of yours is selling {good:name} in the {land:name}."


class BoycottHolds(CargoHitch, frozen=True):
    text = "Your boycott of {good:name} holds in the homeland."


# Supply lines, and warehouses that launch by themselves


class NoSource(Hitch, frozen=True):
    good: GoodId

    text = "You gather no {good:name}."


class NoFoothold(Hitch, frozen=True):
    land: str

    text = "You need an outpost or a warehouse in the {land:name}, or peace with a town there."


class Uncharted(Hitch, frozen=True):
    settlement: SettlementId

    text = (
        "No charted way leads from {settlement:settlement} to where its goods are wanted. "
        "Explore one by land or sea."
    )


class NoQuay(Hitch, frozen=True):
    settlement: SettlementId

    text = (
        "{settlement:settlement} has no quay or wharf. "
        "Build one, or have a ship serve the supply lines."
    )


class NoQuayAtOutpost(NoQuay, frozen=True):
    text = (
        "{settlement:settlement} has no quay or wharf. "
        "Make it a settlement and build one, or have a ship serve the supply lines."
    )


class StopFull(Hitch, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement}, the next stop, has no room for another load."


class AwaitsLoad(Hitch, frozen=True):
    settlement: SettlementId
    tons: int

    text = "Nothing leaves {settlement:settlement} until it has {tons} tons to send."


class NoWharf(Hitch, frozen=True):
    text = "No homeland city has a wharf to launch them from."


class NoColonyInReach(Hitch, frozen=True):
    text = "No charted sea route leads from a wharf to a colonial warehouse."


AnyHitch: TypeAlias = (
    NoWay
    | NoRoomAt
    | NoWarehouseInReach
    | NothingToCarry
    | OffRoute
    | NothingListed
    | UnderBoycott
    | PortDoesNotBuy
    | PortDoesNotSell
    | NeverUnloaded
    | TooDear
    | NoHoldFree
    | NotDemanded
    | NotOrdered
    | BoycottHolds
    | NoSource
    | NoFoothold
    | Uncharted
    | NoQuay
    | NoQuayAtOutpost
    | StopFull
    | AwaitsLoad
    | NoWharf
    | NoColonyInReach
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
