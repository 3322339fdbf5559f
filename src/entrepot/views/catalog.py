"""What never changes in a game: the ruleset's words and systems."""

from entrepot.core.ids import Seat
from entrepot.model.world import World
from entrepot.views.common import View


class CatalogView(View):
    systems: list[str]
    names: dict[str, str]


def catalog_view(world: World, seat: Seat) -> CatalogView:
    return CatalogView(list(world.rules.systems), dict(world.rules.names))
