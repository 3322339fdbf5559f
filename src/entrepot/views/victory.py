"""Everyone's progress toward each way to win."""

from entrepot.core.ids import Seat
from entrepot.game.conquest import capitals_held, capitals_needed
from entrepot.game.state import Chronicle
from entrepot.game.victory import ranking, score_of
from entrepot.kernel import Breakdown, Nation, View, World, text, translated
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import Commerce
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.victory import standing
from entrepot.systems.independence.state import Independence
from entrepot.views.history import History, history


class Runner(View):
    seat: Seat
    points: Breakdown
    note: str = ""


class Race(View):
    title: str
    icon: str
    terms: str
    goal: int
    """The length of each runner's bar."""
    runners: list[Runner]


class LegacyView(View):
    name: str
    about: str
    holders: list[Seat]


class VictoryView(View):
    summary: str
    races: list[Race]
    legacies: list[LegacyView]
    history: History
    ended: bool


def victory_view(world: World, seat: Seat) -> VictoryView:
    players = [nation for nation in ranking(world) if not nation.out]
    races = []
    victories = world.of(AgeRules).victories
    if world.uses("demand") and "economic" in victories:
        races.append(_economic_race(world, players))
    if world.uses("faith") and "religious" in victories:
        races.append(_religious_race(world, players))
    if "dominion" in victories:
        races.append(_dominion_race(world, seat, players))
    if world.of(AgeRules).last_turn:
        races.append(_score_race(world, seat, players))
    return VictoryView(
        summary=_summary(world, seat),
        races=races,
        legacies=[
            LegacyView(
                translated(world.rules, legacy.name),
                translated(world.rules, legacy.about),
                [n.seat for n in players if key in n.legacies],
            )
            for key, legacy in world.of(AgeRules).legacies.items()
        ],
        history=history(world, seat),
        ended=world.state.ending is not None,
    )


def _summary(world: World, seat: Seat) -> str:
    if world.state.ending:
        return text("news-game_ended")
    last_turn = world.of(AgeRules).last_turn
    if not last_turn:
        return _road_to_independence(world, seat)
    return text(
        "race-clock", turn=world.turn, last=last_turn, date=world.rules.calendar.date(last_turn)
    )


def _road_to_independence(world: World, seat: Seat) -> str:
    revolution = world.of(Independence).rebellion_of(seat)
    if revolution is None:
        return text("race-declare")
    if revolution.outcome == "won":
        return text("race-independent")
    return text("race-at-war")


def _by_points(runners: list[Runner]) -> list[Runner]:
    return sorted(runners, key=lambda runner: -runner.points.total)


def _held(turns: int, needed: int) -> str:
    return text("race-held", turns=turns, needed=needed) if turns else ""


def _economic_race(world: World, players: list[Nation]) -> Race:
    rules = world.of(DemandRules)
    runners = []
    for nation in players:
        by_land = Breakdown()
        for land, _ in monopolies_of(world, nation.seat):
            by_land.add(land, 1)
        streak = world.of(Commerce).victory_turns.get(nation.seat, 0)
        runners.append(Runner(nation.seat, by_land, _held(streak, rules.victory_turns)))
    terms = text(
        "race-economic-terms",
        monopolies=rules.victory_monopolies,
        turns=rules.victory_turns,
        legacy=rules.legacy_monopolies,
    )
    return Race(
        text("race-economic"), "monopoly", terms, rules.victory_monopolies, _by_points(runners)
    )


def _religious_race(world: World, players: list[Nation]) -> Race:
    rules = world.of(FaithRules).victory
    runners = []
    for nation in players:
        believer = world.of(Faith).believers.get(nation.seat)
        note = _held(believer.turns_held if believer else 0, rules.turns)
        runners.append(Runner(nation.seat, standing(world, nation.seat), note))
    terms = text(
        "race-religious-terms",
        points=rules.victory,
        turns=rules.turns,
        first=rules.from_turn,
        legacy=rules.legacy,
    )
    return Race(text("race-religious"), "faith", terms, rules.victory, _by_points(runners))


def _capitals(world: World, seat: Seat, holder: Seat) -> Breakdown:
    held, charted = Breakdown(), world.nation(seat).chart.sites
    for capital in capitals_held(world, holder):
        is_known = holder == seat or capital.tile in charted
        held.add(capital.name if is_known else "not_on_your_chart", 1)
    return held


def _dominion_race(world: World, seat: Seat, players: list[Nation]) -> Race:
    turns, streaks = world.of(AgeRules).dominion_turns, world.of(Chronicle).dominion_turns
    runners = [
        Runner(
            nation.seat,
            _capitals(world, seat, nation.seat),
            _held(streaks.get(nation.seat, 0), turns),
        )
        for nation in players
    ]
    terms = text("race-dominion-terms", capitals=capitals_needed(world), turns=turns)
    return Race(text("race-dominion"), "war", terms, capitals_needed(world), _by_points(runners))


def _score_race(world: World, seat: Seat, players: list[Nation]) -> Race:
    rules = world.of(AgeRules)
    runners = []
    for nation in players:
        points = score_of(world, nation.seat)
        if nation.seat != seat and not world.state.ending:
            hidden = points.parts.pop("population") + points.parts.pop("treasury")
            points.add("population_and_treasury", hidden)
        runners.append(Runner(nation.seat, points))
    terms = text(
        "race-score-terms", turn=rules.last_turn, about=translated(world.rules, rules.about)
    )
    best = max((runner.points.total for runner in runners), default=0)
    return Race(text("race-score"), "score", terms, best, runners)
