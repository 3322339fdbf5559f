"""Plays seeded games and reports how the computer did, how they ended and how even turns were.

python -m benchmarks.games RULESET [--games N] [--seed S] [--turns T] [--all-computer] [--mixed]
"""

import argparse
import statistics
import sys
import traceback
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from time import process_time

from scipy.stats import binomtest

from entrepot.core.ids import NOBODY
from entrepot.game.commands import play_on
from entrepot.game.conquest import capitals_held
from entrepot.game.new_game import new_game
from entrepot.game.next_age import bar_to_next_age, next_age
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.kernel import Event, World
from entrepot.kernel.base import tag_of
from entrepot.lab.results import PROMISED_EVENTS
from entrepot.rulesets.loader import load_rules
from entrepot.systems.crises.events import CrisisBegan
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.faith.congregations import centre_count
from entrepot.systems.faith.conversion import pressure_count, result
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.modern.factories import industry_of
from entrepot.systems.modern.wager import better_half
from entrepot.systems.settlements.census import colonists
from entrepot.systems.war.events import SettlementCaptured

CENSUS_TURN = 345
FOOTHOLD_TURN = 40
LEGACY_MONOPOLIES = 8
WINDOW = 50
HOARD_TURN, HOARD_OF_GOLD, HOARD_OF_INFLUENCE = 150, 10_000, 500
CLASSIC_NATIONS = ("england", "france", "spain", "netherlands")


