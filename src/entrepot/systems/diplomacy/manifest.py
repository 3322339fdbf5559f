"""Relations, endeavours and deals."""

from entrepot.core.ids import Seat
from entrepot.kernel import System, World
from entrepot.kernel.candidates import CANDIDATES, Made, always
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS
from entrepot.kernel.views import WORDINGS
from entrepot.systems.diplomacy import course
from entrepot.systems.diplomacy.guess import guess_diplomacy
from entrepot.systems.diplomacy.play import answer_proposal, negotiate
from entrepot.systems.diplomacy.promises import hold_to_account, seal
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.diplomacy.terms import check_diplomatic_terms, hand_over_terms
from entrepot.systems.diplomacy.views.questions import word_proposal
from entrepot.systems.diplomacy.views.screen import befriend_action, diplomacy_view, gift_actions
from entrepot.systems.faith.views.relics import relic_gifts
from entrepot.systems.peoples.views.relations import befriending
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.units.play.player import ANSWERS, COMPUTER_TASKS
from entrepot.systems.war.deals import HANDOVERS, check_further
from entrepot.systems.war.stances import partners
from entrepot.systems.war.standing import temper_toward
from entrepot.systems.war.state import Terms


def _partners(world: World, seat: Seat, made: Made) -> list[Seat]:
    return partners(world, seat)


SYSTEM = System(
    needs=["cities"],
    state={"diplomacy": Diplomacy},
    rules={"diplomacy": DiplomacyRules},
    adds=[
        GUESSES.add(guess_diplomacy),
        CANDIDATES.add(endeavour=lambda world, *_: world.of(DiplomacyRules).endeavours),
        CANDIDATES.add(
            propose_endeavour__other=_partners,
            propose_deal__other=_partners,
            warn__other=_partners,
            declare_war__other=_partners,
            propose_deal__demanded=always(Terms(), Terms(chart=True)),
            declare_war__motive=always(""),
        ),
        ROUND_STEPS.add(diplomacy=course.diplomacy_step),
        REHEARSED.add(diplomacy=Rehearsed("endeavours", course.rehearse_pacts)),
        REACTIONS.add(course.react, seal, hold_to_account),
        temper_toward.add(lambda world, seat, other: world.of(Diplomacy).temper(seat, other)),
        check_further.add(check_diplomatic_terms),
        HANDOVERS.add(hand_over_terms),
        SCREENS.add(diplomacy_view),
        WORDINGS.add(word_proposal),
        befriending.add(befriend_action),
        relic_gifts.add(gift_actions),
        COMPUTER_TASKS.add(negotiate),
        ANSWERS.add(answer_proposal),
    ],
)
