"""A small game in which France, the human seat, has known prices in a quiet market."""

from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.kernel.state import Options
from entrepot.systems.europe.market import bid, port_of
from entrepot.systems.europe.mercenaries import AnswerMercenaries
from entrepot.systems.europe.state import Quote
from tests.scenario import Scenario

FINISHED = ("rum", "cigars", "cloth", "coats")


class HomePort(Scenario):
    """Prices are at their lowest start and finished goods at 12, unless `prices` says otherwise.

    The coast is column 7, and the high seas are columns 12 and 13.
    """

    def __init__(self, *drawing, tax=0, prices=None, mended=(), cheats=False, **settings):
        options = Options(cheats=cheats, quirks=dict.fromkeys(mended, False))
        settings.setdefault("nations", ("france", "spain"))
        super().__init__(*drawing, options=options, **settings)
        europe, goods = self.world.state.europe, self.world.rules.goods
        start = {good: 12 if good in FINISHED else row.start[0] for good, row in goods.items()}
        for port in europe.ports.values():
            port.quotes = {good: Quote(price) for good, price in (start | (prices or {})).items()}
        self.memory = europe.memory[""] = dict.fromkeys(goods, 800)
        self.port = port_of(self.world, 0)
        self.nation.tax = tax

    def bid(self, good, seat=0):
        return bid(self.world, seat, good)

    def counter(self, good, seat=0):
        return port_of(self.world, seat).quotes[good].counter

    def town(self, x=7, y=3, **settings):
        """A coastal colony with food to last."""
        return self.colony(x, y, **{"food": 50, **settings})

    def go_to_war(self, other=1, stance="war"):
        self.nation.stances[other] = self.world.nation(other).stances[0] = stance

    def play_round(self, seat, turns):
        """Let everyone end their turns, until it is this seat's again so many turns on."""
        goal = self.world.turn + turns
        while (self.world.turn, awaited(self.world)) != (goal, seat):
            now = awaited(self.world)
            if self.world.question(now):
                self.do(AnswerMercenaries(accept=False), now)
            else:
                self.do(EndTurn(), now)
