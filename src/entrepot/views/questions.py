"""The question that a seat must answer next, with its possible answers."""

from collections.abc import Callable

from entrepot.core.ids import Seat
from entrepot.model.base import Question
from entrepot.model.world import World
from entrepot.views import congress, crises
from entrepot.views.common import QuestionView
from entrepot.views.diplomacy.questions import word_proposal
from entrepot.views.europe import questions as europe
from entrepot.views.peoples import questions as peoples
from entrepot.views.war import envoys, outlook

# Each words the questions of its own system, and gives None for the rest.
_WORDINGS: tuple[Callable[[World, Question], QuestionView | None], ...] = (
    envoys.word_question,
    congress.word_question,
    peoples.word_question,
    europe.word_question,
    word_proposal,
    crises.word_question,
    outlook.word_question,
)


def question_view(world: World, seat: Seat) -> QuestionView | None:
    question = world.question(seat)
    if question is None:
        return None
    return next(view for word in _WORDINGS if (view := word(world, question)))
