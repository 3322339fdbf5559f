"""Civics and technologies."""

from typing import Annotated

from entrepot.core.checks import NoCircle
from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.hooks import SCREENS, SEAT_STEPS
from entrepot.systems.advances.play import choose_studies
from entrepot.systems.advances.rules import Advance
from entrepot.systems.advances.study import make_advances
from entrepot.systems.advances.views import advances_view
from entrepot.systems.units.play.player import COMPUTER_TASKS

SYSTEM = System(
    needs=["cities"],
    rules={"advances": Annotated[dict[str, Advance], NoCircle("needs")]},
    adds=[
        CANDIDATES.add(advance=lambda world, *_: world.rules.table(Advance)),
        SEAT_STEPS.add(advances=make_advances),
        SCREENS.add(advances_view),
        COMPUTER_TASKS.add(choose_studies),
    ],
)
