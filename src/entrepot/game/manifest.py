"""What every game does, whatever its systems."""

from entrepot.game.chronicle import record_ending, record_turn
from entrepot.game.conquest import reward_conquerors
from entrepot.game.state import Chronicle
from entrepot.game.steps import next_turn
from entrepot.game.victory import close_the_age, drop_the_fallen
from entrepot.kernel import System
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS

SYSTEM = System(
    state={"chronicle": Chronicle},
    adds=[
        ROUND_STEPS.add(next_turn, chronicle=record_turn, fallen=drop_the_fallen),
        ROUND_STEPS.add(conquest=reward_conquerors, age=close_the_age, needs="cities"),
        REACTIONS.add(record_ending, rank=1),
    ],
)
