"""The score, and how an age ends when no monopolist or faith has ended it sooner."""

from entrepot.core.ids import Seat
from entrepot.game.state import Chronicle
from entrepot.kernel import Breakdown, Nation, World
from entrepot.kernel.cursor import end_game
from entrepot.kernel.state import Ending
from entrepot.systems.cities.events import NationFell
from entrepot.systems.cities.legacies import further_points
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.independence.rivals import withdraw_nation
from entrepot.systems.independence.score import final_score, score
from entrepot.systems.independence.state import Independence
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.roster import remove_settlement


def score_of(world: World, seat: Seat) -> Breakdown:
    """The age's score where the ruleset has an age, else the classic one."""
    rules, nation = world.of(AgeRules), world.nation(seat)
    if not rules.last_turn:
        points = score(world, seat)
        points.become("on_leaving", final_score(world, seat))
        return points
    return Breakdown(
        {
            "population": population(world, seat),
            "legacies": rules.legacy_points * len(nation.legacies),
            "monopolies": rules.monopoly_points * len(monopolies_of(world, seat)),
            "treasury": min(rules.most_gold_points, nation.gold // rules.gold_per_point),
            **dict(further_points(world, seat)),
        }
    )


def players(world: World) -> list[Nation]:
    """In the game or out of it."""
    return [nation for nation in world.state.nations if nation.kind == "power"]


def is_beaten(world: World, nation: Nation) -> bool:
    """A game that ends in defeat leaves its last human in it, though beaten."""
    ending, rebellion = world.state.ending, world.of(Independence).rebellion_of(nation.seat)
    if rebellion and rebellion.outcome == "lost":
        return True
    return bool(
        ending and ending.kind == "defeat" and nation.controller == "person" and not nation.out
    )


def ranking(world: World) -> list[Nation]:
    """The best first, then those who are out, then the beaten. A tie goes by seat."""
    return sorted(
        players(world),
        key=lambda each: (is_beaten(world, each), each.out, -score_of(world, each.seat).total),
    )


def drop_the_fallen(world: World) -> None:
    """In an age, a player is out with no settlement left. Any game ends with its last person."""
    for nation in world.powers() if world.of(AgeRules).last_turn else ():
        if not world.colonies_of(nation.seat) and _has_had_a_settlement(world, nation):
            world.emit(NationFell(nation.seat))
            for outpost in list(world.settlements_of(nation.seat)):
                remove_settlement(world, outpost, "abandoned")
            withdraw_nation(world, nation.seat)
    humans = [nation for nation in world.state.nations if nation.controller == "person"]
    if humans and all(nation.out for nation in humans):
        cause = world.of(Independence).departures.get(humans[-1].seat, "fallen")
        end_game(world, Ending("score" if cause == "retired" else "defeat", cause=cause))


def _has_had_a_settlement(world: World, nation: Nation) -> bool:
    marks = world.of(Chronicle).marks
    return bool(nation.capital) or any(m.seat == nation.seat and not m.outpost for m in marks)


def close_the_age(world: World) -> None:
    if 0 < world.of(AgeRules).last_turn <= world.turn and world.powers():
        end_game(world, Ending(world.of(AgeRules).ending, ranking(world)[0].seat, "calendar"))
