"""A small world of three lands, for tests of trade."""

from entrepot.kernel import FOOD
from entrepot.systems.land.sight import reveal
from entrepot.systems.outposts.charters import open_account
from entrepot.systems.settlements.roster import create_settlement
from tests.scenario import Scenario

# inland_sea is columns 0 to 6, jungle 9 to 19 and maritime 22 to 29. Columns 7 and 8 divide.
LANDS = """
    ~~~~~~~~~~~~~~~~~~~~=~~~~~~~~~
    ~......dd.........~~=~~......~
    ~......dd....^....~~=~~......~
    ~......dd.........~~=~~......~
    ~......~~.........~~=~~......~
    ~......~~.........~~=~~......~
    ~......~~.........~~=~~......~
    ~~~~~~~~~~~~~~~~~~~~=~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~=~~~~~~~~~
"""

# Trade alone: no advances, taxes, unrest or growth to move the figures.
SYSTEMS = ["land", "units", "settlements", "europe", "war", "cities"]
QUIET = {
    "systems": [*SYSTEMS, "warehouses", "outposts", "demand"],
    "europe": {"tax": {"from_turn": 10_000}},
    "cities": {"growth_food": 1_000_000, "base_yields": {"gold": 0}},
}


class ThreeLands(Scenario):
    """Seat 0 has a capital with a wharf at (5, 6), in the inland sea land."""

    def __init__(self, nations=("england", "france"), mod=None, also=(), **settings):
        mod = {**QUIET, **(mod or {})}
        mod["systems"] = [*mod["systems"], *also]
        super().__init__(LANDS, ruleset="exploration", mod=mod, nations=nations, **settings)
        self.land("inland_sea", range(7))
        self.land("jungle", range(9, 20))
        self.land("maritime", range(22, 30))
        self.nation.homeland = self.world.state.europe.ports[0].market = "inland_sea"
        self.capital = self.colony(5, 6, buildings=["wharf"])
        self.nation.capital = self.world.state.europe.ports[0].city = self.capital.id

    def colony(self, x, y, **settings):
        return super().colony(x, y, **{FOOD: 1000, **settings})

    def quay(self, x, y, *more, **stock):
        """A colony whose warehouse launches fleets."""
        return self.colony(x, y, buildings=["warehouse", "docks", *more], **stock)

    def outpost(self, x, y, seat=0, **stock):
        outpost = create_settlement(self.world, seat, self.tile(x, y), kind="outpost")
        outpost.stock.update(stock)
        return outpost

    def deposit(self, good, *places):
        """Whoever has charted the place knows of it."""
        for tile in (self.tile(x, y) for x, y in places):
            self.world.map.deposit[tile] = self.world.rules.deposit_ids.index(good)
            for nation in self.world.powers():
                if nation.chart.terrain[tile]:
                    reveal(self.world, nation.seat, [tile])

    def make_peace(self, seat=0, other=1):
        self.world.nation(seat).stances[other] = self.world.nation(other).stances[seat] = "peace"

    def units(self, type_id):
        return [unit for unit in self.world.units_of(0) if unit.type == type_id]

    def market(self, land, good):
        return self.world.state.commerce.lands[land].markets[good]

    def warehouse(self, site):
        return self.world.state.shipping.warehouses[site.id]

    @property
    def credits(self):
        account = self.world.state.shipping.accounts.get(0)
        return account.credits if account else 0

    @property
    def charter(self):
        return open_account(self.world, 0)
