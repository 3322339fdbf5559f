"""The crisis that ends the age: a revolution or a mania."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES, always
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import COLONY_GAUGES, WORDINGS
from entrepot.systems.cities.legacies import forfeits_legacies
from entrepot.systems.crises import course, play, views
from entrepot.systems.crises.dark_age import is_revanchist, revenge
from entrepot.systems.crises.guess import guess_crises
from entrepot.systems.crises.revolution import move_revolution
from entrepot.systems.crises.rules import CrisisRules
from entrepot.systems.crises.state import Crisis
from entrepot.systems.crises.tulips import is_booming
from entrepot.systems.europe.views.port import deals_in_bulbs
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS
from entrepot.systems.units.play.player import ANSWERS, COMPUTER_TASKS
from entrepot.systems.war.odds import battle_effects

SYSTEM = System(
    needs=["cities"],
    state={"crisis": Crisis},
    rules={"crises": CrisisRules},
    adds=[
        GUESSES.add(guess_crises),
        CANDIDATES.add(contracts=always(-5, -1, 0, 1, 5)),
        SEAT_STEPS.add(revolution=move_revolution),
        ROUND_STEPS.add(crisis=course.run_crisis),
        REACTIONS.add(course.note_loss),
        battle_effects.add(revenge),
        forfeits_legacies.add(is_revanchist),
        deals_in_bulbs.add(is_booming),
        SCREENS.add(views.crisis_view),
        WORDINGS.add(views.word_concessions, views.word_dark_age),
        COLONY_GAUGES.add(views.colony_gauges),
        COMPUTER_TASKS.add(play.play_crisis),
        ANSWERS.add(play.answer),
        PROJECT_REQUESTS.add(play.project_requests, rank=4),
    ],
)
