"""What never changes in a game: the ruleset's words and systems."""

from entrepot.core.ids import Seat
from entrepot.kernel import View, World
from entrepot.kernel.words import resident
from entrepot.views.encyclopedia.book import encyclopedia_view


class CatalogView(View):
    systems: list[str]
    names: dict[str, str]
    topics: list[str]
    """The ids that have a page in the encyclopedia."""


def catalog_view(world: World, seat: Seat) -> CatalogView:
    topics = [article.id for article in encyclopedia_view(world, seat)]
    return CatalogView(
        list(world.rules.systems), {**world.rules.names, "resident": resident(world)}, topics
    )
