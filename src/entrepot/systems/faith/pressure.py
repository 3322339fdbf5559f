"""What presses on each settlement's faith, and the turn's conversions."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from entrepot.core.ids import NOBODY, Seat, SettlementId
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.homelands import capital_of, land_at
from entrepot.systems.faith import conversion
from entrepot.systems.faith.believers import creed_of, enrolled, founder_of
from entrepot.systems.faith.congregations import carry_out, centre_count, flock_of, urban_religion
from entrepot.systems.faith.connections import land_connections
from entrepot.systems.faith.conversion import Count, Lead, result
from entrepot.systems.faith.events import SettlementConverted
from entrepot.systems.faith.relics import earn_relic
from entrepot.systems.faith.rules import NO_RELIGION, CreedId, FaithEffect, FaithRules
from entrepot.systems.outposts.charters import award
from entrepot.systems.warehouses.links import lasting_links

FORECAST_TURNS = 60


class Outlook(NamedTuple):
    """Where a settlement is heading, if no centre, route or citizen comes or goes."""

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
        self._futures: dict[SettlementId, list[CreedId]] = {}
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
        urban = [urban_religion(self.world, other) for other in self.neighbours(settlement)]
        return self._count(settlement, centre_count(self.world, settlement), urban)

    def _count(self, settlement: Settlement, centres: Count, urban: Iterable[CreedId]) -> Count:
        routes = map(self.sent_by, self.partners(settlement))
        return conversion.pressure_count(
            self.world.of(FaithRules).conversion, centres, routes, urban
        )

    def outlook(self, settlement: Settlement) -> Outlook:
        if settlement.id not in self._futures:
            self._futures |= self._foresee(settlement, NO_RELIGION)
        return _outlook(result(self.count(settlement)), self._futures[settlement.id])

    def outlook_with_centre(self, settlement: Settlement, creed: CreedId) -> Outlook:
        """What one more centre would change."""
        pressure = result(Counter(self.count(settlement)) + Counter([creed]))
        return _outlook(pressure, self._foresee(settlement, creed)[settlement.id])

    def _foresee(self, settlement: Settlement, new_centre: CreedId) -> dict[int, list[CreedId]]:
        """The urban religion, now and in each coming turn, of all that land connects it to: a
        neighbour that converts changes the pressure in its turn."""
        world, rules = self.world, self.world.of(FaithRules).conversion
        joined = [settlement]
        for each in joined:
            joined += [other for other in self.neighbours(each) if other not in joined]
        flocks = {each.id: flock_of(world, each) for each in joined}
        centres = {each.id: Counter(centre_count(world, each)) for each in joined}
        if new_centre:
            if not centres[settlement.id]:
                rural = {new_centre: sum(flocks[settlement.id].rural.values())}
                flocks[settlement.id] = flocks[settlement.id]._replace(rural=rural)
            centres[settlement.id][new_centre] += 1
        futures = {id: [flock.urban] for id, flock in flocks.items()}
        pressures: dict[int, Lead] = {}
        for _ in range(FORECAST_TURNS):
            pressures = pressures or {
                each.id: result(
                    self._count(
                        each,
                        centres[each.id],
                        [futures[id][-1] for id in self._by_land.get(each.id, ())],
                    )
                )
                for each in joined
            }
            flocks = {id: conversion.changed(rules, flocks[id], pressures[id]) for id in flocks}
            for id, flock in flocks.items():
                if flock.urban != futures[id][-1]:
                    pressures = {}
                futures[id].append(flock.urban)
        return futures


def _outlook(pressure: Lead, urban: list[CreedId]) -> Outlook:
    turns = next((turn for turn, religion in enumerate(urban) if religion != urban[0]), 0)
    return Outlook(pressure, urban[turns], turns, urban[-1])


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
