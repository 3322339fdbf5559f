"""What presses on each settlement's faith, and the turn's conversions."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.homelands import capital_of, land_at
from entrepot.systems.faith import conversion
from entrepot.systems.faith.believers import creed_of, enrolled, founder_of
from entrepot.systems.faith.congregations import carry_out, centre_count, flock_of, urban_religion
from entrepot.systems.faith.connections import land_connections
from entrepot.systems.faith.conversion import Count, Flock, Lead, result
from entrepot.systems.faith.events import SettlementConverted
from entrepot.systems.faith.relics import earn_relic
from entrepot.systems.faith.rules import CreedId, FaithEffect, FaithRules
from entrepot.systems.outposts.charters import award
from entrepot.systems.warehouses.links import lasting_links

FORECAST_TURNS = 60


class Outlook(NamedTuple):
    """Where a settlement is heading, if its surroundings hold still."""

    pressure: Lead
    religion: CreedId
    """The next that its townspeople turn to, or the present one if they keep it."""
    turns: int
    """Until then; 0 if they keep it."""
    settles_on: CreedId


class Surroundings:
    """The routes and land connections as they stand. Make a new one after any change."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._by_land = land_connections(world)
        self._partners: dict[SettlementId, list[Settlement]] = {}
        self._sent: dict[SettlementId, Lead] = {}
        settlements = world.state.settlements
        for link in lasting_links(world):
            self._partners.setdefault(link.a, []).append(settlements[link.b])
            self._partners.setdefault(link.b, []).append(settlements[link.a])

    def sent_by(self, settlement: Settlement) -> Lead:
        """What travels its trade routes: the result of its centres alone, or a mission's zeal."""
        if settlement.id not in self._sent:
            world = self.world
            count = centre_count(world, settlement)
            if settlement.kind == "outpost" and (creed := creed_of(world, settlement.seat)):
                count = {creed: world.effects(settlement.seat).total(FaithEffect.MISSION_PRESSURE)}
            self._sent[settlement.id] = result(count)
        return self._sent[settlement.id]

    def partners(self, settlement: Settlement) -> list[Settlement]:
        return self._partners.get(settlement.id, [])

    def neighbours(self, settlement: Settlement) -> list[Settlement]:
        return [
            self.world.state.settlements[other] for other in self._by_land.get(settlement.id, ())
        ]

    def count(self, settlement: Settlement) -> Count:
        return conversion.pressure_count(
            self.world.of(FaithRules).conversion,
            centre_count(self.world, settlement),
            map(self.sent_by, self.partners(settlement)),
            [urban_religion(self.world, other) for other in self.neighbours(settlement)],
        )

    def outlook(self, settlement: Settlement) -> Outlook:
        return self._foresee(flock_of(self.world, settlement), self.count(settlement))

    def outlook_with_centre(self, settlement: Settlement, creed: CreedId) -> Outlook:
        """What one more centre would change."""
        flock = flock_of(self.world, settlement)
        if not centre_count(self.world, settlement):
            flock = flock._replace(rural={creed: sum(flock.rural.values())})
        return self._foresee(flock, Counter(self.count(settlement)) + Counter([creed]))

    def _foresee(self, flock: Flock, count: Count) -> Outlook:
        pressure = result(count)
        future = conversion.future(self.world.of(FaithRules).conversion, flock, pressure)
        urban = [later.urban for later in islice(future, FORECAST_TURNS)]
        for turns, religion in enumerate(urban, start=1):
            if religion != flock.urban:
                return Outlook(pressure, religion, turns, urban[-1])
        return Outlook(pressure, flock.urban, 0, flock.urban)


def convert_settlements(world: World, settlements: Iterable[Settlement]) -> None:
    """All are judged on the state at the turn's start, before any of them changes."""
    rules = world.of(FaithRules).conversion
    around = Surroundings(world)
    changes = [
        (each, conversion.change(rules, flock_of(world, each), result(around.count(each))))
        for each in settlements
    ]
    # Rewards can run out, so they are handed out in a fixed order.
    for settlement, change in sorted(changes, key=lambda pair: pair[0].id):
        before = urban_religion(world, settlement)
        carry_out(world, settlement, change)
        if change.urban != before:
            founder = founder_of(world, change.urban)
            told = settlement.seat if founder == NOBODY else founder
            world.emit(SettlementConverted(settlement.seat, told, settlement.id, change.urban))
            if founder != NOBODY:
                _reward(world, founder, settlement)


def _reward(world: World, founder: Seat, settlement: Settlement) -> None:
    won_over = enrolled(world, founder).won_over
    if settlement.id in won_over:
        return
    won_over.append(settlement.id)
    if land_at(world, settlement.tile) and not world.is_home(founder, settlement.tile):
        award(world, founder, world.of(FaithRules).missions.charter_points, "conversions")
    foreign = settlement.seat != founder and world.nation(settlement.seat).kind == "power"
    if foreign and capital_of(world, settlement.seat) is settlement:
        earn_relic(world, founder)
