"""Religions, their beliefs and their relics."""

from functools import partial

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import OPENINGS, REACTIONS, ROUND_STEPS, SCREENS
from entrepot.kernel.views import CHORES, ENCOUNTERS, TILE_NOTES, UNIT_NOTES, UNIT_ORDERS
from entrepot.systems.faith import course
from entrepot.systems.faith.beliefs import deal_starting_beliefs
from entrepot.systems.faith.guess import guess_faith
from entrepot.systems.faith.holy_war import beyond_the_line, creed_bonuses
from entrepot.systems.faith.legal import FAITH_VALUES
from entrepot.systems.faith.play import tasks
from entrepot.systems.faith.powers import hear_of_visit
from entrepot.systems.faith.relics import hand_over_relic, relics_of, return_relic_of
from entrepot.systems.faith.rules import FaithEffect, FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.views.beliefs import beliefs_view
from entrepot.systems.faith.views.lens import faith_lens
from entrepot.systems.faith.views.notes import faith_chores, faith_notes
from entrepot.systems.faith.views.orders import charge_notes, preaching_orders, preaching_prospect
from entrepot.systems.faith.views.places import faith_places_view
from entrepot.systems.faith.views.relics import relics_view
from entrepot.systems.faith.views.religions import faith_view
from entrepot.systems.faith.views.settlement import settlement_faith_view
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.units.play.player import AUTOMATION
from entrepot.systems.war.attack import keeps_the_peace
from entrepot.systems.war.deals import RELIC_HANDOVERS, relics_held
from entrepot.systems.war.odds import battle_effects

SYSTEM = System(
    needs=["advances"],
    state={"faith": Faith},
    rules={"faith": FaithRules},
    effects=FaithEffect,
    adds=[
        GUESSES.add(guess_faith),
        CANDIDATES.add(needs="", rank=0, **FAITH_VALUES),
        OPENINGS.add(deal_starting_beliefs),
        ROUND_STEPS.add(faith=course.faith_step),
        REHEARSED.add(faith=Rehearsed("faith", course.rehearse_faith)),
        REACTIONS.add(course.free_cards, course.count_losses, course.follow_settlement),
        REACTIONS.add(hear_of_visit, return_relic_of),
        battle_effects.add(creed_bonuses, rank=1),
        keeps_the_peace.add(beyond_the_line),
        relics_held.add(relics_of),
        RELIC_HANDOVERS.add(partial(hand_over_relic, cause="a_peace_deal")),
        SCREENS.add(faith_view, beliefs_view, relics_view, faith_places_view),
        SCREENS.add(settlement_faith_view, faith_lens),
        UNIT_ORDERS.add(preaching_orders, rank=-1),
        UNIT_NOTES.add(charge_notes, rank=-1),
        ENCOUNTERS.add(preaching_prospect, rank=-1),
        TILE_NOTES.add(faith_notes, rank=-1),
        CHORES.add(faith_chores, rank=-1),
        AUTOMATION.add(tasks.tend_faith),
        PROJECT_REQUESTS.add(tasks.project_requests, rank=2),
    ],
)
