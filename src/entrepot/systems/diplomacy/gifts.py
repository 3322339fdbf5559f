"""The gift of a relic to another player."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.systems.diplomacy.endeavours import check_peace
from entrepot.systems.diplomacy.records import remember
from entrepot.systems.faith.relics import check_own_relic, hand_over_relic
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.land.nations import civilization_of


class GivesNoRelics(Refusal, frozen=True): ...


def gives_relics(world: World, seat: Seat) -> bool:
    return civilization_of(world, seat) in world.of(FaithRules).relics.giving_nations


class GiveRelic(Command, frozen=True):
    """Make another player a present of a relic, even one that has been slotted."""

    relic: str
    other: Seat

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not gives_relics(world, seat):
            return GivesNoRelics()
        return check_own_relic(world, seat, self.relic) or check_peace(world, seat, self.other)

    def apply(self, world: World, seat: Seat) -> None:
        hand_over_relic(world, self.relic, self.other, "gift")
        remember(world, self.other, seat, "gave_relic")
