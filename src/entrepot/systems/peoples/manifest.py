"""Native nations, independent powers and rumours."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS
from entrepot.kernel.views import ENCOUNTERS, TILE_NOTES, WORDINGS
from entrepot.systems.land.claims import claiming_village
from entrepot.systems.peoples import claims
from entrepot.systems.peoples.alarm import make_amends
from entrepot.systems.peoples.battles import on_battle, villagers
from entrepot.systems.peoples.contact import look_around
from entrepot.systems.peoples.daily_life import run_peoples
from entrepot.systems.peoples.guess import guess_peoples
from entrepot.systems.peoples.land import on_tile_worked, on_work_finished
from entrepot.systems.peoples.legal import NATIVE_VALUES
from entrepot.systems.peoples.play import answers, pedlars
from entrepot.systems.peoples.play.tasks import deal_with_peoples
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules, RumourRules
from entrepot.systems.peoples.rumours import on_unit_moved
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.peoples.views import questions, relations
from entrepot.systems.peoples.views.encounters import village_encounter
from entrepot.systems.peoples.villages import level_of
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS, STOCK_REQUESTS
from entrepot.systems.units.pioneers import question_before_work
from entrepot.systems.units.play.player import ANSWERS, COMPUTER_TASKS
from entrepot.systems.war.cover import village_rank
from entrepot.systems.war.fighters import stand_in

SYSTEM = System(
    state={"peoples": Peoples},
    rules={"peoples": PeoplesRules, "rumours": RumourRules},
    effects=PeoplesEffect,
    adds=[
        GUESSES.add(guess_peoples),
        CANDIDATES.add(needs="", rank=0, **NATIVE_VALUES),
        ROUND_STEPS.add(peoples=run_peoples),
        REACTIONS.add(look_around, on_unit_moved, on_tile_worked, on_work_finished),
        REACTIONS.add(on_battle, make_amends),
        claiming_village.add(claims.claimant),
        question_before_work.add(claims.ask_before_work),
        stand_in.add(villagers),
        village_rank.add(lambda world, village: level_of(world, village.seat).rank),
        SCREENS.add(relations.peoples_view, relations.peoples_lens),
        WORDINGS.add(questions.word_treaty, questions.word_land, questions.word_sale),
        WORDINGS.add(questions.word_wares, questions.word_visitors, questions.word_mounds),
        ENCOUNTERS.add(village_encounter),
        TILE_NOTES.add(relations.tile_notes),
        COMPUTER_TASKS.add(deal_with_peoples),
        ANSWERS.add(answers.answer),
        PROJECT_REQUESTS.add(pedlars.project_requests, rank=7),
        STOCK_REQUESTS.add(pedlars.stock_requests, rank=1),
    ],
)
