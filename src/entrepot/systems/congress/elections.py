"""Who stands for the Congress, what a seat costs, and how a father joins."""

from bisect import bisect_right

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Breakdown, Refusal, World, plus_percent
from entrepot.kernel.refusals import Unknown
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.rules import CongressRules, Father
from entrepot.systems.congress.state import FatherChoice, congress_of, convene


def in_session(world: World, seat: Seat) -> bool:
    nation = world.nation(seat)
    return nation.kind == "power" and not nation.has_declared


def father_cost(world: World, seat: Seat) -> Breakdown:
    """The bells that the next father needs."""
    rules, nation = world.of(CongressRules), world.nation(seat)
    seated = len(congress_of(world, seat).fathers)
    each = (rules.human_cost if nation.unaided else rules.computer_cost)[world.level]
    cost = Breakdown({"base": each + 1})
    cost.add("fathers_already_seated", seated * each)
    for year in rules.dearer_in:
        if world.year >= year:
            each = plus_percent(each, rules.dearer_percent)
    cost.become("the_passing_years", (seated + 1) * each + 1)
    if not seated:
        cost.become("the_first_father", cost.total * rules.first_percent // 100)
    return cost


def standing(world: World, seat: Seat, category: str) -> dict[str, int]:
    """Those who may be drawn in a category in this era, with their weights."""
    era = bisect_right(world.of(CongressRules).eras_from, world.year)
    seated = congress_of(world, seat).fathers
    return {
        id: weight
        for id, father in world.rules.table(Father).items()
        if father.category == category and id not in seated
        if (weight := father.weights[min(era, len(father.weights) - 1)])
    }


def nominate(world: World, seat: Seat) -> None:
    """Once bells are rung and nobody is sought, draw a candidate from each category."""
    congress = congress_of(world, seat)
    if congress.sought or congress.bells <= 0 or not in_session(world, seat):
        return
    if world.turn < world.of(CongressRules).first_session_turn:
        return
    fields = [standing(world, seat, category) for category in world.of(CongressRules).categories]
    if candidates := [world.dice("congress").weighted(field) for field in fields if field]:
        world.ask(FatherChoice(seat, candidates))


def credit_bells(world: World, seat: Seat, bells: int) -> None:
    if not in_session(world, seat):
        return
    congress = convene(world, seat)
    congress.bells += bells
    if congress.sought and congress.bells >= father_cost(world, seat).total:
        father, congress.sought, congress.bells = congress.sought, "", 0
        seat_father(world, seat, father)
        world.emit(FatherJoined(seat, father))


def seat_father(world: World, seat: Seat, father: str) -> None:
    """With the lasting effects. What is done once is the reaction to `FatherJoined`."""
    nation = world.nation(seat)
    convene(world, seat).fathers.append(father)
    world.grant(nation, f"fathers.{father}")


class ChooseFather(Answer[FatherChoice], frozen=True):
    """Work toward one of the candidates. The choice is final."""

    father: str

    def objection(self, world: World, seat: Seat, choice: FatherChoice) -> Refusal | None:
        return None if self.father in choice.candidates else Unknown("candidate", self.father)

    def settle(self, world: World, seat: Seat, _: FatherChoice) -> None:
        convene(world, seat).sought = self.father
