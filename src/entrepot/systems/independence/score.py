"""The score, and the rating that ranks it across difficulties."""

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, World
from entrepot.systems.congress.state import congress_of
from entrepot.systems.independence.rules import ScoreRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.settlements.census import professions


def score(world: World, seat: Seat) -> Breakdown:
    rules, nation = world.of(ScoreRules), world.nation(seat)
    revolution = world.of(Independence).rebellion_of(seat)
    people = professions(world, seat)
    if revolution:
        occupied = world.colonies_of(revolution.crown)
        people += [each.profession for colony in occupied for each in colony.colonists]
    razed = sum(
        natives.regards[seat].razed
        for natives in world.of(Peoples).nations.values()
        if seat in natives.regards
    )
    points = Breakdown()
    points.add("colonists", sum(rules.unskilled.get(each, rules.specialist) for each in people))
    points.add("founding_fathers", rules.father * len(congress_of(world, seat).fathers))
    points.add("treasury", nation.gold // rules.gold_per_point)
    points.add("rebel_sentiment", nation.rebel_percent)
    points.add("villages_destroyed", rules.village_destroyed.at(world.level) * razed)
    if revolution is None:
        return points
    bells = revolution.bells_with_ally // rules.bells_per_point
    points.add("bells_since_the_ally_joined", min(rules.most_for_bells, bells))
    if revolution.outcome == "won":
        years_early = max(0, rules.early_before_year - revolution.year)
        points.add("early_revolution", rules.per_early_year * years_early)
        parts = rules.victory_parts
        bonus = parts >> len(world.of(Independence).freed)
        points.become("independence", points.total * (parts + bonus) // parts)
    return points


def final_score(world: World, seat: Seat) -> int:
    """A human who has left the game keeps the score that it had then."""
    kept = world.of(Independence).last_scores.get(seat)
    return score(world, seat).total if kept is None else kept


def rating(world: World, points: int) -> int:
    table = world.of(ScoreRules).rating_per_thousand
    return points * table[min(world.level, len(table) - 1)] // 1000
