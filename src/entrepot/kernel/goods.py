"""Goods, and the few things besides goods that the rules call by name."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from entrepot.core.checks import Draft, Names
from entrepot.core.ids import GoodId, JobId, LandId
from entrepot.core.validation import Fault
from entrepot.kernel.base import Natural, Positive, Rule
from entrepot.kernel.effects import LocalEffectSource, faults_of_lock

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


GOLD: Final = "gold"
SCIENCE: Final = "science"
CULTURE: Final = "culture"
INFLUENCE: Final = "influence"
CIVIC_YIELDS: Final = (GOLD, SCIENCE, CULTURE, INFLUENCE)

WareId = Annotated[str, Names("ware", ("wares",))]


class Ware(LocalEffectSource, frozen=True):
    """A good that warehouses deal in. Its effects are those of a lot in a slot."""

    kind: Literal["resource", "craft", "supply", "fuel"] = "resource"
    """No land demands the last two."""
    land: LandId = ""
    """Where it comes from; empty for universal resources and supplies."""
    price: Natural = 0
    """The base price of the lands' demand."""
    craft: WareId = ""
    """What a workshop makes of it."""
    reward: dict[JobId, Positive] = {}
    """The yields that consuming a lot gives."""
    locked: bool = False
    """A supply that is sent only once an effect unlocks it."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        yield from super().faults(draft)
        yield from faults_of_lock(self.locked, draft)
        ware, deposits = draft.id, "worldgen.three_lands.deposits"
        made = [*draft.column("wares", "craft"), *draft.column("jobs", "makes")]
        made += [*draft.ids("colonial_war.prospects"), draft.at("modern.product")]
        if self.kind == "supply" or ware in made or ware in draft.ids(deposits):
            return
        if self.kind == "craft":
            hint = f'Give another ware craft = "{ware}".'
            yield Fault((), "it would never appear, since nothing is crafted into it", hint)
        else:
            land = f'land = "{self.land}", ' * bool(self.land)
            hint = f'Add a row to [{deposits}], such as: {ware} = {{ {land}on = ["hills"] }}'
            yield Fault((), "it would never appear, since it has no deposits", hint)