@dataclass
class Game:
    seed: int
    turn: int = 0
    ending: str = ""
    winner: str = ""
    error: str = ""
    nations: list[str] = field(default_factory=list)
    plagued: list[str] = field(default_factory=list)
    events: Counter[str] = field(default_factory=Counter)
    first: dict[tuple[str, int], int] = field(default_factory=dict)
    """The turn on which each kind of event first came to each seat."""
    cpu_ms: list[float] = field(default_factory=list)
    census: list[int] = field(default_factory=list)
    footholds: list[bool] = field(default_factory=list)
    most_monopolies: list[int] = field(default_factory=list)
    conversions: list[float] = field(default_factory=list)
    """For each turn, per settlement."""
    crisis: str = ""
    wars: list[str] = field(default_factory=list)
    """How each war of independence came out."""
    had_luxuries: bool = False
    had_land_pressure: bool = False
    people: int = 0
    ruins: int = 0
    industry: list[int] = field(default_factory=list)
    hoards: list[tuple[int, int]] = field(default_factory=list)
    """Each player's gold and influence, late in the age."""
    has_early_conquest: bool = False
    most_capitals: int = 0
    wagers: list[tuple[str, str | None]] = field(default_factory=list)
    """For each realm that split: the outlook's favourite, and the half that did better."""

    @property
    def worst_spike(self) -> float:
        """The slowest turn, as a multiple of the median of the turns around it."""
        times = self.cpu_ms
        slowest = times.index(max(times))
        start = max(0, min(slowest - WINDOW // 2, len(times) - WINDOW))
        return times[slowest] / statistics.median(times[start : start + WINDOW])


def play(options: argparse.Namespace, seed: int) -> Game:
    rules = load_rules(options.ruleset)
    setup = Setup(seed, options.difficulty, humans=[] if options.all_computer else None)
    if options.mixed:
        difficulties, sizes = list(rules.difficulties), list(rules.worldgen.sizes)
        setup.difficulty = difficulties[seed % len(difficulties)]
        setup.size = sizes[seed % len(sizes)]
    game = Game(seed)
    try:
        _watch(game, new_game(rules, setup), options.turns, seed < options.seed + options.modern)
    except Exception:
        game.error = traceback.format_exc()
    ending = f"{game.ending} {game.winner}".strip()
    print(f"seed {seed}: turn {game.turn} {ending} {game.wars} {game.error}", file=sys.stderr)
    return game


def _watch(game: Game, world: World, turns: int | None, modern: bool) -> None:
    def listen(events: list[Event]) -> None:
        for event in events:
            game.events[tag_of(event)] += 1
            if isinstance(event, CrisisBegan):
                game.crisis = event.crisis
            if isinstance(event, SettlementCaptured) and not game.crisis:
                sides = {world.nation(seat).kind for seat in (event.seat, event.other)}
                game.has_early_conquest |= sides == {"power"}
            game.first.setdefault((tag_of(event), event.seat), world.turn)

    players = world.powers()
    game.nations = [nation.id for nation in players]
    plague_land = world.state.geography.plague_land
    game.plagued = [n.id for n in players if plague_land and n.homeland == plague_land]
    runner = GameRunner(world, listen)
    while not world.state.ending and world.turn != turns:
        began, converted = process_time(), game.events["settlement_converted"]
        runner.play_round()
        game.cpu_ms.append(1000 * (process_time() - began))
        runner.journal.clear()
        game.turn = world.turn
        towns = sum(town.kind == "colony" for town in world.state.settlements.values())
        game.conversions.append((game.events["settlement_converted"] - converted) / max(1, towns))
        # In classic a person's declaration takes the rivals out of the game.
        if world.turn <= CENSUS_TURN and not world.state.independence.revolutions:
            rivals = (n.seat for n in world.powers() if n.controller == "computer")
            game.census = [colonists(world, seat) for seat in rivals]
        if world.turn == HOARD_TURN:
            game.hoards = [(nation.gold, nation.influence) for nation in world.powers()]
        if world.uses("demand"):
            game.most_monopolies.append(max(len(monopolies_of(world, n.seat)) for n in players))
            lands = world.state.commerce.lands.values()
            game.had_luxuries |= any(land.luxury_happiness for land in lands)
            game.had_land_pressure = game.had_land_pressure or _land_changes_pressure(world)
        if world.uses("cities"):
            held = (len(capitals_held(world, nation.seat)) for nation in world.powers())
            game.most_capitals = max(game.most_capitals, *held)
        if world.uses("cities") and world.turn == FOOTHOLD_TURN:
            game.footholds = [_has_foothold(world, nation.seat) for nation in players]
    game.wars = [war.outcome for war in world.state.independence.revolutions]
    if ending := world.state.ending:
        game.ending = ending.kind
        if ending.winner != NOBODY:
            game.winner = civilization_of(world, ending.winner)
    game.people = sum(town.population for town in world.state.settlements.values())
    game.ruins = sum(len(town.city.ruins) for town in world.state.settlements.values())
    if modern and not bar_to_next_age(world):
        runner.world = world = next_age(world)
        listen(play_on(world))
        while not world.state.ending:
            runner.play_round()
        game.industry = [industry_of(world, nation.seat) for nation in world.powers()]
        wagers = world.state.colonial_wars.wagers.items()
        game.wagers = [(wager.favourite, better_half(world, seat)) for seat, wager in wagers]


def _land_changes_pressure(world: World) -> bool:
    around, rules = Surroundings(world), world.of(FaithRules).conversion
    for town in world.state.settlements.values():
        routes = map(around.sent_by, around.partners(town))
        alone = pressure_count(rules, centre_count(world, town), routes, [])
        if result(alone) != result(around.count(town)):
            return True
    return False


def _has_foothold(world: World, seat: int) -> bool:
    held = world.settlements_of(seat)
    return any(world.map.land[s.tile] and not world.is_home(seat, s.tile) for s in held)


def _share(flags: Iterable[bool]) -> str:
    counted = list(flags)
    return f"{sum(counted)} of {len(counted)}"


def _all_by(game: Game, kind: str, turn: int) -> bool:
    return all(game.first.get((kind, seat), turn + 1) <= turn for seat in range(len(game.nations)))


def report(games: list[Game]) -> None:
    print("errors:", [game.seed for game in games if game.error])
    games = [game for game in games if not game.error]
    print("endings:", dict(Counter(game.ending or "stopped" for game in games)))
    print("earliest ending: turn", min(game.turn for game in games))
    print("wars of independence:", dict(Counter(war for game in games for war in game.wars)))
    print("median turn, ms:", round(statistics.median(t for g in games for t in g.cpu_ms), 1))
    print("slowest turn over its neighbours:", sorted(round(g.worst_spike, 1) for g in games))
    if any(game.footholds for game in games):
        _report_three_lands(games)
    else:
        print(
            "all had a colony by 15:", _share(_all_by(g, "settlement_founded", 15) for g in games)
        )
        print("all had sold by 40:", _share(_all_by(g, "port_sale", 40) for g in games))
        census = [people for game in games for people in game.census]
        print(f"median computer nation by turn {CENSUS_TURN}:", statistics.median(census or [0]))
    kinds = Counter(kind for game in games for kind in game.events)
    promised = {kind: kinds[kind] for kind in PROMISED_EVENTS.split()}
    print(
        "games with each event, if not all:", {k: n for k, n in promised.items() if n < len(games)}
    )


def _report_three_lands(games: list[Game]) -> None:
    print(f"foothold by {FOOTHOLD_TURN}:", _share(held for g in games for held in g.footholds))
    leads = [g.most_monopolies[80:150] or [0] for g in games]
    for measure in (max, statistics.median):
        held = _share(measure(lead) >= LEGACY_MONOPOLIES for lead in leads)
        print(f"leader's {measure.__name__} is {LEGACY_MONOPOLIES} or more, turns 80 to 150:", held)
    print("luxuries gave happiness:", _share(game.had_luxuries for game in games))
    print("a land connection changed a pressure:", _share(g.had_land_pressure for g in games))
    for figure in ("people", "ruins"):
        print(f"median {figure} at the end:", statistics.median(getattr(g, figure) for g in games))
    if wagers := [wager for game in games for wager in game.wagers]:
        print("the half that did better:", dict(Counter(better for _, better in wagers)))
        print("it was the outlook's favourite:", _share(a == b for a, b in wagers if b))
        print("industry:", [sorted(game.industry, reverse=True) for game in games])
    print("crises:", dict(Counter(game.crisis for game in games)))
    spans = (slice(-2 * WINDOW, -WINDOW), slice(-WINDOW, None))
    rates = [round(statistics.mean(sum(g.conversions[span]) for g in games), 2) for span in spans]
    print(f"conversions per settlement in the last two spans of {WINDOW} turns:", rates)
    print("a conquest before the crisis:", _share(game.has_early_conquest for game in games))
    print("most first capitals in one hand:", dict(Counter(game.most_capitals for game in games)))
    hoards = [hoard for game in games for hoard in game.hoards]
    spent = (gold < HOARD_OF_GOLD and sway < HOARD_OF_INFLUENCE for gold, sway in hoards)
    print(f"no hoard on turn {HOARD_TURN}:", _share(spent))
    starts = [(n, g.winner == n) for g in games for n in g.nations if n not in g.plagued]
    for nation in sorted({nation for nation, _ in starts}):
        won = [won for each, won in starts if each == nation]
        low, high = binomtest(sum(won), len(won)).proportion_ci()
        print(f"  {nation} won {_share(won)} starts: {low:.0%} to {high:.0%}")
    print("the classic nations won:", _share(won for n, won in starts if n in CLASSIC_NATIONS))
    print("the rest won:", _share(won for n, won in starts if n not in CLASSIC_NATIONS))
    print("the plague's survivor won:", _share(game.winner in game.plagued for game in games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--difficulty", default="conquistador")
    parser.add_argument("--all-computer", action="store_true")
    parser.add_argument(
        "--modern", type=int, default=0, metavar="N", help="play N games on through the modern age"
    )
    parser.add_argument(
        "--mixed", action="store_true", help="go through all difficulties and sizes"
    )
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        report(list(pool.map(partial(play, options), seeds)))


if __name__ == "__main__":
    main()
