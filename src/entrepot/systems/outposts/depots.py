"""A depot: charter points that enlarge an outpost, once there is nowhere left to found another."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Command, Refusal, Settlement, World
from entrepot.kernel.refusals import Unknown
from entrepot.systems.outposts.charters import open_account
from entrepot.systems.outposts.founding import check_outpost, check_points
from entrepot.systems.outposts.rules import OutpostRules

_DEPOT = "outposts.depot"


class HasDepot(Refusal, frozen=True): ...


def has_depot(outpost: Settlement) -> bool:
    return _DEPOT in outpost.grants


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
