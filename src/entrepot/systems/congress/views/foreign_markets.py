"""What a carrier can trade at a rival's settlement."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World, action, say, text, words
from entrepot.kernel.views import Prospect
from entrepot.systems.congress import foreign_trade as trade
from entrepot.systems.congress.rules import CongressEffect
from entrepot.systems.units.cargo import is_carrier


def foreign_market(world: World, carrier: Unit, tile: Tile) -> Prospect | None:
    seat, host = carrier.seat, world.settlement_at.get(tile)
    allowed = world.effects(seat).has(CongressEffect.FOREIGN_TRADE)
    if host is None or not allowed or not is_carrier(world, carrier):
        return None
    if refusal := trade.check_foreign_market(world, seat, carrier.id, tile):
        return Prospect([], words(world, refusal))
    actions = []
    for key, command, terms, goods in (
        ("congress-sell-abroad", trade.SellAbroad, trade.sale_terms, carrier.cargo),
        ("congress-buy-abroad", trade.BuyAbroad, trade.purchase_terms, host.stock),
    ):
        for good in goods:
            tons, gold = terms(world, carrier, host, good)
            if tons:
                label = say(world, key, tons=tons, good=good, gold=gold)
                actions.append(action(world, seat, label, command(carrier.id, tile, good)))
    said = text("congress-market-terms")
    return Prospect(actions, said if actions else text("congress-market-empty"))
