"""Units, their journeys and their work."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.hooks import REACTIONS, SEAT_STEPS
from entrepot.systems.units.hauling import travel_on
from entrepot.systems.units.journeys import continue_journeys
from entrepot.systems.units.legal import UNIT_VALUES
from entrepot.systems.units.new_day import continue_work, refresh_units
from entrepot.systems.units.play.exploring import run_explorers
from entrepot.systems.units.play.player import AUTOMATION
from entrepot.systems.units.rules import UnitEffect
from entrepot.systems.units.watch import halt_the_unarmed, rouse_sentries

SYSTEM = System(
    essential=True,
    effects=UnitEffect,
    adds=[
        CANDIDATES.add(needs="", rank=0, **UNIT_VALUES),
        SEAT_STEPS.add(units=refresh_units, caution=halt_the_unarmed, work=continue_work),
        SEAT_STEPS.add(journeys=continue_journeys, sentries=rouse_sentries),
        REACTIONS.add(travel_on, rank=1),
        AUTOMATION.add(run_explorers),
    ],
)
