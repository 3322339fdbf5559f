"""Proposals from other players."""

from entrepot.kernel import Action, Question, QuestionView, Seat, World, action, listed, name_of
from entrepot.systems.diplomacy.endeavours import AnswerEndeavour
from entrepot.systems.diplomacy.peace import AnswerPeaceDeal
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import EndeavourProposed, PeaceDealProposed, Terms


def word_proposal(world: World, question: Question) -> QuestionView | None:
    seat = question.seat
    match question:
        case EndeavourProposed():
            endeavour = world.rules.of(DiplomacyRules).endeavours[question.endeavour]
            title = endeavour.name
            about = "They would join your religion." if endeavour.converts else endeavour.about
            text = f"proposes an endeavour, at no cost to you. {about}"
            answers = _yes_or_no(world, seat, AnswerEndeavour)
            if not endeavour.converts:
                hint = "To any endeavour, from anyone. The Diplomacy screen takes this back."
                always = AnswerEndeavour(True, always=True)
                answers.append(action(world, seat, "Always agree", always, hint=hint))
        case PeaceDealProposed():
            title = "Terms of peace"
            offered, demanded = _terms(world, question.offered), _terms(world, question.demanded)
            text = f"proposes peace. They offer {offered}, and ask {demanded} of you."
            answers = _yes_or_no(world, seat, AnswerPeaceDeal)
        case _:
            return None
    return QuestionView(title, f"{world.nation(question.other).name} {text}", answers)


def _yes_or_no(
    world: World, seat: Seat, answer: type[AnswerEndeavour | AnswerPeaceDeal]
) -> list[Action]:
    return [
        action(world, seat, "Agree", answer(True)),
        action(world, seat, "Decline", answer(False)),
    ]


def _terms(world: World, terms: Terms) -> str:
    settlements = world.state.settlements
    items = [f"{terms.gold} gold"] if terms.gold else []
    items += [
        settlements[each].name if each in settlements else "a settlement that is no more"
        for each in terms.settlements
    ]
    items += [name_of(world, relic) for relic in terms.relics]
    return listed(items) or "nothing"
