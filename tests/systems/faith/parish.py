"""A continent for tests of faith and diplomacy."""

from entrepot.kernel.land import ROAD
from entrepot.systems.advances.study import learn
from entrepot.systems.faith.course import faith_step
from entrepot.systems.faith.religions import FoundReligion
from entrepot.systems.faith.state import Congregation
from entrepot.systems.peoples.villages import add_people, add_village
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.war.stances import set_stance
from entrepot.systems.warehouses.state import TradeLink
from tests.scenario import Scenario

CONTINENT = "\n".join(["~" * 28, *["~" + "." * 23 + "~~=="] * 11, "~" * 28])


class Parish(Scenario):
    """All are at peace. The west is the inland sea's land and the east the jungle's."""

    def __init__(self, *creeds, nations=("england", "france", "ming"), **settings):
        super().__init__(CONTINENT, ruleset="exploration", nations=nations, **settings)
        self.faith = self.world.state.faith
        self.land("inland_sea", range(14))
        self.land("jungle", range(14, 25))
        for seat in range(len(nations)):
            for other in range(seat):
                set_stance(self.world, seat, other, "peace")
        for seat, creed in enumerate(creeds):
            self.found(seat, creed)

    def learn(self, *civics, seat=0):
        for civic in civics:
            learn(self.world, seat, civic)
        self.settle()

    def act(self, seat, command):
        """Give a command for a seat whose turn it is not."""
        refusal = command.check(self.world, seat)
        assert refusal is None, refusal
        command.apply(self.world, seat)
        self.settle()

    def found(self, seat, creed, affinity="merchant_brotherhood"):
        self.learn("piety", seat=seat)
        self.act(seat, FoundReligion(creed, affinity))

    def town(self, x, y, *, seat=0, people=1, urban="", zeal=0, centres=(), rural=(), **more):
        """It has three urban tiles. `rural` is the religion of each rural tile."""
        town = self.colony(x, y, seat=seat, people=people, food=100, **more)
        town.city.districts = [self.tile(x - 1, y), self.tile(x + 1, y)]
        fields = [self.tile(x + dx, y + dy) for dy in (-2, 2) for dx in (-1, 0, 1)]
        town.city.improvements = fields[: len(rural)]
        self.faith.congregations[town.id] = Congregation(
            urban,
            zeal,
            dict(zip([town.tile, *town.city.districts], centres, strict=False)),
            dict(zip(fields, rural, strict=False)),
        )
        return town

    def outpost(self, x, y, seat=0):
        return create_settlement(self.world, seat, self.tile(x, y), kind="outpost")

    def power(self, x, y):
        people = add_people(self.world, f"power_{x}_{y}", "A free people", "village")
        self.world.state.peoples.nations[people].regards.clear()
        set_stance(self.world, 0, people, "peace")
        return add_village(self.world, people, self.tile(x, y))

    def of(self, town):
        return self.faith.congregations[town.id]

    def route(self, one, other):
        self.world.state.shipping.links.append(TradeLink(*sorted((one.id, other.id)), until=999))

    def road(self, y, west, east):
        for x in range(west, east + 1):
            self.mark(x, y, ROAD)

    def step(self, turns=1):
        """Only faith moves."""
        for _ in range(turns):
            faith_step(self.world)
            self.settle()
            self.world.state.turn += 1
