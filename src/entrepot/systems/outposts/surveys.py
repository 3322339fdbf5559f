"""An explorer who works a mountain charts the country far around."""

from entrepot.core.ids import Seat, UnitId
from entrepot.kernel import Command, Refusal, Unit, World
from entrepot.systems.land.sight import reveal_around
from entrepot.systems.outposts.charters import open_account
from entrepot.systems.outposts.events import MountainSurveyed
from entrepot.systems.outposts.rules import OutpostEffect, OutpostRules
from entrepot.systems.units.checks import check_ready
from entrepot.systems.units.pioneers import WrongGround
from entrepot.systems.units.roster import give_orders


class NotAnExplorer(Refusal, frozen=True): ...


def check_explorer(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    if refusal := check_ready(world, seat, unit_id):
        return refusal
    return None if world.type_of(world.state.units[unit_id]).explorer else NotAnExplorer()


def survey_turns(world: World, seat: Seat) -> int:
    return max(
        1,
        world.effects(seat).apply(OutpostEffect.SURVEY_TURNS, world.of(OutpostRules).survey_turns),
    )


def continue_surveys(world: World, seat: Seat) -> None:
    for unit in world.units_of(seat):
        if unit.orders == "survey":
            _work(world, unit)


def _work(world: World, explorer: Unit) -> None:
    explorer.moves = 0
    explorer.work += 1
    if explorer.work >= survey_turns(world, explorer.seat):
        give_orders(explorer, "")
        reveal_around(world, explorer.seat, explorer.tile, world.of(OutpostRules).survey_radius)
        open_account(world, explorer.seat).surveys.append(explorer.tile)
        world.emit(MountainSurveyed(explorer.seat, explorer.id, explorer.tile))


class Survey(Command, frozen=True):
    """Set an explorer to work on its mountain. This turn is the first."""

    unit: UnitId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_explorer(world, seat, self.unit):
            return refusal
        ground = world.terrain_id(world.state.units[self.unit].tile)
        return (
            None if ground == world.of(OutpostRules).survey_terrain else WrongGround("a_mountain")
        )

    def apply(self, world: World, seat: Seat) -> None:
        explorer = world.state.units[self.unit]
        give_orders(explorer, "survey")
        _work(world, explorer)
