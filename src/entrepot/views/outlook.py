"""What next turn will bring a settlement, cause by cause."""

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import GoodId
from entrepot.core.numbers import ceil_div
from entrepot.model.goods import FOOD, HAMMERS, TOOLS
from entrepot.model.settlements import Settlement
from entrepot.model.world import World
from entrepot.systems.europe.exports import export_tons, has_custom_house, is_cut_off
from entrepot.systems.settlements.food import food_for_birth
from entrepot.systems.settlements.production import Production, production
from entrepot.systems.settlements.projects import project_cost
from entrepot.systems.settlements.stores import storage
from entrepot.systems.warehouses.gathering import harvest, turns_to_gathering
from entrepot.systems.warehouses.sites import is_warehouse

_NO_ROOM = "No room"
_CAUSES = {"centre": "The settlement's own tile"}


class Outlook:
    """Follows the steps of `game.colony_turn` that change a store, and rolls nothing."""

    def __init__(self, world: World, settlement: Settlement) -> None:
        self._world = world
        self._settlement = settlement
        is_colony = settlement.kind == "colony"
        self.produced = production(world, settlement) if is_colony else Production()
        self.changes: dict[GoodId, Breakdown] = {g: self.net(g) for g in world.rules.goods}
        if is_colony:
            self._export()
            self._feed()
            self._build()
            self._spoil()
        if world.uses("warehouses"):
            self._gather()

    def net(self, good: str) -> Breakdown:
        """What is made of a good or yield, less what is used."""
        net = Breakdown()
        for sign, causes in ((1, self.produced.made), (-1, self.produced.used)):
            for cause, amount in causes.get(good, Breakdown()).parts.items():
                job = self._world.rules.jobs.get(cause)
                net.add(job.name if job else _CAUSES.get(cause, cause), sign * amount)
        return net

    def after(self, good: GoodId) -> int:
        return self._settlement.stock.get(good, 0) + self.changes[good].total

    def spoils(self, good: GoodId) -> bool:
        return _NO_ROOM in self.changes[good].parts

    def food_for_growth(self) -> int:
        return food_for_birth(self._world, self._settlement)

    def turns_to_grow(self) -> int | None:
        missing = self.food_for_growth() - self._settlement.stock.get(FOOD, 0)
        return turns_to_gather(missing, self.produced.net(FOOD))

    def turns_to_build(self, project: str) -> int | None:
        cost = project_cost(self._world, self._settlement, project)
        return turns_to_gather(cost.hammers - self._settlement.hammers, self.produced.net(HAMMERS))

    def _export(self) -> None:
        world = self._world
        if has_custom_house(world, self._settlement) and not is_cut_off(world, self._settlement):
            stock = {good: self.after(good) for good in self.changes}
            stocked = msgspec.structs.replace(self._settlement, stock=stock)
            for good, change in self.changes.items():
                change.add("Sold by the custom house", -export_tons(world, stocked, good))

    def _feed(self) -> None:
        self.changes[FOOD].add("Going hungry", max(0, -self.after(FOOD)))
        if self.after(FOOD) >= self.food_for_growth():
            self.changes[FOOD].add("A new colonist", -self.food_for_growth())

    def _build(self) -> None:
        project = self._settlement.project
        if project and self.turns_to_build(project) == 1:
            tools = project_cost(self._world, self._settlement, project).tools
            if tools <= self.after(TOOLS):
                self.changes[TOOLS].add(project, -tools)

    def _spoil(self) -> None:
        for good, change in self.changes.items():
            if (tons := self.after(good)) > 0:
                change.add(_NO_ROOM, min(0, storage(self._world, self._settlement, good) - tons))

    def _gather(self) -> None:
        world, site = self._world, self._settlement
        if is_warehouse(world, site) and turns_to_gathering(world) == 1:
            for good, tons in harvest(world, site).items():
                room = max(0, storage(world, site, good) - self.after(good))
                self.changes[good].add("Gathered from deposits", tons)
                self.changes[good].add(_NO_ROOM, min(0, room - tons))


def turns_to_gather(missing: int, each_turn: int) -> int | None:
    """None for never."""
    if missing <= each_turn:
        return 1
    return ceil_div(missing, each_turn) if each_turn > 0 else None
