"""What next turn will bring a settlement, as the rehearsal of that turn shows it."""

import msgspec

from entrepot.core.ids import GoodId
from entrepot.kernel import FOOD, HAMMERS, TOOLS, Breakdown, Query, Settlement, World, ceil_div
from entrepot.kernel.settlements import Colonist
from entrepot.systems.settlements.colony_turn import NO_ROOM
from entrepot.systems.settlements.events import CitizenBorn, ColonistBorn
from entrepot.systems.settlements.food import food_for_birth, has_room_to_grow
from entrepot.systems.settlements.production import bench_output, production
from entrepot.systems.settlements.projects import hammers_needed, project_cost
from entrepot.systems.settlements.rehearsal import Rehearsal, net_of, rehearsal

is_exported = Query[[Settlement, GoodId], bool]()


class Outlook:
    """A caller who wants many settlements' outlooks passes the one rehearsal to all."""

    def __init__(
        self, world: World, settlement: Settlement, rehearsed: Rehearsal | None = None
    ) -> None:
        self.rehearsed = rehearsed = rehearsed or rehearsal(world, settlement.seat)
        self._world = world
        self._settlement = settlement
        self._next_turn = rehearsed.after
        self._account = account = rehearsed.accounts[settlement.id]
        self.changes = {good: account.changes.get(good, Breakdown()) for good in world.rules.goods}
        self.produced = account.produced
        self.obstacle = account.obstacle
        births: list[CitizenBorn | ColonistBorn] = [
            *rehearsed.happened(CitizenBorn),
            *rehearsed.happened(ColonistBorn),
        ]
        self.grows = any(birth.settlement == settlement.id for birth in births)

    def net(self, good: str) -> Breakdown:
        return net_of(self._world, self.produced, good)

    def after(self, good: GoodId) -> int:
        return self._account.after.stock.get(good, 0)

    def spoils(self, good: GoodId) -> bool:
        return NO_ROOM in self.changes[good].parts

    def output(self, colonist: Colonist) -> Breakdown:
        return bench_output(self._world, self.produced, colonist.id)

    def output_as(self, moved: Colonist) -> Breakdown:
        """What a colonist would make at another bench, from the input that there will be."""
        site = self._settlement
        people = [moved if each.id == moved.id else each for each in site.colonists]
        staffed = msgspec.structs.replace(site, colonists=people, stock=self._account.stock_to_work)
        return bench_output(self._world, production(self._world, staffed), moved.id)

    def food_for_growth(self) -> int:
        return food_for_birth(self._world, self._settlement)

    def turns_to_grow(self) -> int | None:
        if self.grows:
            return 1
        world, site = self._next_turn, self._account.after
        needed = food_for_birth(world, site)
        if site.kind != "colony" or not has_room_to_grow(world, site):
            return None
        fed = msgspec.structs.replace(site, stock={FOOD: needed})
        if is_exported(world, fed, FOOD):
            return None
        return turns_after_next(needed - self.after(FOOD), self.produced.net(FOOD))

    def turns_to_build(self, project: str) -> int | None:
        """Until it has its hammers."""
        missing = hammers_needed(self._world, self._settlement, project)
        return turns_to_gather(missing, self.produced.net(HAMMERS))

    def tools_short(self, project: str) -> int:
        """What it will lack on the turn that it has its hammers."""
        later_turns = (self.turns_to_build(project) or 1) - 1
        tools = self._account.stock_to_build.get(TOOLS, 0) + later_turns * self.produced.net(TOOLS)
        return max(0, project_cost(self._world, self._settlement, project).tools - max(0, tools))


def turns_to_gather(missing: int, each_turn: int) -> int | None:
    """None for never."""
    if missing <= each_turn:
        return 1
    return ceil_div(missing, each_turn) if each_turn > 0 else None


def turns_after_next(missing: int, each_turn: int) -> int | None:
    """For what the next turn does not bring, and leaves so much `missing` of."""
    turns = turns_to_gather(missing, each_turn)
    return turns and turns + 1
