"""The score so far, and how the game ended."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.game.victory import score_of
from entrepot.kernel import Action, Breakdown, View, World, action, say, text, translated
from entrepot.kernel.state import Ending
from entrepot.systems.independence.endings import Retire, final_year
from entrepot.systems.independence.score import rating
from entrepot.systems.independence.state import Independence
from entrepot.systems.settlements.census import population


class Judgement(View):
    title: str
    text: str


class ScoreView(View):
    score: Breakdown
    rating: int
    difficulty: str
    last_year: int
    retire: Action


def score_view(world: World, seat: Seat) -> ScoreView:
    points = score_of(world, seat)
    confirm = text("verdict-retire-warning")
    return ScoreView(
        score=points,
        rating=rating(world, points.total),
        difficulty=translated(world.rules, world.difficulty.name),
        last_year=final_year(world),
        retire=action(world, seat, text("verdict-retire"), Retire(), confirm=confirm),
    )


def verdict(world: World, seat: Seat, ending: Ending) -> Judgement:
    """One who left while others played on has the ending of that day."""
    past = world.of(Independence)
    match past.departures.get(seat, "retired") if seat in past.last_scores else ending.cause:
        case "victory" if ending.winner == seat:
            said = text("verdict-victory")
            return Judgement(text("verdict-victory-title"), said)
        case "victory":
            said = say(world, "verdict-outstripped", winner=ending.winner)
            return Judgement(text("verdict-outstripped-title"), said)
        case "crushed":
            said = text("verdict-crushed")
            return Judgement(text("verdict-crushed-title"), said)
        case "dismissed":
            said = text("verdict-dismissed")
            return Judgement(text("verdict-dismissed-title"), said)
    revolution = world.of(Independence).rebellion_of(seat)
    if revolution and revolution.outcome == "won":  # a 1994 game may have been played on past it
        return Judgement(text("verdict-victory-title"), text("verdict-retired-free"))
    said = text("verdict-retired")
    return Judgement(text("verdict-retired-title"), said)


class StandingView(View):
    gold: int
    population: int
    settlements: int
    score: int
    ending: str | None
    winner: str | None


def standing_view(world: World, seat: Seat) -> StandingView:
    ending = world.state.ending
    return StandingView(
        world.nation(seat).gold,
        population(world, seat),
        len(world.colonies_of(seat)),
        score_of(world, seat).total,
        ending.kind if ending else None,
        world.nation(ending.winner).id if ending and ending.winner != NOBODY else None,
    )
