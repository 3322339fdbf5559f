"""A depot: charter points that enlarge an outpost, once there is nowhere left to found another."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Command, Effects, Refusal, Settlement, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.outposts.charters import open_account
from entrepot.systems.outposts.founding import check_outpost, check_points
from entrepot.systems.outposts.rules import Depot, OutpostRules
from entrepot.systems.warehouses.gathering import deposit_yield, deposits_in_reach, is_gathered
from entrepot.systems.warehouses.rules import WarehouseEffect

_DEPOT = "outposts.depot"


class HasDepot(Refusal, frozen=True): ...


def has_depot(outpost: Settlement) -> bool:
    return _DEPOT in outpost.grants


def tons_with_depot(world: World, outpost: Settlement, depot: Depot) -> int:
    """What a gathering would bring an outpost that has none yet."""
    effects, total = Effects([depot]), 0
    for tile in deposits_in_reach(world, outpost):
        if is_gathered(world, outpost, tile):
            tons = deposit_yield(world, outpost, tile).total
            domain = "sea" if world.terrain(tile).water else "land"
            total += effects.apply(WarehouseEffect.OUTPOST_GATHERING, tons, domain)
    return total


class CharterDepot(Command, frozen=True):
    """Pay charter points to give an outpost a depot, which stays with it whoever holds it."""

    settlement: SettlementId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if (depot := world.of(OutpostRules).depot) is None:
            return Unknown("building", "depot")
        if refusal := check_outpost(world, seat, self.settlement):
            return refusal
        if has_depot(world.state.settlements[self.settlement]):
            return HasDepot()
        return check_points(world, seat, depot.points)

    def apply(self, world: World, seat: Seat) -> None:
        depot = world.of(OutpostRules).depot
        assert depot is not None
        open_account(world, seat).points -= depot.points
        world.grant(world.state.settlements[self.settlement], _DEPOT)
