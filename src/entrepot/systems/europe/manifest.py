"""The home port, its market and the Crown."""

from entrepot.kernel import CROSSES, System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import OPENINGS, REACTIONS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import (
    CHORES,
    PROJECT_ACTIONS,
    UNIT_NOTES,
    UNIT_ORDERS,
    WORDINGS,
    is_trifle,
)
from entrepot.systems.europe import business, crossing, runs
from entrepot.systems.europe.crossing import advance_crossings, cross_on_arrival, notice_high_seas
from entrepot.systems.europe.exports import run_custom_house, sell_excess, would_export
from entrepot.systems.europe.guess import guess_europe
from entrepot.systems.europe.immigration import add_crosses
from entrepot.systems.europe.legal import PORT_VALUES
from entrepot.systems.europe.opening import open_ports
from entrepot.systems.europe.play import answers
from entrepot.systems.europe.play import business as dealings
from entrepot.systems.europe.purchases import match_artillery
from entrepot.systems.europe.routes import run_routes
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules
from entrepot.systems.europe.state import Europe
from entrepot.systems.europe.treasure import notice_treasure
from entrepot.systems.europe.views import orders, questions
from entrepot.systems.europe.views.crown import crown_view
from entrepot.systems.europe.views.hiring import hiring_view
from entrepot.systems.europe.views.port import port_view
from entrepot.systems.europe.views.prices import price_view
from entrepot.systems.europe.views.routes import custom_house_view, routes_view
from entrepot.systems.settlements.colony_turn import COLONY_STEPS, alone
from entrepot.systems.settlements.play.requests import PROJECT_REQUESTS
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.settlements.views.outlook import is_exported
from entrepot.systems.units.hauling import HAULIERS, reroute
from entrepot.systems.units.play.player import ANSWERS, COMPUTER_TASKS

SYSTEM = System(
    essential=True,
    state={"europe": Europe},
    rules={"europe": EuropeRules},
    effects=EuropeEffect,
    adds=[
        GUESSES.add(guess_europe),
        CANDIDATES.add(needs="", rank=0, **PORT_VALUES),
        OPENINGS.add(open_ports),
        SEAT_STEPS.add(europe=business.europe_step, offers=business.make_offers),
        SEAT_STEPS.add(crossings=advance_crossings, routes=run_routes),
        COLONY_STEPS.add(
            custom_house=alone(run_custom_house),
            sell_excess=alone(sell_excess),
            crosses=lambda world, city, made: add_crosses(world, city.seat, made.output(CROSSES)),
        ),
        REHEARSED.add(
            next_turn=Rehearsed("", business.rehearse_next_turn),
            europe=Rehearsed("the_port", business.rehearse_port),
        ),
        REACTIONS.add(business.cash_rebels_treasure, business.forget_unit, business.move_port),
        REACTIONS.add(notice_high_seas, notice_treasure, cross_on_arrival, match_artillery),
        HAULIERS.add(route=runs.ROUTE_HAULIER),
        reroute.add(crossing.seek_another_lane),
        is_exported.add(would_export),
        SCREENS.add(port_view, price_view, hiring_view, crown_view, routes_view, custom_house_view),
        is_trifle.add(orders.is_no_news),
        WORDINGS.add(questions.word_tax_raise, questions.word_frigate, questions.word_mercenaries),
        WORDINGS.add(questions.word_carriage, questions.word_emigrant, questions.word_purchase),
        WORDINGS.add(questions.word_crossing),
        UNIT_ORDERS.add(orders.unit_orders),
        UNIT_NOTES.add(orders.unit_notes),
        CHORES.add(orders.chores),
        PROJECT_ACTIONS.add(orders.project_actions),
        COMPUTER_TASKS.add(dealings.do_business),
        ANSWERS.add(answers.answer),
        PROJECT_REQUESTS.add(dealings.project_requests, rank=3),
    ],
)
