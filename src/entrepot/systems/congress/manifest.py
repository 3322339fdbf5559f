"""The Congress and its founding fathers."""

from entrepot.kernel import BELLS, System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import ENCOUNTERS, WORDINGS
from entrepot.systems.congress import deeds, play
from entrepot.systems.congress.elections import credit_bells, nominate
from entrepot.systems.congress.guess import guess_congress
from entrepot.systems.congress.rules import CongressEffect, CongressRules, Father
from entrepot.systems.congress.state import Congresses
from entrepot.systems.congress.views.foreign_markets import foreign_market
from entrepot.systems.congress.views.screen import congress_view, word_question
from entrepot.systems.settlements.colony_turn import COLONY_STEPS
from entrepot.systems.settlements.play.requests import OUTPUT_REQUESTS
from entrepot.systems.units.legal import carriers
from entrepot.systems.units.play.player import ANSWERS

SYSTEM = System(
    state={"congress": Congresses},
    rules={"congress": CongressRules, "fathers": dict[str, Father]},
    effects=CongressEffect,
    adds=[
        GUESSES.add(guess_congress),
        CANDIDATES.add(
            buy_abroad__unit=carriers, buy_abroad__good=lambda world, *_: world.rules.goods
        ),
        SEAT_STEPS.add(congress=nominate),
        COLONY_STEPS.add(
            congress=lambda world, city, made: credit_bells(world, city.seat, made.output(BELLS))
        ),
        REACTIONS.add(deeds.welcome, deeds.chart_new_settlement),
        SCREENS.add(congress_view),
        WORDINGS.add(word_question),
        ENCOUNTERS.add(foreign_market, rank=1),
        ANSWERS.add(play.answer),
        OUTPUT_REQUESTS.add(play.output_requests, rank=3),
    ],
)
