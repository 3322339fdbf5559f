"""What next turn adds to a nation's gold, science, culture and influence."""

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.world import World
from entrepot.systems.demand.market_day import TurnIn, coming_turn_ins
from entrepot.systems.demand.orders import orders_of
from entrepot.systems.diplomacy.endeavours import pact_income
from entrepot.systems.europe.exports import has_custom_house
from entrepot.systems.europe.invoices import sale_invoice
from entrepot.systems.faith.offerings import offerings
from entrepot.systems.settlements.production import production
from entrepot.views.outlook import Outlook


def incomes(world: World, seat: Seat) -> dict[str, Breakdown]:
    """From each settlement, from faith, from pacts and from sales that need no order."""
    by_kind = {kind: Breakdown() for kind in CIVIC_YIELDS}
    for settlement in world.colonies_of(seat):
        produced = production(world, settlement)
        for kind, income in by_kind.items():
            income.add(settlement.name, produced.output(kind))
    for system, source in (("faith", offerings), ("diplomacy", pact_income)):
        if world.uses(system):
            for kind, more in source(world, seat).items():
                for cause, amount in more.parts.items():
                    by_kind.setdefault(kind, Breakdown()).add(cause, amount)
    turn_ins = coming_turn_ins(world, seat, orders_of(world, seat))
    paid = sum(turn_in.sale.payout - turn_in.sale.tax for turn_in in turn_ins)
    by_kind["gold"].add("Custom houses, at today's bids", _exports(world, seat, turn_ins))
    by_kind["gold"].add("Turn-ins, if rivals sell as before", paid)
    return by_kind


def _exports(world: World, seat: Seat, turn_ins: list[TurnIn]) -> int:
    return sum(
        sale_invoice(world, seat, good, tons, "custom_house").net
        for colony in world.colonies_of(seat)
        if has_custom_house(world, colony)
        for good, tons in Outlook(world, colony, turn_ins).exports.items()
    )
