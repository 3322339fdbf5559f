"""Proposals from other players."""

from entrepot.kernel import QuestionView, World, action
from entrepot.systems.diplomacy.endeavours import AnswerEndeavour
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import EndeavourProposed


def word_proposal(world: World, question: EndeavourProposed) -> QuestionView:
    seat, proposer = question.seat, world.nation(question.other).name
    endeavour = world.of(DiplomacyRules).endeavours[question.endeavour]
    about = "They would join your religion." if endeavour.converts else endeavour.about
    answers = [
        action(world, seat, "Agree", AnswerEndeavour(True)),
        action(world, seat, "Decline", AnswerEndeavour(False)),
    ]
    if not endeavour.converts:
        hint = "To any endeavour, from anyone. The Diplomacy screen takes this back."
        always = AnswerEndeavour(True, always=True)
        answers.append(action(world, seat, "Always agree", always, hint=hint))
    text = f"{proposer} proposes an endeavour, at no cost to you. {about}"
    return QuestionView(endeavour.name, text, answers)
