"""Happiness is worked out with the settlements, whose yields depend on it."""

from entrepot.systems.settlements.happiness import (
    RUINS,
    happiness,
    housing,
    overpopulation,
    ruin_unhappiness,
    settlement_cap,
    yield_loss,
)

__all__ = [
    "RUINS",
    "happiness",
    "housing",
    "overpopulation",
    "ruin_unhappiness",
    "settlement_cap",
    "yield_loss",
]
