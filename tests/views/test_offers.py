"""An offer is shown before it is taken up, and while it awaits an answer."""

from entrepot.systems.diplomacy.proposals import ProposePeaceDeal
from entrepot.systems.diplomacy.views.screen import diplomacy_view
from entrepot.systems.europe.market import bid
from entrepot.systems.war.stances import set_stance
from entrepot.systems.war.state import Terms
from entrepot.systems.war.talks import AnswerPeaceDeal
from entrepot.systems.warehouses.views import port_sale_view
from tests.scenario import rules_of
from tests.three_lands import ThreeLands


def test_a_peace_offer_is_pending_until_it_is_answered():
    game = ThreeLands(mod={"systems": list(rules_of("exploration").systems)}, gold=1200)
    set_stance(game.world, 0, 1, "war")

    def pending(seat):
        return diplomacy_view(game.world, seat).rivals[0].table.pending

    game.do(ProposePeaceDeal(1, offered=Terms(gold=1000)))
    assert "offering 1,000 gold and asking for nothing" in pending(0)
    assert not pending(1)

    AnswerPeaceDeal(accept=False).apply(game.world, 1)
    assert not pending(0)


def test_the_port_offers_half_its_bid_for_a_good_of_its_own_land_and_says_so():
    game = ThreeLands()
    game.nation.tax = 0
    good = next(good for good, ware in game.world.rules.wares.items() if ware.land == "inland_sea")
    game.capital.stock[good] = 60

    [offer] = port_sale_view(game.world, 0, game.capital.id, {good: 10**9, "nonsense": 5})

    assert (offer.tons, offer.gold) == (60, 60 * bid(game.world, 0, good) // 2)
    assert "50%" in offer.note
    assert port_sale_view(game.world, 1, game.capital.id, {good: 60}) is None
