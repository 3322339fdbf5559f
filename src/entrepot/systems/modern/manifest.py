"""The modern age, which asks who can feed factories."""

from entrepot.kernel import System
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import GAUGES, WORDINGS
from entrepot.systems.cities.legacies import forfeits_legacies, further_points
from entrepot.systems.modern import factories, opening, play, views
from entrepot.systems.modern.migration import send_migrants
from entrepot.systems.modern.rules import ModernEffect, ModernRules
from entrepot.systems.modern.state import Modern
from entrepot.systems.settlements.play.requests import OUTPUT_REQUESTS, PROJECT_REQUESTS
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.units.play.player import ANSWERS, COMPUTER_TASKS

SYSTEM = System(
    needs=["advances", "colonial_war", "demand"],
    state={"modern": Modern},
    rules={"modern": ModernRules},
    effects=ModernEffect,
    adds=[
        SEAT_STEPS.add(factories=factories.run_factories, legacies=opening.offer_advantages),
        ROUND_STEPS.add(migration=send_migrants),
        REHEARSED.add(factories=Rehearsed("factories")),
        REACTIONS.add(factories.note_building, opening.forfeit_advantages),
        forfeits_legacies.add(lambda world, seat: True, rank=-1),
        further_points.add(factories.industry_points),
        SCREENS.add(views.industry_view, views.halves_view),
        WORDINGS.add(views.word_legacy),
        GAUGES.add(views.industry_gauges),
        COMPUTER_TASKS.add(play.study_industry),
        ANSWERS.add(play.spend_legacy),
        PROJECT_REQUESTS.add(play.project_requests),
        OUTPUT_REQUESTS.add(play.specialist_outputs),
    ],
)
