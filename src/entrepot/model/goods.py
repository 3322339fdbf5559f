"""Goods, and the few things besides goods that the rules call by name."""

from collections.abc import Iterator
from typing import Annotated, Final

from entrepot.core.checks import Draft, Names
from entrepot.core.ids import GoodId
from entrepot.core.validation import Fault
from entrepot.model.base import Natural, Positive, Rule

FOOD: Final = "food"
LUMBER: Final = "lumber"
HORSES: Final = "horses"
TOOLS: Final = "tools"
MUSKETS: Final = "muskets"

# Made like goods, but never cargo.
HAMMERS: Final = "hammers"
BELLS: Final = "bells"
CROSSES: Final = "crosses"
YIELDS: Final = (HAMMERS, BELLS, CROSSES, "gold", "science", "culture", "influence")

Stock = dict[GoodId, int]
"""Tons by good. A good of which there is none has no entry."""


class Good(Rule, frozen=True):
    """A good and its row in the port's market, in hidden prices."""

    name: str
    start: tuple[Positive, Positive] = (1, 1)
    min: Positive = 1
    max: Positive = 1
    extra: Natural = 0
    rise: Positive = 1
    fall: Positive = 1
    drift: int = 0
    weight: Natural = 1
    group: Annotated[str, Names("price group", ("europe.market.groups",))] = ""
    """Goods of one group pull each other's prices toward a target."""
    sold: bool = True
    """Whether the port sells it."""
    bought: bool = True
    """Whether the port buys it."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if self.min > self.max:
            yield Fault((), f"its min, {self.min}, is above its max, {self.max}")


def add_tons(stock: Stock, good: GoodId, tons: int) -> None:
    """Add or take tons; the stock stops at 0."""
    left = stock.get(good, 0) + tons
    if left > 0:
        stock[good] = left
    else:
        stock.pop(good, None)
