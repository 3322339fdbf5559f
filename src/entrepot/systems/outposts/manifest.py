"""Explorers, their charters and the outposts that they found."""

from entrepot.core.ids import NationId
from entrepot.kernel import System
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import OPENINGS, REACTIONS, ROUND_STEPS, SEAT_STEPS
from entrepot.kernel.views import GAUGES, TILE_NOTES, UNIT_NOTES, UNIT_ORDERS, WORDINGS
from entrepot.systems.land.reach import outpost_reach
from entrepot.systems.outposts import views
from entrepot.systems.outposts.charters import count_cargo, grant_charters, reward_conquest
from entrepot.systems.outposts.founding import offer_annexation, outpost_keeper
from entrepot.systems.outposts.guess import guess_outposts
from entrepot.systems.outposts.play.colonies import (
    answer_annexation,
    charter_depots,
    convert_outposts,
    trade_requests,
)
from entrepot.systems.outposts.play.explorers import lead_explorers, roam_abroad
from entrepot.systems.outposts.rules import Charter, OutpostEffect, OutpostRules
from entrepot.systems.outposts.state import Outposts
from entrepot.systems.outposts.surveys import continue_surveys
from entrepot.systems.outposts.visits import allies_near, pay_visits
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS
from entrepot.systems.units.play.player import ANSWERS, AUTOMATION, COMPUTER_TASKS
from entrepot.systems.war.fighters import stand_in
from entrepot.systems.war.odds import battle_effects
from entrepot.systems.warehouses.gathering import outpost_percent

SYSTEM = System(
    needs=["warehouses"],
    state={"outposts": Outposts},
    rules={"charters": dict[NationId, Charter], "outposts": OutpostRules},
    effects=OutpostEffect,
    adds=[
        GUESSES.add(guess_outposts),
        OPENINGS.add(grant_charters, rank=1),
        SEAT_STEPS.add(surveys=continue_surveys),
        ROUND_STEPS.add(visits=pay_visits),
        REACTIONS.add(count_cargo, reward_conquest, offer_annexation),
        WORDINGS.add(views.word_annexation),
        ANSWERS.add(answer_annexation),
        TILE_NOTES.add(views.visitor_notes),
        outpost_reach.add(lambda world: world.of(OutpostRules).reach),
        outpost_percent.add(lambda world: world.of(OutpostRules).gathering_percent),
        stand_in.add(outpost_keeper),
        battle_effects.add(allies_near),
        UNIT_ORDERS.add(views.explorer_orders),
        UNIT_NOTES.add(views.explorer_notes),
        GAUGES.add(views.charter_gauges),
        AUTOMATION.add(lead_explorers, roam_abroad),
        COMPUTER_TASKS.add(convert_outposts, charter_depots),
        PROJECT_REQUESTS.add(trade_requests, rank=8),
    ],
)
