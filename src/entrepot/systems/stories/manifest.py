"""Events written in TOML, and the conditions that they share with goals and effects."""

from typing import Annotated

from entrepot.kernel import System
from entrepot.kernel.conditions import FACTS
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import SEAT_STEPS
from entrepot.kernel.views import GAUGES, WORDINGS
from entrepot.systems.diplomacy.relations import further_regard
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.stories import deeds, play, telling, views
from entrepot.systems.stories.facts import EVERY_FACT
from entrepot.systems.stories.guess import guess_stories
from entrepot.systems.stories.rules import Ends, Fortune, Story
from entrepot.systems.stories.state import Stories
from entrepot.systems.units.play.player import ANSWERS

SYSTEM = System(
    state={"stories": Stories},
    rules={"stories": Annotated[dict[str, Story], Ends()], "fortunes": dict[str, Fortune]},
    adds=[
        GUESSES.add(guess_stories),
        FACTS.add(needs="", rank=0, **EVERY_FACT),
        SEAT_STEPS.add(conditions=telling.review_effects, stories=telling.tell_stories),
        REHEARSED.add(conditions=Rehearsed("fortunes")),
        further_regard.add(deeds.reputation),
        WORDINGS.add(views.word_story),
        GAUGES.add(views.fortune_gauges),
        ANSWERS.add(play.choose),
    ],
)
