"""A newcomer who does what the guide says and nothing else, through the public API."""

from collections import Counter
from dataclasses import dataclass, field

import entrepot

MOST_TURNS = 150
MOST_ORDERS_A_TURN = 30
PATIENCE = 3
"""The turns for which an automated unit may not stand without a reason."""


@dataclass
class Course:
    turn: int | None = None
    """Of the first sale, or of the first distant good at home."""
    faults: list[str] = field(default_factory=list)
    steps: list[tuple[int, str, str]] = field(default_factory=list)


def first_allowed(actions):
    return next((action for action in actions if not action["refusal"]), None)


def has_arrived(world, news):
    """Judged from the news and the stores, and not by the guide's own idea of success."""
    if not world.uses("cities"):
        return any(message["kind"] == "port_sale" for message in news)
    home = world.nation(0).homeland
    goods = [good for good, ware in world.rules.wares.items() if ware.land not in ("", home)]
    cities = [city for city in world.colonies_of(0) if world.is_home(0, city.tile)]
    trade = world.state.commerce.lands.get(home)
    sold = [good for good, m in trade.markets.items() if 0 in m.rounds[-1].sales] if trade else []
    return any(good in sold or any(city.stock.get(good) for city in cities) for good in goods)


class Watch:
    """Counts the turns on end that each automated unit has stood without saying why."""

    def __init__(self, game):
        self.game, self.places, self.stood = game, {}, Counter()

    def unexplained(self):
        for unit in self.game._game.world.units_of(0):
            card = self.game.view("unit", unit=unit.id) if unit.automation else None
            has_reason = card and (card["hitch"] or unit.work or unit.repair)
            stands = card and not has_reason and self.places.get(unit.id) == unit.tile
            self.stood[unit.id] = self.stood[unit.id] + 1 if stands else 0
            self.places[unit.id] = unit.tile
            if self.stood[unit.id] == PATIENCE:
                yield f"turn {self.game.turn}: a {unit.type} ({unit.automation}) stands unexplained"


def follow_the_guide(ruleset, seed, nation=None, turns_after=0):
    """Lessons with no order are read and put away. A question gets its first allowed answer."""
    game = entrepot.new_game(ruleset, seed=seed, nation=nation)
    course, watch, given, read = Course(), Watch(game), Counter(), set()
    watched = game.turn
    while not game.ending and game.turn < (
        course.turn + turns_after if course.turn else MOST_TURNS
    ):
        turn = game.turn
        if question := game.view("question"):
            command = first_allowed(question["actions"])["command"]
        elif course.turn:
            command = {"do": "end_turn"}
        else:
            lesson = next((each for each in game.view("guide") if each["id"] not in read), None)
            if lesson is None:
                course.faults.append(f"turn {turn}: the guide is silent")
                break
            if (order := first_allowed(lesson["actions"])) is None:
                read.add(lesson["id"])
                continue
            course.steps.append((turn, lesson["title"], lesson["text"]))
            command = order["command"]
        given[turn] += 1
        if given[turn] > MOST_ORDERS_A_TURN:
            course.faults.append(f"turn {turn}: the guide goes round in a circle")
            break
        news = game.apply(command)
        if not course.turn and has_arrived(game._game.world, news):
            course.turn = game.turn
        # A question can stop a turn before its units have moved.
        if game.turn != watched and not game.view("question"):
            course.faults += watch.unexplained()
            watched = game.turn
    if not course.turn:
        course.faults.append(f"turn {game.turn}: not there yet; last told {course.steps[-1:]}")
    return course
