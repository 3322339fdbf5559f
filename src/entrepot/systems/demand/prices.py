"""What a land pays for the tons turned in on one turn."""

from collections.abc import Mapping
from typing import TypeVar

from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import Sale

Seller = TypeVar("Seller")


def quota(rules: DemandRules, demand: int) -> int:
    """The most that the holder of a monopoly may sell in a turn."""
    return max(1, demand * rules.quota_percent // 100)


def _open_payout(base_price: int, demand: int, tons: int, supply: int) -> int:
    """The base price when supply just meets demand, nearly double when there is none."""
    return 2 * base_price * demand * tons // (demand + supply) if tons else 0


def _monopoly_payout(base_price: int, quota: int, tons: int) -> int:
    """Double the base price at the full quota, and more for each ton if fewer are sold."""
    return base_price * tons * (3 * quota - tons) // quota


def clear_market(
    rules: DemandRules,
    base_price: int,
    demand: int,
    offers: Mapping[Seller, int],
    monopolist: Seller | None,
) -> dict[Seller, Sale]:
    """What each seller sells, and for how much before tax."""
    allowed = quota(rules, demand)
    sold = {
        seller: min(tons, allowed) if seller == monopolist else tons
        for seller, tons in offers.items()
    }
    supply = sum(sold.values())
    sales = {}
    for seller, tons in sold.items():
        if seller == monopolist:
            sales[seller] = Sale(tons, _monopoly_payout(base_price, allowed, tons))
        else:
            sales[seller] = Sale(tons, _open_payout(base_price, demand, tons, supply))
    return sales
