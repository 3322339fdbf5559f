"""Befriending an independent power or a city-state, an endeavour that needs no answer."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.goods import INFLUENCE
from entrepot.kernel.refusals import Unknown
from entrepot.systems.cities.city_states import city_states
from entrepot.systems.cities.treasury import check_influence
from entrepot.systems.diplomacy.city_states import known_city_states
from entrepot.systems.diplomacy.endeavours import NeedsPeace, conclude, price
from entrepot.systems.diplomacy.events import CityStateBefriended
from entrepot.systems.diplomacy.records import check_wait, make_wait, remember
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.land.nations import gain
from entrepot.systems.peoples.alarm import alarm_of, change_alarm

BEFRIENDING = "befriending"


class TooAlarmed(Refusal, frozen=True):
    other: Seat


def known_peoples(world: World, seat: Seat) -> list[Seat]:
    met = (world.nation(other) for other in world.nation(seat).stances)
    return sorted(nation.seat for nation in met if nation.kind == "native" and not nation.out)


class Befriend(Command, frozen=True):
    """Spend influence to calm an independent power, or to win a city-state's regard."""

    other: Seat

    def check(self, world: World, seat: Seat) -> Refusal | None:
        rules = world.of(DiplomacyRules).befriending
        if self.other in known_city_states(world, seat):
            if not world.at_peace(seat, self.other):
                return NeedsPeace(self.other)
        elif not rules.turns or self.other not in known_peoples(world, seat):
            return Unknown("known_power", str(self.other))
        elif alarm_of(world, self.other, seat) > rules.most_alarm:
            return TooAlarmed(self.other)
        return check_wait(world, seat, self.other, BEFRIENDING) or check_influence(
            world, seat, price(world, seat, rules.influence)
        )

    def apply(self, world: World, seat: Seat) -> None:
        rules = world.of(DiplomacyRules).befriending
        gain(world, seat, INFLUENCE, -price(world, seat, rules.influence))
        make_wait(world, seat, self.other, BEFRIENDING, rules.turns)
        if self.other in city_states(world):
            remember(world, self.other, seat, "befriended")
            world.emit(CityStateBefriended(seat, self.other))
        else:
            change_alarm(world, self.other, seat, -rules.calm)
        conclude(world, seat, self.other, BEFRIENDING)
