"""What one land pays for one good on one turn."""

from typing import Annotated

import msgspec

from entrepot.core.files import BadInput, suggestion
from entrepot.core.validation import Fault
from entrepot.rulesets.loader import load_rules
from entrepot.systems.demand.prices import clear_market
from entrepot.systems.demand.rules import DemandRules

_MOST = 1_000_000_000


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    base_price: Annotated[int, msgspec.Meta(ge=0, le=_MOST)]
    demand: Annotated[int, msgspec.Meta(ge=0, le=_MOST)]
    turned_in: dict[str, Annotated[int, msgspec.Meta(ge=0, le=_MOST)]]
    monopolist: str | None = None


class Outcome(msgspec.Struct):
    sold: dict[str, int]
    payouts: dict[str, int]


def forecast(plan: Plan) -> Outcome:
    rules = load_rules("exploration")
    # A holder may well sell nothing, but a misspelt one would quietly change every figure.
    known = [*plan.turned_in, *rules.nations]
    if plan.monopolist is not None and plan.monopolist not in known:
        cause = f'there is no seller or nation called "{plan.monopolist}"'
        raise BadInput(str(Fault(("monopolist",), cause, suggestion(plan.monopolist, known))))
    sales = clear_market(
        rules.of(DemandRules), plan.base_price, plan.demand, plan.turned_in, plan.monopolist
    )
    return Outcome(
        sold={seller: sale.tons for seller, sale in sales.items()},
        payouts={seller: sale.payout for seller, sale in sales.items()},
    )
