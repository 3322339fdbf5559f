"""Proposals from other players."""

from entrepot.model.base import Question
from entrepot.model.diplomacy import EndeavourProposed, PeaceDealProposed, Terms
from entrepot.model.world import World
from entrepot.systems.diplomacy.endeavours import AnswerEndeavour
from entrepot.systems.diplomacy.peace import AnswerPeaceDeal
from entrepot.views.common import QuestionView, action
from entrepot.views.words import listed, name_of


def word_proposal(world: World, question: Question) -> QuestionView | None:
    answer: type[AnswerEndeavour | AnswerPeaceDeal]
    match question:
        case EndeavourProposed():
            endeavour = world.rules.diplomacy.endeavours[question.endeavour]
            title, answer = endeavour.name, AnswerEndeavour
            about = "They would join your religion." if endeavour.converts else endeavour.about
            text = f"proposes an endeavour, at no cost to you. {about}"
        case PeaceDealProposed():
            title, answer = "Terms of peace", AnswerPeaceDeal
            offered, demanded = _terms(world, question.offered), _terms(world, question.demanded)
            text = f"proposes peace. They offer {offered}, and ask {demanded} of you."
        case _:
            return None
    return QuestionView(
        title,
        f"{world.nation(question.other).name} {text}",
        [
            action(world, question.seat, "Agree", answer(True)),
            action(world, question.seat, "Decline", answer(False)),
        ],
    )


def _terms(world: World, terms: Terms) -> str:
    settlements = world.state.settlements
    items = [f"{terms.gold} gold"] if terms.gold else []
    items += [
        settlements[each].name if each in settlements else "a settlement that is no more"
        for each in terms.settlements
    ]
    items += [name_of(world, relic) for relic in terms.relics]
    return listed(items) or "nothing"
