"""The Congress: who sits, who is sought, and who may yet stand."""

from typing import Literal

from entrepot.core.ids import Seat
from entrepot.core.texts import capitalised, word
from entrepot.kernel import (
    BELLS,
    Breakdown,
    QuestionView,
    View,
    World,
    action,
    name_of,
    text,
    translated,
)
from entrepot.systems.congress.elections import ChooseFather, father_cost, in_session, standing
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.rules import CongressRules, Father
from entrepot.systems.congress.state import FatherChoice, congress_of
from entrepot.systems.settlements.rehearsal import Rehearsal, rehearsal
from entrepot.systems.settlements.views.outlook import turns_after_next


class FatherCard(View):
    id: str
    name: str
    about: str
    status: Literal["seated", "sought", "waiting"]
    chance: int
    """Of being the next candidate of this category, in percent."""


class FatherCategory(View):
    id: str
    name: str
    fathers: list[FatherCard]


class CongressView(View):
    in_session: bool
    sought: FatherCard | None
    bells: int
    cost: Breakdown
    income: Breakdown
    turns: int | None
    seated: int
    categories: list[FatherCategory]


def congress_view(world: World, seat: Seat) -> CongressView:
    congress = congress_of(world, seat)
    rehearsed = rehearsal(world, seat)
    income = rehearsed.made(BELLS)
    categories = [_category(world, seat, each) for each in world.of(CongressRules).categories]
    cards = [card for category in categories for card in category.fathers]
    return CongressView(
        in_session=in_session(world, seat),
        sought=next((card for card in cards if card.status == "sought"), None),
        bells=congress.bells,
        cost=father_cost(world, seat),
        income=income,
        turns=_turns_to_a_father(rehearsed, income.total),
        seated=len(congress.fathers),
        categories=categories,
    )


def _turns_to_a_father(rehearsed: Rehearsal, bells: int) -> int | None:
    if rehearsed.happened(FatherJoined):
        return 1
    world, seat = rehearsed.after, rehearsed.seat
    missing = father_cost(world, seat).total - congress_of(world, seat).bells
    return turns_after_next(missing, bells) if in_session(world, seat) else None


def _category(world: World, seat: Seat, category: str) -> FatherCategory:
    congress = congress_of(world, seat)
    weights = standing(world, seat, category)
    weights.pop(congress.sought, None)
    cards = []
    for id, father in world.rules.table(Father).items():
        if father.category == category:
            chance = 100 * weights.get(id, 0) // max(1, sum(weights.values()))
            about = translated(world.rules, father.about)
            card = FatherCard(id, name_of(world, id), about, "waiting", chance)
            if id in congress.fathers:
                card.status = "seated"
            elif id == congress.sought:
                card.status = "sought"
            cards.append(card)
    return FatherCategory(category, capitalised(word(category)), cards)


def word_question(world: World, question: FatherChoice) -> QuestionView:
    actions = []
    for number, id in enumerate(question.candidates, 1):
        father = world.rules.table(Father)[id]
        label = f"{name_of(world, id)} ({word(father.category)})"
        about = translated(world.rules, father.about)
        actions.append(
            action(world, question.seat, label, ChooseFather(id), hint=about, key=str(number))
        )
    cost = father_cost(world, question.seat).total
    said = text("congress-choice", bells=cost)
    return QuestionView(text("congress-title"), said, actions)
