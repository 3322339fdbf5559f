"""What a computer player's envoy says of a deal, before it is put."""

from entrepot.core.ids import Seat
from entrepot.kernel import View, World
from entrepot.kernel.words import Wording
from entrepot.rivals.statecraft.bargains import weigh
from entrepot.systems.diplomacy.proposals import ProposeDeal
from entrepot.systems.units.play.player import onlooker
from entrepot.systems.war.state import Terms
from entrepot.systems.war.views.envoys import terms_in_words


class FairTerms(View):
    offered: Terms
    demanded: Terms
    words: str


class BargainView(View):
    agrees: bool
    says: list[str]
    fair: FairTerms | None
    """The nearest terms that they would agree to, unless those are these or nothing."""


def bargain_view(
    world: World, seat: Seat, other: Seat, offered: Terms, demanded: Terms
) -> BargainView | None:
    """None for terms that cannot be put, and for a person, who speaks for themselves."""
    proposal = ProposeDeal(other, offered, demanded)
    if not world.uses("diplomacy") or proposal.check_terms(world, seat):
        return None
    if world.nation(other).controller == "person":
        return None
    deal = proposal.deal(world, seat)
    fair, objections, agrees = weigh(onlooker(world, other), deal)
    is_nothing = fair.offered == fair.demanded == Terms() and not deal.peace
    keys = ["agrees" if agrees else "refuses", *objections]
    says = [] if is_nothing and agrees else [Wording(world).say(f"envoy-{k}", {}) for k in keys]
    if fair == deal or is_nothing:
        return BargainView(agrees, says, None)
    given, asked = (terms_in_words(world, each) for each in (fair.offered, fair.demanded))
    facts = {"given": given, "asked": asked}
    said = Wording(world).say("envoy-fair_peace" if deal.peace else "envoy-fair", facts)
    return BargainView(agrees, says, FairTerms(fair.offered, fair.demanded, said))
