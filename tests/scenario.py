"""Small worlds drawn as text, in which a test gives orders the way a player does."""

from functools import cache
from textwrap import dedent

from entrepot.core.dice import Dice
from entrepot.game.commands import apply, play_on
from entrepot.game.new_game import open_systems
from entrepot.kernel import World
from entrepot.kernel.checking import check
from entrepot.kernel.cursor import ORDERS, EndTurn, awaited
from entrepot.kernel.land import Map
from entrepot.kernel.reactions import react
from entrepot.kernel.state import Cursor, Options, saved_state
from entrepot.kernel.systems import installed
from entrepot.rivals.tasks import play_turn
from entrepot.rulesets.loader import load_rules, merge, rules_from, ruleset_tables
from entrepot.systems.congress.state import convene
from entrepot.systems.land.nations import add_power
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.workers import add_colonist, assign
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.odds import battle_effects
from entrepot.views.messages import message, worded

LEGEND = {
    "~": "ocean",
    "=": "sea_lane",
    ".": "plains",
    "p": "prairie",
    "g": "grassland",
    "s": "savannah",
    "d": "desert",
    "t": "tundra",
    "m": "marsh",
    "f": "mixed_forest",
    "c": "conifer_forest",
    "r": "rain_forest",
    "h": "hills",
    "^": "mountains",
    "*": "arctic",
}

COAST = """
    ~~~~~~~~~~~~==
    ~.......~~~~==
    ~.f.....~~~~==
    ~.......~~~~==
    ~.h.....~~~~==
    ~.......~~~~==
    ~.......~~~~==
    ~~~~~~~~~~~~==
"""

rules_of = cache(load_rules)


def draw(rules, drawing, wraps=False):
    rows = dedent(drawing).split()
    terrain = bytearray(rules.terrain_ids.index(LEGEND[sign]) for row in rows for sign in row)
    layers = [bytearray(len(terrain)) for _ in range(4)]
    return Map(len(rows[0]), len(rows), wraps, terrain, *layers)


class LoadedDice(Dice):
    """Gives the listed rolls, and after them the lowest."""

    def __init__(self, rolls):
        self.rolls = list(rolls)

    def roll(self, low, high):
        value = self.rolls.pop(0) if self.rolls else low
        assert low <= value <= max(low, high), f"{value} cannot come of roll({low}, {high})"
        return value


class Scenario:
    """Seat 0 is human and is giving orders. The map is explored and has no resources."""

    def __init__(
        self,
        drawing=COAST,
        *,
        ruleset="classic",
        mod=None,
        nations=("england", "france"),
        human=True,
        difficulty="conquistador",
        turn=0,
        seed=1,
        gold=0,
        explored=True,
        wraps=False,
        options=None,
        congress=False,
    ):
        rules = rules_of(ruleset)
        if mod:
            rules = rules_from(merge(ruleset_tables(ruleset), mod))
        state = saved_state()(
            seed, difficulty, draw(rules, drawing, wraps), options or Options(stories=False)
        )
        state.turn, state.cursor = turn, Cursor(0, ORDERS)
        self.world = world = World(state, rules)
        self.events = []
        lanes = [tile for tile in range(world.grid.size) if world.terrain(tile).high_seas]
        for seat, nation_id in enumerate(nations):
            nation = add_power(world, nation_id, human and seat == 0)
            nation.start = lanes[2 * seat % len(lanes)] if lanes else 0
            if not congress:
                # So far in arrears that no father is ever nominated.
                convene(self.world, nation.seat).bells = -1_000_000
            if explored:
                reveal(world, seat, range(world.grid.size))
        self.nation = world.nation(0)
        self.nation.gold = gold
        open_systems(world)

    def tile(self, x, y):
        return self.world.grid.tile(x, y)

    def land(self, name, columns=None):
        """Make these columns, or the whole map, part of one of the three lands."""
        for tile in range(self.world.grid.size):
            if columns is None or self.world.grid.xy(tile)[0] in columns:
                self.world.map.land[tile] = self.world.rules.land_ids.index(name)

    def mark(self, x, y, features=0, resource=""):
        """Add features or a resource to a tile, for all to see."""
        tile = self.tile(x, y)
        self.world.map.features[tile] |= features
        if resource:
            self.world.map.resource[tile] = self.world.rules.resource_ids.index(resource)
        for nation in self.world.state.nations:
            reveal(self.world, nation.seat, [tile])
        return tile

    def unit(self, type_id, x=None, y=None, *, seat=0, profession="", **cargo):
        """Without a place it stands in port."""
        tile = -1 if x is None else self.tile(x, y)
        unit = create_unit(self.world, seat, type_id, tile, profession)
        unit.cargo.update(cargo)
        return unit

    def colony(self, x, y, *, seat=0, people=1, buildings=(), **stock):
        """`people` is a number of free colonists or a list of professions. All farm."""
        colony = create_settlement(self.world, seat, self.tile(x, y))
        for building in buildings:
            add_building(self.world, colony, building)
        for profession in ["free_colonist"] * people if isinstance(people, int) else people:
            add_colonist(self.world, colony, profession)
        colony.stock.update(stock)
        return colony

    def employ(self, colony, *jobs):
        """Give the colonists these indoor jobs, in order; "" is none."""
        for colonist, job in zip(colony.colonists, jobs, strict=False):
            assign(self.world, colony, colonist, job)

    def load_dice(self, stream, *rolls):
        self.world.streams[stream] = LoadedDice(rolls)

    def refusal(self, command, seat=0):
        return check(self.world, seat, command)

    def do(self, command, seat=0):
        refusal = self.refusal(command, seat)
        assert refusal is None, refusal
        events = apply(self.world, seat, command)
        self.events += events
        return events

    def settle(self):
        """React to the events of a rule that the test called directly."""
        react(self.world)
        events = play_on(self.world)
        self.events += events
        return events

    def end_turn(self, turns=1):
        """Rivals do nothing but answer their questions. It stops early at a question for seat 0."""
        for _ in range(turns):
            self.do(EndTurn())
            while (seat := awaited(self.world)) > 0:
                if self.world.question(seat):
                    self.autoplay(seat)
                else:
                    self.do(EndTurn(), seat)
            if seat != 0 or self.world.question(0):
                return

    def autoplay(self, seat=0):
        """Let the computer play the seat's turn."""
        play_turn(self.world, seat, lambda command: self.do(command, seat))

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


ESSENTIAL = [name for name in rules_of("classic").systems if installed()[name].essential]


def battle_percents(world, seat, tile, enemy):
    sources = battle_effects(world, seat, tile, enemy)
    return {source.name: source.effects[0].amount for source in sources}


def told(world, seat, event):
    """The event in words, or "" if the seat is not told of it."""
    saved = message(world, seat, event)
    return worded(world, saved).text if saved else ""
