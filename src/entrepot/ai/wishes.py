"""What each system asks of the governors and the ships."""

from collections.abc import Callable, Iterable

from entrepot.ai import congress, crises, unrest
from entrepot.ai.cities.planning import city_outputs, city_wishes
from entrepot.ai.economy import own_units
from entrepot.ai.europe import business
from entrepot.ai.faith import turn as faith
from entrepot.ai.peoples import pedlars
from entrepot.ai.player import Player
from entrepot.ai.trade.colonies import trade_wishes
from entrepot.ai.war import needs as war
from entrepot.ai.wish import Wish
from entrepot.model.settlements import Settlement

ProjectWishes = Callable[[Player, Settlement], Iterable[Wish]]
OutputWishes = Callable[[Player, Settlement], dict[str, int]]
StockWishes = Callable[[Player, Settlement], dict[str, int]]

# Each entry names the system that it needs. These also serve a person's governors.

PROJECTS: tuple[tuple[str, ProjectWishes], ...] = (
    ("cities", city_wishes),
    ("faith", faith.project_wishes),
    ("europe", business.project_wishes),
    ("crises", crises.project_wishes),
    ("war", war.project_wishes),
    ("unrest", unrest.project_wishes),
    ("peoples", pedlars.project_wishes),
    ("warehouses", trade_wishes),
    ("units", own_units.project_wishes),
)
"""What to build. A wish that cannot be begun is passed over."""

OUTPUTS: tuple[tuple[str, OutputWishes], ...] = (
    ("cities", city_outputs),
    ("war", war.output_wishes),
    ("congress", congress.output_wishes),
)
"""Gold that a unit of a good, of bells, crosses or hammers is worth beyond the usual."""

STOCKS: tuple[tuple[str, StockWishes], ...] = (
    ("war", war.stock_wishes),
    ("peoples", pedlars.stock_wishes),
)
"""Tons to keep in store: ships leave them there, and bring tools, lumber and arms from port."""
