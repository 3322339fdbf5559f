"""What next turn will bring a settlement, cause by cause."""

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import GoodId
from entrepot.core.numbers import ceil_div
from entrepot.model.goods import FOOD, HAMMERS, TOOLS, Stock
from entrepot.model.settlements import Settlement
from entrepot.model.world import World
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.improvements import nearly_improved
from entrepot.systems.demand.market_day import TurnIn, coming_turn_ins
from entrepot.systems.demand.orders import orders_of
from entrepot.systems.europe.exports import export_tons, has_custom_house, is_cut_off
from entrepot.systems.settlements.food import food_for_birth
from entrepot.systems.settlements.production import Production, production
from entrepot.systems.settlements.projects import project_cost
from entrepot.systems.settlements.stores import storage
from entrepot.systems.warehouses.crafts import has_workshop
from entrepot.systems.warehouses.gathering import harvest, turns_to_gathering
from entrepot.systems.warehouses.sites import is_warehouse, warehouse_of
from entrepot.views.words import resident

_NO_ROOM = "No room"
_CAUSES = {"centre": "The settlement's own tile"}


class Outlook:
    """Follows the steps of a round that change a store, and rolls nothing.

    It leaves out what carriers bring and take away. A caller who has the nation's coming turn-ins
    can pass them, to save working them out for each settlement.
    """

    def __init__(
        self, world: World, settlement: Settlement, turn_ins: list[TurnIn] | None = None
    ) -> None:
        self._world = world
        self._settlement = settlement
        self.changes = {good: Breakdown() for good in world.rules.goods}
        self.produced = Production()
        self.exports: Stock = {}
        self.grows = False
        self._turn_in(self._turn_ins_here() if turn_ins is None else turn_ins)
        if settlement.kind == "colony":
            self._produce()
            self._export()
            self._feed()
            self._build()
            self._spoil()
        if world.uses("warehouses"):
            self._gather()
            self._renew_slots()
            self._craft()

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
        return turns_to_gather(missing, self.produced.net(FOOD)) if self._can_grow() else None

    def turns_to_build(self, project: str) -> int | None:
        cost = project_cost(self._world, self._settlement, project)
        return turns_to_gather(cost.hammers - self._settlement.hammers, self.produced.net(HAMMERS))

    def _stocked(self) -> Settlement:
        """The settlement with the stores that the steps so far would leave it."""
        stock = {good: tons for good in self.changes if (tons := self.after(good))}
        return msgspec.structs.replace(self._settlement, stock=stock)

    def _improved(self) -> Settlement:
        """The settlement with the improvements that this turn's work finishes."""
        site = self._settlement
        improvements = [*site.city.improvements, *nearly_improved(self._world, site)]
        city = msgspec.structs.replace(site.city, improvements=improvements)
        return msgspec.structs.replace(site, city=city)

    def _room(self, good: GoodId) -> int:
        return max(0, storage(self._world, self._settlement, good) - self.after(good))

    def _turn_ins_here(self) -> list[TurnIn]:
        world, site = self._world, self._settlement
        orders = [
            order
            for order in orders_of(world, site.seat)
            if order.good in site.stock and order.land == land_at(world, site.tile)
        ]
        return coming_turn_ins(world, site.seat, orders)

    def _turn_in(self, turn_ins: list[TurnIn]) -> None:
        for turn_in in turn_ins:
            for stall, tons in turn_in.draws:
                if stall.stock is self._settlement.stock:
                    self.changes[turn_in.good].add("Turned in", -tons)

    def _produce(self) -> None:
        self.produced = production(self._world, self._stocked())
        for good in self.changes.keys() & {*self.produced.made, *self.produced.used}:
            for cause, amount in self.net(good).parts.items():
                self.changes[good].add(cause, amount)

    def _export(self) -> None:
        world = self._world
        if has_custom_house(world, self._settlement) and not is_cut_off(world, self._settlement):
            stocked = self._stocked()
            for good in stocked.stock:
                if tons := export_tons(world, stocked, good):
                    self.exports[good] = tons
                    self.changes[good].add("Sold by the custom house", -tons)

    def _feed(self) -> None:
        self.changes[FOOD].add("Going hungry", max(0, -self.after(FOOD)))
        self.grows = self.after(FOOD) >= self.food_for_growth() and self._can_grow()
        if self.grows:
            self.changes[FOOD].add(f"A new {resident(self._world)}", -self.food_for_growth())

    def _can_grow(self) -> bool:
        most = self._world.rules.settlements.most_population
        return not self._world.uses("cities") or self._settlement.population < most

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
            for good, tons in harvest(world, self._improved()).items():
                room = self._room(good)
                self.changes[good].add("Gathered from deposits", tons)
                self.changes[good].add(_NO_ROOM, min(0, room - tons))

    def _renew_slots(self) -> None:
        world = self._world
        for slot in warehouse_of(world, self._settlement).slots:
            if slot.renew and slot.until <= world.turn + 1:
                self._take_lot(slot.good, "Renews its slot")

    def _craft(self) -> None:
        world, lot = self._world, self._world.rules.warehouses.lot
        warehouse = warehouse_of(world, self._settlement)
        if batch := warehouse.batch:
            if batch.ready > world.turn + 1 or self._room(batch.craft) < lot:
                return
            self.changes[batch.craft].add("From the workshop", lot)
        if warehouse.repeat and has_workshop(world, self._settlement):
            self._take_lot(warehouse.repeat, "To the workshop")

    def _take_lot(self, good: GoodId, cause: str) -> None:
        lot = self._world.rules.warehouses.lot
        if self.after(good) >= lot:
            self.changes[good].add(cause, -lot)


def turns_to_gather(missing: int, each_turn: int) -> int | None:
    """None for never."""
    if missing <= each_turn:
        return 1
    return ceil_div(missing, each_turn) if each_turn > 0 else None
