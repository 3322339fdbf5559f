"""What a carrier can trade at a rival's settlement."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World, action, name_of, words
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
    for verb, command, terms, goods in (
        ("Sell", trade.SellAbroad, trade.sale_terms, carrier.cargo),
        ("Buy", trade.BuyAbroad, trade.purchase_terms, host.stock),
    ):
        for good in goods:
            tons, gold = terms(world, carrier, host, good)
            if tons:
                label = f"{verb} {tons} {name_of(world, good).lower()} for {gold} gold"
                actions.append(action(world, seat, label, command(carrier.id, tile, good)))
    text = "Its merchants make one deal a turn, at their own port's prices and free of your tax."
    return Prospect(actions, text if actions else "Its merchants have nothing to trade with you.")
