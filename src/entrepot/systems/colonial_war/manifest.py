"""The war in which a realm splits into its homeland and its colonies."""

from entrepot.kernel import System
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import ROUND_STEPS, SEAT_STEPS
from entrepot.kernel.views import WORDINGS
from entrepot.systems.colonial_war import play, views
from entrepot.systems.colonial_war.course import muster, settle_wars
from entrepot.systems.colonial_war.guess import guess_colonial_war
from entrepot.systems.colonial_war.outbreak import break_out
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import ColonialWars
from entrepot.systems.units.play.player import ANSWERS

SYSTEM = System(
    needs=["cities"],
    state={"colonial_wars": ColonialWars},
    rules={"colonial_war": ColonialWarRules},
    adds=[
        GUESSES.add(guess_colonial_war),
        SEAT_STEPS.add(muster, colonial_war=break_out),
        ROUND_STEPS.add(colonial_wars=settle_wars),
        WORDINGS.add(views.word_question),
        ANSWERS.add(play.answer),
    ],
)
