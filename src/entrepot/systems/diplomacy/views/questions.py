"""Proposals from other players."""

from entrepot.kernel import QuestionView, World, action, say, translated
from entrepot.systems.diplomacy.endeavours import AnswerEndeavour
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import EndeavourProposed


def word_proposal(world: World, question: EndeavourProposed) -> QuestionView:
    seat, rules = question.seat, world.rules
    endeavour = world.of(DiplomacyRules).endeavours[question.endeavour]
    about = (
        say(world, "diplomacy-would-join")
        if endeavour.converts
        else translated(rules, endeavour.about)
    )
    answers = [
        action(world, seat, say(world, "diplomacy-agree"), AnswerEndeavour(True)),
        action(world, seat, say(world, "diplomacy-decline"), AnswerEndeavour(False)),
    ]
    if not endeavour.converts:
        hint = say(world, "diplomacy-always-agree-hint")
        always = AnswerEndeavour(True, always=True)
        answers.append(action(world, seat, say(world, "diplomacy-always-agree"), always, hint=hint))
    text = say(world, "diplomacy-proposal", other=question.other, about=about)
    return QuestionView(translated(rules, endeavour.name), text, answers)
