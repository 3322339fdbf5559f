"""Revolt, plague and migration in unhappy cities."""

from entrepot.kernel import System
from entrepot.kernel.conditions import FACTS, Fact
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS
from entrepot.kernel.views import COLONY_GAUGES, GAUGES
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS
from entrepot.systems.units.movement import check_free_to_leave
from entrepot.systems.units.play.player import COMPUTER_TASKS
from entrepot.systems.unrest import course, play, views
from entrepot.systems.unrest.guess import guess_unrest
from entrepot.systems.unrest.plague import carry_plague
from entrepot.systems.unrest.quarantine import check_quarantine
from entrepot.systems.unrest.rules import UnrestEffect, UnrestRules
from entrepot.systems.unrest.state import Unrest

SYSTEM = System(
    needs=["cities"],
    state={"unrest": Unrest},
    rules={"unrest": UnrestRules},
    effects=UnrestEffect,
    adds=[
        GUESSES.add(guess_unrest),
        FACTS.add(
            plague=Fact(
                lambda world, site: site.id in world.of(Unrest).outbreaks,
                is_local=True,
                needs="unrest",
                is_switch=True,
            )
        ),
        ROUND_STEPS.add(unrest=course.run_unrest),
        REACTIONS.add(carry_plague, course.after_battle),
        check_free_to_leave.add(check_quarantine),
        SCREENS.add(views.unrest_view),
        GAUGES.add(views.gauges),
        COLONY_GAUGES.add(views.colony_gauges),
        COMPUTER_TASKS.add(play.put_down_revolts),
        PROJECT_REQUESTS.add(play.project_requests, rank=6),
    ],
)
