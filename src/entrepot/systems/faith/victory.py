"""The religious legacy and victory."""

from collections import Counter

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, World
from entrepot.systems.cities.legacies import claim_victory, complete_legacy
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.faith.believers import believer, creed_of, is_founder
from entrepot.systems.faith.congregations import creeds_of
from entrepot.systems.faith.events import ReligiousVictoryNears
from entrepot.systems.faith.rules import CreedId, FaithRules
from entrepot.systems.faith.state import Faith


def census(world: World) -> Counter[CreedId]:
    """The people of all settlements by religion, those with none included."""
    towns = (each for each in world.state.settlements.values() if each.colonists)
    return Counter([creed for town in towns for creed in creeds_of(world, town)])


def points(world: World, creed: CreedId, people: Counter[CreedId]) -> Breakdown:
    rules = world.of(FaithRules).victory
    members = world.of(Faith).religions[creed].members()
    beliefs = sum(len(believer(world, member).beliefs) for member in members)
    return Breakdown(
        {
            "share_of_the_world": 100 * people[creed] // max(1, people.total()),
            "beliefs_slotted": min(rules.per_belief * beliefs, rules.most_from_beliefs),
        }
    )


def standing(world: World, seat: Seat) -> Breakdown:
    """Only a founder has any."""
    if not is_founder(world, seat):
        return Breakdown()
    return points(world, creed_of(world, seat), census(world))


def judge_religions(world: World) -> None:
    rules, people = world.of(FaithRules).victory, census(world)
    for seat, record in world.of(Faith).believers.items():
        if not is_founder(world, seat):
            continue
        total = points(world, record.creed, people).total
        if total >= rules.legacy:
            complete_legacy(world, seat, "religious")
        can_win = "religious" in world.of(AgeRules).victories and world.turn > rules.from_turn
        holding = can_win and total >= rules.victory
        record.turns_held = record.turns_held + 1 if holding else 0
        if record.turns_held >= rules.turns:
            claim_victory(world, seat, "religious")
        elif record.turns_held == 1:
            world.emit(ReligiousVictoryNears(seat, record.creed, rules.turns - 1))
