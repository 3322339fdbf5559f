"""What a computer player's envoy says of a deal, before it is put."""

from entrepot.core.ids import Seat
from entrepot.kernel import Stock, View, World, text
from entrepot.rivals.statecraft.bargains import weigh
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.proposals import ProposeDeal
from entrepot.systems.units.play.player import onlooker
from entrepot.systems.war.state import Terms
from entrepot.systems.war.views.envoys import terms_in_words

_LOT = 10


class FairTerms(View):
    offered: Terms
    demanded: Terms
    words: str


class BargainView(View):
    agrees: bool
    says: list[str]
    fair: FairTerms | None
    """The nearest terms that they would agree to, unless those are these or a gift."""
    for_sale: Stock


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
    nothing = Terms()
    is_blank = offered == demanded == nothing and not deal.peace
    keys = [] if is_blank else ["agrees" if agrees else "refuses", *objections]
    capital = capital_of(world, other)
    lots = {good: tons - tons % _LOT for good, tons in capital.stock.items()} if capital else {}
    for_sale = {good: tons for good, tons in lots.items() if tons}
    view = BargainView(agrees, [text(f"envoy-{key}") for key in keys], None, for_sale)
    if fair != deal and (deal.peace or fair.demanded != nothing):
        given, asked = (terms_in_words(world, each) for each in (fair.offered, fair.demanded))
        key = (
            "price_of_peace" if fair.demanded == nothing else "fair_peace" if deal.peace else "fair"
        )
        said = text(f"envoy-{key}", given=given, asked=asked)
        view.fair = FairTerms(fair.offered, fair.demanded, said)
    return view
