"""The war of independence, the classic endings and the score."""

from entrepot.kernel import BELLS, System
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.systems.independence import campaign
from entrepot.systems.independence.campaign import move_crown, rally_rebels
from entrepot.systems.independence.endings import check_endings
from entrepot.systems.independence.intervention import count_bells
from entrepot.systems.independence.rivals import watch_sentiment
from entrepot.systems.independence.rules import EndingRules, IndependenceRules, ScoreRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.independence.views.rivals import rivals_view
from entrepot.systems.land.rebellions import rebellions
from entrepot.systems.settlements.colony_turn import COLONY_STEPS

SYSTEM = System(
    essential=True,
    state={"independence": Independence},
    rules={"independence": IndependenceRules, "endings": EndingRules, "score": ScoreRules},
    adds=[
        SEAT_STEPS.add(sentiment=watch_sentiment, rally=rally_rebels, crown=move_crown),
        COLONY_STEPS.add(
            revolution=lambda world, city, made: count_bells(world, city.seat, made.output(BELLS))
        ),
        ROUND_STEPS.add(endings=check_endings),
        REACTIONS.add(campaign.react),
        rebellions.add(lambda world: world.of(Independence).revolutions),
        SCREENS.add(rivals_view),
    ],
)
