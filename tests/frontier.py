"""A coast with a native nation on it."""

from entrepot.systems.congress.elections import seat_father
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.land.sight import reveal
from entrepot.systems.peoples.alarm import alarm_of, regard, settle_stance
from entrepot.systems.peoples.villages import add_people, add_village, people_of, raise_warriors
from tests.scenario import Scenario

PLAIN = """
    ~~~~~~~~~~~~~~~~==
    ~..............~==
    ~..............~==
    ~..............~==
    ~..............~==
    ~..............~==
    ~..............~==
    ~..............~==
    ~~~~~~~~~~~~~~~~==
"""


class Frontier(Scenario):
    """`home` is a village at (4, 4), without warriors, whose nation has a treaty with everyone."""

    def __init__(
        self, drawing=PLAIN, level="village", alarm=0, capital=False, met=True, **settings
    ):
        super().__init__(drawing, **settings)
        self.people = add_people(self.world, "tupi", "Tupi", level)
        self.stocks = people_of(self.world, self.people)
        self.home = self.village(4, 4, capital)
        for nation in self.world.powers():
            self.regard(nation.seat).alarm = alarm if nation.seat == 0 else 0
            self.regard(nation.seat).treaty = met
            if met:
                settle_stance(self.world, self.people, nation.seat)

    def village(self, x, y, capital=False):
        village = add_village(self.world, self.people, self.tile(x, y), capital)
        for nation in self.world.powers():
            reveal(self.world, nation.seat, [village.tile])
        return village

    def warriors(self, x=4, y=4, kind="braves"):
        unit = self.unit(kind, x, y, seat=self.people)
        unit.home = self.home.id
        return unit

    def guard(self, village):
        return raise_warriors(self.world, village)

    def regard(self, seat=0):
        return regard(self.world, self.people, seat)

    @property
    def alarm(self):
        return alarm_of(self.world, self.people, 0)

    def roll(self, *rolls):
        self.load_dice("peoples", *rolls)

    def elect(self, father):
        elect(self, father)


def elect(scenario, father):
    seat_father(scenario.world, 0, father)
    scenario.world.emit(FatherJoined(0, father))
    scenario.settle()
