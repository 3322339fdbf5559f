"""The score so far, and how the game ended."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.game.victory import score_of
from entrepot.kernel import Action, Breakdown, View, World, action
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
    confirm = "Retiring ends your game with the score as it stands. Retire now?"
    return ScoreView(
        score=points,
        rating=rating(world, points.total),
        difficulty=world.difficulty.name,
        last_year=final_year(world),
        retire=action(world, seat, "Retire", Retire(), confirm=confirm),
    )


def verdict(world: World, seat: Seat, ending: Ending) -> Judgement:
    """One who left while others played on has the ending of that day."""
    past = world.of(Independence)
    match past.departures.get(seat, "retired") if seat in past.last_scores else ending.cause:
        case "victory" if ending.winner == seat:
            text = (
                "The last of the Royal army has laid down its arms, and the Crown has no more to "
                "send. What began with one small ship is now a nation that governs itself."
            )
            return Judgement("Independence", text)
        case "victory":
            text = f"{world.nation(ending.winner).name} was first to win its independence."
            return Judgement("Outstripped", text)
        case "crushed":
            text = (
                "The Crown's flag flies over your harbours again. The Congress is dissolved, and "
                "those who signed its declaration have fled inland."
            )
            return Judgement("The rebellion is put down", text)
        case "dismissed":
            text = "The Crown has no use for a viceroy without a colony, and has called you home."
            return Judgement("Dismissed", text)
    revolution = world.of(Independence).rebellion_of(seat)
    if revolution and revolution.outcome == "won":  # a 1994 game may have been played on past it
        return Judgement("Independence", "You lay down your office in a free nation.")
    text = "You lay down your office, and leave the question of independence to those who follow."
    return Judgement("Retirement", text)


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
