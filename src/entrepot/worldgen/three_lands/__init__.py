"""The world of the three lands, with room for its first cities."""

from dataclasses import dataclass

from entrepot.core.dice import Dice
from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.kernel import Ruleset
from entrepot.kernel.land import Map
from entrepot.kernel.worldgen import ThreeLands
from entrepot.systems.land.state import LateDeposit, WonderSite
from entrepot.worldgen.three_lands.deposits import Prospector, place_wonders
from entrepot.worldgen.three_lands.geography import draw_world
from entrepot.worldgen.three_lands.sites import (
    Holding,
    Home,
    choose_sites,
    provide_fields,
    provide_timber,
)

__all__ = ["Holding", "Home", "Layout", "generate"]

_ATTEMPTS = 40


@dataclass(frozen=True)
class Layout:
    map: Map
    holdings: list[Holding]
    late_deposits: list[LateDeposit]
    wonders: list[WonderSite]


def generate(rules: Ruleset, dice: Dice, plan: ThreeLands, size: str, homes: list[Home]) -> Layout:
    """Draw worlds until one is sound and has room for every home."""
    dimensions = rules.worldgen.sizes[size]
    for _ in range(_ATTEMPTS):
        sketch = draw_world(rules, dice, plan, dimensions)
        holdings = sketch and choose_sites(sketch, dice, plan, homes)
        if not sketch or not holdings:
            continue
        cities = [site for holding in holdings for site in holding.cities + holding.invaded]
        for site in cities:
            provide_timber(sketch, dice, plan, site)
            provide_fields(sketch, dice, plan, site)
        wonders = place_wonders(sketch, dice, cities)
        prospector = Prospector(sketch, dice, plan, cities + [site.tile for site in wonders])
        if all(prospector.stock(land, dimensions, holdings) for land in rules.lands):
            late = sorted(prospector.late, key=lambda deposit: deposit.turn)
            return Layout(sketch.finished(dice.roll(0, 15)), holdings, late, wonders)
    raise BadInput(text("worldgen-no-room", size=size))
